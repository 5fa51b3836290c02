import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { readRecord, replayRecord, view } from "../../src/index.js";
import { RoomClient } from "../../src/protocol/index.js";
import { atStart, on, p, rule } from "../chess/scenario.js";
import {
  comeBack,
  enter,
  isOver,
  ownServer,
  Peer,
  startServer,
  table,
  timedTable,
} from "./harness.js";

const FOG = { variant: "fog-of-war" };
const BLOCKED = {
  variant: "kriegspiel",
  layout: { kind: "fen", fen: "4k3/8/8/4p3/4P3/8/8/4K3 w" },
};
const named = (id, ...primitives) => ({ ...rule(...primitives), id, name: `Name of ${id}` });
const PILE = Array.from({ length: 40 }, (_, at) =>
  named(`dealt-${at}`, p("set-edges", { mode: "solid" })),
);

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer({ rateLimit: false });
});
afterAll(() => server.stop());

test.each(["resignation", "the king's capture"])(
  "after %s, everybody gets the whole game",
  async (ending) => {
    const { white, black, code, play } = await table(server.address, FOG);
    const watcher = new RoomClient(server.address);
    onTestFinished(() => watcher.close());
    await watcher.join({ code, spectate: true });
    await play("e4", "f6", "Qh5", "a6");
    expect(black.state.view.pieces.some(({ color }) => color === "white")).toBe(false);
    expect(black.frames.join()).not.toMatch(/e2e4|"seed"/);
    expect((await fetch(`${server.address}/api/rooms/${code}/record`)).status).toBe(409);

    await (ending === "resignation" ? black.must({ kind: "game.resign" }) : white.move("Qxe8"));
    const moves = ["e2e4", "f7f6", "d1h5", "a7a6", ...(ending === "resignation" ? [] : ["h5e8"])];
    await expect.poll(() => watcher.room.phase).toBe("over");
    const late = await enter(server.address, { code, spectate: true });
    for (const seen of [await black.until(isOver), watcher.room, late.state]) {
      expect(seen.history.map(({ move }) => move)).toEqual(moves);
      expect(seen.layout.pieces).toHaveLength(32);
      expect(seen.view.unseen).toBeUndefined();
      expect(seen.seed).toHaveLength(4);
    }
    const { record, problems } = readRecord(
      await (await fetch(`${server.address}/api/rooms/${code}/record`)).text(),
    );
    expect(problems).toEqual([]);
    expect(view(replayRecord(record).history[0].after, "black").pieces).toHaveLength(16);
  },
);

test("a try that fails keeps the turn, and brings no increment", async () => {
  const clock = { initial: 60, increment: 10 };
  const { white, black, code, address, play, wait } = await timedTable({ ...BLOCKED, clock });
  await play("Kd1", "Kd8");
  wait(5);
  await play("e4e5");
  expect(white.state).toMatchObject({ clocks: { white: 55_000 }, events: [{ move: "e4e5" }] });
  expect(white.state.moves).not.toContain("e4e5");
  expect(black.state.events).toEqual([{ type: "move-refused", player: "white" }]);
  await play("Kd2");
  expect(white.state.clocks.white).toBe(65_000);
  await white.must({ kind: "game.resign" });
  const reading = readRecord(await (await fetch(`${address}/api/rooms/${code}/record`)).text());
  expect([reading.problems, reading.record.moves.length]).toEqual([[], 4]);
});

test("a restarted server tells each seat the same story", async () => {
  const first = await startServer();
  const { white, black, play } = await table(first.address, FOG);
  await play("e4", "d5", "Nf3");
  const story = async (address, peer) => {
    const { history, view: seen, moves, seq } = (await comeBack(address, peer)).state;
    return { history, seen, moves, seq };
  };
  const told = [await story(first.address, white), await story(first.address, black)];
  await first.stop();
  const { address } = await ownServer({ data: first.data });
  expect([await story(address, white), await story(address, black)]).toEqual(told);
  expect(told[1].history.map(({ notation }) => notation.text)).toEqual(["?", "d5", "?"]);
  expect(told[1].history[2].before.fen).toContain("3p4/4P3/8/8/8");
});

test("a rule is sent to the opponent when it is revealed", async () => {
  const coy = named("coy", on("on-move", {}, p("reveal", { rule: true })));
  const { black, play } = await table(server.address, { rules: [{ rule: coy, secret: true }] });
  expect(black.frames.join()).not.toContain("coy");
  expect(black.state.settings.secrets).toEqual({ rules: [{ chooser: "white" }] });
  await play("e4");
  expect(black.state.rules).toEqual([coy]);
});

test("the server deals, whatever the host says was dealt, and deals again for a rematch", async () => {
  const rigged = {
    rule: named("rigged", atStart()),
    dealtFrom: PILE,
    chooser: "black",
    secret: true,
  };
  let { white, black } = await table(server.address, { rules: [rigged] });
  expect(white.state.rules).toEqual([]);
  expect(white.state.settings.secrets.rules[0].oneOf).toHaveLength(PILE.length);
  const dealt = new Set();
  for (let game = 0; game < 6 && dealt.size < 2; game++) {
    dealt.add(black.state.rules[0].id);
    await white.must({ kind: "game.resign" });
    await white.must({ kind: "game.offer", offer: "rematch" });
    const { rematch: code } = await black.must({ kind: "game.offer", offer: "rematch" });
    [white, black] = [
      await enter(server.address, { code, token: black.state.token }),
      await enter(server.address, { code, token: white.state.token }),
    ];
  }
  expect([...dealt]).toEqual([expect.stringMatching(/^dealt/), expect.stringMatching(/^dealt/)]);
});

test("a secret answer that the server gives is not always the first", async () => {
  const pick = rule(atStart(p("request-choice", { kind: "square", secret: true, then: [] })));
  const answers = new Set();
  for (let game = 0; game < 6 && answers.size < 2; game++) {
    const old = await Peer.connect(server.address);
    const { code } = await old.must({ kind: "room.create", rules: [pick] });
    await enter(server.address, { code });
    answers.add((await old.take(({ automatic }) => automatic)).move);
  }
  expect(answers.size).toBe(2);
});
