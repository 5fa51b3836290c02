import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { startHouserules } from "../../bench/server/processes.js";
import {
  ENGINE_VERSION,
  parseState,
  readRecord,
  replayRecord,
  toFen,
  view,
  writePgn,
} from "../../src/chess/index.js";
import { patchJson } from "../../src/kit/patch.js";
import { Referee } from "../../src/server/referee/referee.js";
import { buildAlteredEngine } from "./altered-engine.js";
import { enter, holdTime, newStorage, ownServer, PATIENTLY, query, table } from "./harness.js";

const fixture = (name: string) => `${gunzipSync(readFileSync(`test/fixtures/rooms/${name}.gz`))}`;
/** By name: each room's tokens, and all that its players had been shown by the first release. */
const released = JSON.parse(fixture("every-kind-v1.json"));
const INTERRUPTED = { kind: "drawn", reasonKey: "chess.draw.interrupted" };

async function releasedStorage() {
  const storage = await newStorage();
  await query(storage, fixture("every-kind-v1.sql"));
  return storage;
}

async function recordText(address: string, code: string) {
  return (await fetch(`${address}/api/rooms/${code}/record`)).text();
}

/** The states that a finished room's record holds, with nothing played. */
async function storedStates(address: string, code: string) {
  const { start, moves } = JSON.parse(await recordText(address, code));
  const states = [start];
  for (const { patch } of moves) states.push(patchJson(states.at(-1), patch));
  return states.map(parseState);
}

/** A record leaves out an answer that is still sealed. */
function shownSteps({ history, positions }) {
  return history.length > 0 && history.at(-1).move === undefined
    ? positions.slice(0, -1)
    : positions;
}

async function sitDown(address: string, { code, tokens }) {
  const white = await enter(address, { code, token: tokens.white });
  const black = await enter(address, { code, token: tokens.black });
  await white.until(({ players }) => players.black.connected);
  return { white, black };
}

async function playFirstMove({ white, black }) {
  const mover = white.state.moves.length > 0 ? white : black;
  const { seq } = await mover.must({
    kind: "game.move",
    seq: mover.state.seq,
    move: mover.state.moves[0],
  });
  for (const peer of [white, black]) await peer.until((state) => state.seq === seq);
}

test("every room of the first release opens whole and plays on, and is converted only once", async () => {
  const wait = holdTime(released.uptime);
  const first = await ownServer({ ...(await releasedStorage()), rateLimit: false });
  for (const [name, room] of Object.entries(released.rooms)) {
    const { state } = await enter(first.address, { code: room.code, spectate: true });
    const { phase, outcome, seq, history, clocks, offers, rematch } = room;
    expect(state, name).toMatchObject({
      phase,
      outcome,
      seq,
      history,
      offers,
      rematch,
      ...room.positions.at(-1),
    });
    if (clocks) expect(state.clocks.white, name).toBe(clocks.white);
  }
  await first.stop();

  const jobs = vi.spyOn(Referee.prototype, "run");
  onTestFinished(() => jobs.mockRestore());
  const { address } = await ownServer({ data: first.data, rateLimit: false });
  let made = 0;
  for (const [name, room] of Object.entries(released.rooms)) {
    if (room.phase !== "over") {
      const players = await sitDown(address, room);
      for (let move = 0; move < 2; move++, made++) await playFirstMove(players);
      await players.white.must({ kind: "game.resign" });
    }
    const states = await storedStates(address, room.code);
    for (const [at, shown] of shownSteps(room).entries())
      expect({ fen: toFen(states[at]), view: view(states[at]) }, `${name} ${at}`).toMatchObject(
        shown,
      );
  }
  const count = (job: string) => jobs.mock.calls.filter(([, , name]) => name === job).length;
  expect([count("follow"), count("play")]).toEqual([0, made]);

  const { mate, aborted } = released.rooms;
  expect((await enter(address, { code: mate.rematch, token: mate.tokens.white })).state.color).toBe(
    "black",
  );
  wait(100 * 86_400);
  expect((await enter(address, { code: aborted.code, spectate: true })).state.seq).toBe(2);
});

