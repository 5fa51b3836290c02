import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { afterEach, describe, expect, test, vi } from "vitest";
import {
  chess,
  create,
  findMove,
  makeRecord,
  outcome,
  readPgn,
  readRecord,
  recordOf,
  reopenState,
  replayRecord,
  toFen,
  view,
  writePgn,
  writeRecord,
} from "../../src/chess/index.js";
import { PRIMITIVES } from "../../src/chess/rules/primitives/index.js";
import { createHost, memoryStorage, playBot } from "../../src/kit/index.js";
import { on, p, rule } from "./scenario.js";

const RELEASED = JSON.parse(
  brotliDecompressSync(readFileSync("test/fixtures/released/games-v1.json.br")).toString(),
);
const INTERRUPTED = { kind: "drawn", reasonKey: "chess.draw.interrupted" };

function open(save) {
  const storage = memoryStorage();
  if (save) storage.setItem("game", save);
  const host = createHost(chess, { storage, key: "game" });
  const match = () => host.getSnapshot().match;
  const play = (...texts) => {
    for (const text of texts) host.play(findMove(match().state, text));
  };
  const notices = () => host.getSnapshot().notices;
  return { ...host, match, play, notices, saved: () => storage.getItem("game") };
}

function saveOf(setup, ...texts) {
  const host = open();
  host.start(setup);
  host.play(...texts);
  return { save: host.saved(), match: host.match() };
}

const statesOf = ({ history, state }) => [...history.map(({ before }) => before), state];
const shownOf = (game) =>
  statesOf(game).map((state) => ({
    fen: toFen(state),
    markers: view(state).markers.map(({ kind, square }) => `${kind} ${square}`),
  }));
const reread = (text) => replayRecord(readRecord(text).record);

afterEach(() => vi.restoreAllMocks());

describe.each(RELEASED)("from the first release, $name", (game) => {
  test("opens whole from its save, and plays on", () => {
    const host = open(open(game.save).saved());
    expect(host.notices()).toEqual([]);
    expect(shownOf(host.match())).toEqual(game.shown);
    expect(host.match().notes).toEqual({ bot: { color: "black", difficulty: 40 } });
    expect(view(host.match().state)).toMatchObject({ choice: game.choice, outcome: game.outcome });
    expect(host.match().moves.length > 0).toBe(game.outcome.kind === "playing");
    for (const { text, fen } of game.then) {
      host.play(text);
      expect(toFen(host.match().state)).toBe(fen);
    }
  });

  test("opens whole from its record", () => {
    const { record, problems } = readRecord(game.record);
    expect([problems, record.engineVersion]).toEqual([[], "1"]);
    expect(shownOf(reread(writeRecord(record)))).toEqual(game.shown);
  });

  test("opens whole from its PGN", () => {
    const { games, problems } = readPgn(game.pgn);
    expect(problems).toEqual([]);
    expect(shownOf(replayRecord(games[0].record))).toEqual(game.shown);
  });
});

describe("under an engine whose destroy-piece does nothing", () => {
  const KAMIKAZE = { rules: [rule(on("on-capture", {}, p("destroy-piece", { target: "self" })))] };
  const MOVES = ["e4", "d5", "exd5", "Qd5", "Nc3"];
  const alter = () => vi.spyOn(PRIMITIVES.get("destroy-piece"), "run").mockReturnValue(undefined);

  test("a save shows every position as it was, and goes on under the new engine", () => {
    const { save, match } = saveOf(KAMIKAZE, ...MOVES);
    alter();
    const host = open(save);
    expect([host.notices(), host.match().history]).toEqual([[], match.history]);
    host.play("Qxg2");
    expect(view(host.match().state).pieces).toContainEqual(
      expect.objectContaining({ square: "g2", type: "queen" }),
    );
  });

  test("a record shows every position as it was", () => {
    const { match } = saveOf(KAMIKAZE, ...MOVES);
    const text = writeRecord(recordOf(match));
    alter();
    expect(reread(text)).toMatchObject({ history: match.history, problems: [] });
  });

  test.each([1, 2, 3, 4, 5, 6])("a version 1 record follows its events (draft %i)", (seed) => {
    const played = playBot(chess, { seed, draft: true }, { maxMoves: 80 });
    const { setup, opening, moves } = recordOf({
      ...played,
      setup: chess.resolveSetup(played.setup),
    });
    const placements = (game) =>
      shownOf(game).map(({ fen, markers }) => [fen.split(" ")[0], markers]);
    const shown = placements(played);
    alter();
    const bare = moves.map(({ text, events }) => ({ text, events }));
    const replay = replayRecord({ engineVersion: "1", setup, opening, moves: bare });
    expect([replay.problems, placements(replay)]).toEqual([[], shown]);
  });
});

