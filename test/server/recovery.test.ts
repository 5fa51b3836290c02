import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import Database from "libsql";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { crashRun } from "../../bench/server/crash-run.js";
import { FROM_SOURCE, startHouserules, stopAll } from "../../bench/server/processes.js";
import { DATABASE_FILE } from "../../src/server/store/sqlite.js";
import { Store } from "../../src/server/store/store.js";
import {
  comeBack,
  DUEL,
  enter,
  holdTime,
  newFolder,
  ownServer,
  PATIENTLY,
  table,
} from "./harness.js";

afterAll(stopAll);

test("kill -9 in mid-play and mid-choice loses no acknowledged move", async () => {
  const node = await startHouserules(FROM_SOURCE);
  const { moves } = await crashRun({ nodes: [node], victims: [node, node], games: 3 });
  expect(moves).toBeGreaterThan(20);
});

test("a restart loses no move or sealed answer, and costs no clock time", async () => {
  const first = await ownServer();
  const { white, black, play } = await table(first.address, { ...DUEL, clock: { initial: 600 } });
  await play("h3", "h6", "exd5", "white:paper");
  await first.stop();
  // An hour passes while the server is down.
  const realNow = Date.now;
  const later = vi.spyOn(Date, "now").mockImplementation(() => realNow() + 3_600_000);
  onTestFinished(() => later.mockRestore());

  const { address } = await ownServer({ data: first.data });
  const back = await comeBack(address, black);
  expect(back.state).toMatchObject({
    seq: 4,
    phase: "playing",
    clocks: { white: white.state.clocks.white, running: ["black"] },
  });
  await back.until(({ players }) => !players.white.connected);
  await back.answer("rock", (await back.next("request-choice")).choiceId);
  expect(back.state.events[0].answers).toEqual({ white: "paper", black: "rock" });
});

test.each([
  ["white", ["e4", "e5"]],
  ["black", ["e4", "e5", "d4"]],
])("after a restart %s's clock waits until they are back, and then runs", async (color, moves) => {
  const wait = holdTime();
  const first = await ownServer();
  const seats = await table(first.address, { clock: { initial: 10 } });
  await seats.play(...moves);
  await first.stop();
  const { address } = await ownServer({ data: first.data });
  wait(11);
  const back = await comeBack(address, seats[color]);
  expect(back.state).toMatchObject({ phase: "playing", clocks: { running: [color] } });
  wait(10);
  const { state } = await enter(address, { code: seats.code, spectate: true });
  expect(state.outcome).toMatchObject({ reasonKey: "room.win.time" });
});

test("a deadline fires once, with nobody there, though the node that set it has gone", async () => {
  const wait = holdTime();
  const first = await ownServer();
  const { code, black, play } = await table(first.address, { clock: { initial: 3600 } });
  await play("e4", "e5");
  await first.stop();
  const { address, metric } = await ownServer({ data: first.data });
  wait(3600 + 15);
  await vi.waitFor(async () => expect(await metric("entries_total")).toBe(3), PATIENTLY);
  const { state } = await enter(address, { code, token: black.state.token });
  expect(state).toMatchObject({ seq: 3, outcome: { winner: "black", reasonKey: "room.win.time" } });
});

test("a full disk refuses the move, and takes it once there is room", async () => {
  const open = vi.spyOn(Store, "open");
  const { address } = await ownServer();
  const [{ db }] = open.mock.calls[0];
  open.mockRestore();
  const { white, black } = await table(address);
  const limitPages = (pages: number) => sql.raw(`pragma max_page_count = ${pages}`).execute(db);
  await limitPages(1);
  const tryMove = async () => {
    const mover = white.state.moves.length > 0 ? white : black;
    const reply = await mover.move(mover.state.moves.find((move) => /^(.)[2-7]\1/.test(move)));
    await Promise.all([white, black].map((peer) => peer.ask({ kind: "ping" })));
    return reply;
  };
  let [made, reply] = [0, await tryMove()];
  for (; reply.kind === "ack"; reply = await tryMove()) made++;
  expect(reply).toMatchObject({ kind: "error", code: "STORE_UNAVAILABLE" });
  expect([white.state.seq, black.state.seq]).toEqual([made, made]);
  expect((await comeBack(address, white)).state.history).toHaveLength(made);
  await limitPages(100_000);
  expect(await tryMove()).toMatchObject({ kind: "ack" });
  expect(black.state.seq).toBe(made + 1);
});

test("no token is on disk, and a rulebook is there once", async () => {
  const { address, data } = await ownServer();
  const [{ white, black }] = [
    await table(address, { draft: true }),
    await table(address, { draft: true }),
  ];
  const disk = readdirSync(data)
    .map((name) => readFileSync(join(data, name), "latin1"))
    .join();
  expect(
    [white.state.code, white.state.token, black.state.token].map((text) => disk.includes(text)),
  ).toEqual([true, false, false]);
  const database = new Database(join(data, DATABASE_FILE));
  expect(database.prepare("select hash from documents where lasting = 0").all()).toHaveLength(2);
  database.close();
});

test("a database of the first release opens, and its games go on", async () => {
  const data = newFolder();
  const fixture = (name: string) => readFileSync(`test/fixtures/rooms/${name}`, "utf8");
  const database = new Database(join(data, DATABASE_FILE));
  database.exec(fixture("rooms-v1.sql"));
  database.close();
  const { sealed, finished } = JSON.parse(fixture("rooms-v1.json"));
  const { address } = await ownServer({ data });

  const black = await enter(address, sealed);
  expect(black.state.history.map(({ move }) => move)).toEqual(["h2h3", "h7h6", "e4d5", undefined]);
  await black.answer("rock");
  expect(black.state.fen).toMatch(/^4k3\/8\/7p\/3P4\/8\/7P\/8\/4K3 b/);
  const { state } = await enter(address, finished);
  expect(state).toMatchObject({ color: "black", outcome: { reasonKey: "room.win.resignation" } });
});
