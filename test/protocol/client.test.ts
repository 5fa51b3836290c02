import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { fetchSummaries, RoomClient } from "../../src/protocol/index.js";
import { Referee } from "../../src/server/referee/referee.js";
import { Store } from "../../src/server/store/store.js";
import { StoreError } from "../../src/server/store/store-error.js";
import { DUEL, deferred, ownServer, PATIENTLY, Peer } from "../server/harness.js";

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

test("a move with no answer soon shows the line as lost, however long a quiet line is trusted", async () => {
  const { address } = await ownServer();
  const line = await faultyLine(address);
  const [host, guest] = [clientOf(line.address, { quietMs: 3_600_000 }), clientOf(address)];
  await guest.join({ code: (await host.create()).code });
  const seen = [];
  host.subscribe(() => seen.push(host.getSnapshot()));
  line.goDeaf();
  await host.move("e4");
  expect(seen).toContainEqual(
    expect.objectContaining({ connection: "reconnecting", stoppedAt: expect.any(Number) }),
  );
  expect(host.getSnapshot()).toMatchObject({ connection: "open", stoppedAt: null });
});

test("a socket that asks for it hears that the server is working, and no other does", async () => {
  const { address } = await ownServer();
  const [host, guest] = [
    await Peer.connect(address),
    await Peer.connect(address, undefined, "?keepalive"),
  ];
  const { promise, resolve } = deferred();
  const { run } = Referee.prototype;
  const slow = vi.spyOn(Referee.prototype, "run").mockImplementation(async function (...job) {
    await promise;
    return run.apply(this, job);
  });
  onTestFinished(() => slow.mockRestore());
  const made = [host, guest].map((peer) => peer.must({ kind: "room.create" }));
  await guest.next("working");
  resolve();
  await Promise.all(made);
  expect(host.unread.map(({ kind }) => kind)).toEqual(["room.created"]);
});

test("a client is told when an outage stops the clocks, and when it is over", async () => {
  const { address } = await ownServer();
  const client = clientOf(address);
  await client.create();
  const down = vi.spyOn(Store.prototype, "beat").mockRejectedValue(new StoreError("It is away."));
  onTestFinished(() => down.mockRestore());
  const stopped = { outage: true, stoppedAt: expect.any(Number) };
  await eventually(() => expect(client.getSnapshot()).toMatchObject(stopped));
  down.mockRestore();
  await eventually(() =>
    expect(client.getSnapshot()).toMatchObject({ outage: false, stoppedAt: null }),
  );
});

test("a client keeps the chat, and can ask after more seats than one request holds", async () => {
  const { address } = await ownServer();
  const client = clientOf(address);
  const { code, token } = await client.create({ name: "Ann" });
  await client.say("Anyone?");
  expect(client.room.chat).toEqual([{ from: "white", name: "Ann", text: "Anyone?" }]);
  const lost = Array.from({ length: 150 }, () => ({ code: "ZZZZZZ", token }));
  const { rooms, gone } = await fetchSummaries(address, [...lost, { code, token }]);
  expect([rooms.map((room) => room.code), gone.length]).toEqual([[code], 150]);
});

test("a large request that is refused unread still rejects, with the time to wait", async () => {
  const { address } = await ownServer();
  const [spender, client] = [await Peer.connect(address), clientOf(address)];
  for (let sent = 0; sent < 7; sent++) spender.socket.send(" ".repeat(1_400_000));
  await spender.ask({ kind: "ping" });
  await expect(client.create({ rules: ["x".repeat(1e6)] })).rejects.toMatchObject({
    code: "RATE_LIMITED",
    retryAfter: expect.any(Number),
  });
});