describe("a stored game that this engine judges otherwise", () => {
  const MATED = create({ fen: "R5k1/5ppp/8/8/8/8/8/6K1 b - - 1 40" });
  const STALEMATE = { kind: "drawn", reasonKey: "chess.draw.stalemate" };

  test("keeps the ending that its players were told", () => {
    expect(outcome(reopenState(create(), STALEMATE).state)).toEqual(STALEMATE);
    expect(reopenState(MATED, outcome(MATED)).state).toEqual(MATED);
  });

  test("ends with no loser if it was going on and now cannot", () => {
    expect(outcome(reopenState(MATED, { kind: "playing" }).state)).toEqual(INTERRUPTED);
  });

  const withLostPrimitive = (engineVersion) => {
    const { save, match } = saveOf({ seed: 1, rules: ["minefield", "parry"] }, "e3", "e6", "d3");
    const text = save
      .replaceAll('"spawn-marker"', '"retired-primitive"')
      .replace(/"engineVersion":"\d+"/, `"engineVersion":"${engineVersion}"`);
    return { host: open(text), match };
  };

  test("ends with no loser, and still replays whole, when its rules can no longer run", () => {
    const { host, match } = withLostPrimitive(1);
    expect(host.match().outcome).toEqual(INTERRUPTED);
    expect(shownOf(host.match())).toEqual(shownOf(match));
    expect(recordOf(host.match()).ending).toEqual({
      result: "*",
      reasonKey: INTERRUPTED.reasonKey,
    });
  });

  test.each([
    [2, /^Its rules cannot be read: in rule 1, "retired-primitive" is not a primitive/],
    [99, /newer Houserules/],
  ])("is set aside with the reason when engine %i wrote it", (engineVersion, reason) => {
    expect(withLostPrimitive(engineVersion).host.notices()).toEqual([
      {
        key: "host.save-damaged",
        reason: expect.stringMatching(reason),
        keptAs: "game.set-aside-1",
      },
    ]);
  });
});

test("a damaged position is named", () => {
  const save = JSON.parse(saveOf({}, "e4").save);
  save.state.board[0].color = "green";
  expect(open(JSON.stringify(save)).notices()[0].reason).toBe(
    'Its position cannot be read: "board[0].color" must be "white" or "black".',
  );
});

test("a waiting capture is stored by its squares, and not as a packed move", () => {
  const { match } = saveOf({ fen: "r3k3/1P6/8/8/8/8/8/4K3 w", rules: ["parry"] }, "bxa8=N");
  expect(match.state.extras.suspended.agenda[0]).toEqual({
    step: "strike",
    from: 49,
    to: 56,
    promotion: "knight",
    attacker: 2,
    defender: 3,
  });
});

describe("a record's details", () => {
  const details = {
    players: { white: 'Ann "the Rook"', black: "Bot" },
    bot: { color: "black", difficulty: 40 },
    startedAt: "2026-03-01T23:50:00.000Z",
    endedAt: "2026-03-02T00:10:00.000Z",
    ending: { result: "0-1", reasonKey: "room.win.time" },
  };
  const record = makeRecord({}, [findMove(create(), "e4")], details);

  test("come back from its file", () => {
    expect(readRecord(writeRecord(record)).record).toMatchObject(details);
  });

  test("are its PGN's tags", () => {
    expect(readPgn(writePgn(record)).games[0].tags).toMatchObject({
      White: 'Ann "the Rook"',
      Black: "Bot",
      Date: "2026.03.01",
      EndDate: "2026.03.02",
      Result: "0-1",
      Termination: "time forfeit",
    });
  });

  test("do not cost the game when they are damaged", () => {
    const { record: read } = readRecord(JSON.stringify({ ...record, bot: 7, startedAt: "May" }));
    expect([read.bot, read.startedAt, read.players]).toEqual([
      undefined,
      undefined,
      details.players,
    ]);
  });
});