test("under an altered engine every acknowledged position stands, and a game that cannot go on has no loser", async () => {
  const storage = await releasedStorage();
  const today = await ownServer({ ...storage, rateLimit: false });
  const blast = JSON.parse(await recordText(today.address, released.rooms.resignation.code)).setup
    .rules[0].rule;
  const rooms = {
    ownRules: released.rooms.ownRules,
    long: released.rooms.long,
    releasedDuel: released.rooms.sealed,
  };
  for (const [name, options, moves] of [
    ["blast", { rules: [blast] }, "e4 d5 exd5 Nf6 Nc3"],
    ["duel", { rulesetIds: ["parry"] }, "e4 d5 exd5"],
  ]) {
    const { code, white, black, play } = await table(today.address, options);
    const positions = [{ fen: white.state.fen }];
    for (const move of moves.split(" "))
      positions.push({ fen: await play(move).then(() => white.state.fen) });
    rooms[name] = {
      code,
      positions,
      history: [],
      tokens: { white: white.state.token, black: black.state.token },
    };
  }
  expect(rooms.blast.positions.at(-1).fen).toMatch(/^1nbqkb2/);
  await today.stop();

  const postgres = storage.databaseUrl && { url: storage.databaseUrl };
  const altered = await startHouserules([await buildAlteredEngine()], {
    data: storage.data,
    postgres,
  });
  onTestFinished(altered.crash);
  const fresh = await table(altered.url, { rules: [blast] });
  await fresh.play("e4", "d5", "exd5");
  expect(fresh.white.state.fen).toMatch(/^rnbqkbnr/);

  for (const [name, room] of Object.entries(rooms)) {
    const players = await sitDown(altered.url, room);
    const { white, black } = players;
    expect(white.state.fen, name).toBe(room.positions.at(-1).fen);
    if (/duel/i.test(name)) expect(white.state.outcome, name).toEqual(INTERRUPTED);
    else {
      if (name === "blast") {
        for (const peer of [white, black])
          await peer.must({ kind: "game.offer", offer: "takeback" });
        expect(black.state.fen).toBe(room.positions.at(-2).fen);
        await white.until(({ seq }) => seq === black.state.seq);
        await white.must({ kind: "game.move", seq: white.state.seq, move: "Nc3" });
        await black.until(({ seq }) => seq === white.state.seq);
      }
      await playFirstMove(players);
      await white.must({ kind: "game.resign" });
    }
    const fens = (await storedStates(altered.url, room.code)).map((state) => toFen(state));
    const shown = shownSteps(room).map(({ fen }) => fen);
    expect(fens.slice(0, shown.length), name).toEqual(shown);
  }
  const rows = await query(
    storage,
    `select body, snapshot from entries where room = '${rooms.blast.code}' and type in ('created', 'reopened') order by seq`,
  );
  const versions = [rows[0].snapshot, rows[1].body].map((json) =>
    Number(JSON.parse(json).engineVersion),
  );
  expect(versions).toEqual([Number(ENGINE_VERSION), Number(ENGINE_VERSION) + 1]);
});

test.each([
  ["game.resign", "0-1", "room.win.resignation"],
  ["game.offer", "1/2-1/2", "room.draw.agreement"],
  ["game.abort", "*", "room.aborted.player"],
])("a record has the names, the dates and the ending after %s", async (kind, result, reasonKey) => {
  const { address } = await ownServer();
  const before = new Date().toISOString();
  const { code, white, black, play } = await table(address, { name: "Ann" });
  await play("e4");
  for (const peer of [white, black]) await peer.ask({ kind, offer: "draw" });
  const after = new Date().toISOString();
  const { record } = readRecord(await recordText(address, code));
  expect(record).toMatchObject({ players: { white: "Ann" }, ending: { result, reasonKey } });
  const dates = [before, record.startedAt, record.endedAt, after];
  expect(dates.toSorted()).toEqual(dates);
  expect(replayRecord(record).history).toHaveLength(1);
  expect(writePgn(record)).toContain(`[Result "${result}"]`);
});

test("rooms of the first release that nobody opens are converted too", async () => {
  const storage = await newStorage();
  await query(storage, readFileSync("test/fixtures/rooms/rooms-v1.sql", "utf8"));
  await ownServer(storage);
  const upgraded = () => query(storage, "select room from entries where type = 'upgraded'");
  await vi.waitFor(async () => expect(await upgraded()).toHaveLength(2), PATIENTLY);
});
