import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { RoomClient } from "../../src/protocol/index.js";
import { DUEL, ownServer, PATIENTLY } from "../server/harness.js";

function clientOf(address: string, options = {}) {
  const client = new RoomClient(address, options);
  onTestFinished(() => client.close());
  return client;
}

/** A line to the server that can go deaf: requests arrive, answers do not, and nothing closes. */
async function faultyLine(address: string) {
  const pairs: [Socket, Socket][] = [];
  const proxy = createServer((near) => {
    const far = connect(Number(new URL(address).port), "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => socket.destroy());
    near.pipe(far).pipe(near);
    pairs.push([near, far]);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => {
    for (const socket of pairs.flat()) socket.destroy();
    proxy.close();
  });
  const goDeaf = () => pairs.map(([near, far]) => far.unpipe(near));
  return { address: `http://127.0.0.1:${proxy.address().port}`, goDeaf };
}

const eventually = (check: () => void) => vi.waitFor(check, PATIENTLY);

test("a client that followed the game knows what one that has just joined is told", async () => {
  const { address } = await ownServer();
  const [white, black, fan] = [clientOf(address), clientOf(`${address}/ws`), clientOf(address)];
  const { code } = await white.create(DUEL);
  await black.join({ code });
  await white.move("h3");
  await white.offer("takeback");
  await black.offer("takeback");
  await eventually(() => expect(white.room.seq).toBe(2));
  await white.move("exd5");
  const { choiceId } = white.room.view.choice;
  await black.answer(choiceId, "rock");
  await white.answer(choiceId, "paper");
  const { history, fen } = await fan.join({ code, spectate: true });
  expect(history.map(({ move }) => move)).toEqual(["e4d5", "black:rock", "white:paper"]);
  expect(white.room).toMatchObject({ history, fen });
});

test("a refusal rejects with its code and reason", async () => {
  const client = clientOf((await ownServer()).address);
  await expect(client.move("e4")).rejects.toMatchObject({ code: "NOT_IN_ROOM" });
  await expect(client.create({ rulesetIds: ["nope"] })).rejects.toMatchObject({
    code: "RULE_INVALID",
    problems: [{ path: "rules[0]" }],
  });
  await expect(client.create({ rules: ["x".repeat(2e6)] })).rejects.toMatchObject({
    code: "MESSAGE_TOO_LARGE",
  });
  client.close();
  await expect(client.create()).rejects.toMatchObject({ code: "CLOSED" });
});

test("a move made while the server is down is played when it is back", async () => {
  const first = await ownServer();
  const [white, black] = [clientOf(first.address), clientOf(first.address)];
  await black.join({ code: (await white.create()).code });
  await first.stop();
  await eventually(() => expect(white.getSnapshot().connection).toBe("reconnecting"));
  await expect(white.resign()).rejects.toMatchObject({ code: "CLOSED" });
  const moved = white.move("e4");
  await ownServer({ data: first.data, port: Number(new URL(first.address).port) });
  await moved;
  await eventually(() => expect(black.room).toMatchObject({ color: "black", seq: 1 }));
});

test("on a line that goes dead, a seat and a move whose answers were lost count once", async () => {
  const { address } = await ownServer();
  const line = await faultyLine(address);
  const [host, guest] = [clientOf(address), clientOf(line.address, { quietMs: 400 })];
  const { code } = await host.create({ color: "black" });
  await eventually(() => expect(guest.getSnapshot().connection).toBe("open"));
  line.goDeaf();
  expect(await guest.join({ code })).toMatchObject({ color: "white" });
  line.goDeaf();
  await guest.move("e4");
  expect(guest.room.history.map(({ move }) => move)).toEqual(["e2e4"]);
});
