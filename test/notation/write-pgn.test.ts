import { readFileSync } from "node:fs";
import { makeFen } from "chessops/fen";
import { parsePgn, startingPosition } from "chessops/pgn";
import { parseSan } from "chessops/san";
import { describe, expect, test } from "vitest";
import { CHESSOPS } from "../../scripts/oracles/engines/chessops.js";
import { FFISH_BUILT_IN, readByFfish } from "../../scripts/oracles/engines/ffish.js";
import {
  create,
  makeRecord,
  readPgn,
  readRecord,
  stateHash,
  toFen,
  variants,
  writePgn,
  writeRecord,
} from "../../src/index.js";
import { randomPlay } from "../chess/properties/dice.js";
import { atStart, p, rule } from "../chess/scenario.js";

/** A record from PGN holds no states until it has been read as a file. */
const withStates = (record) => readRecord(writeRecord(record)).record;

function randomGame(setup, length = 60) {
  const steps = [...randomPlay(create(setup), setup.seed ?? 1, length)];
  return {
    record: makeRecord(
      setup,
      steps.map(({ move }) => move),
    ),
    state: steps.at(-1).next,
  };
}

function reread(pgn) {
  const { games, problems } = readPgn(pgn);
  expect(problems).toEqual([]);
  return games[0];
}

function playedByChessops(pgn) {
  const [game] = parsePgn(pgn);
  // chessops tells Chess960 from the FEN, and knows no such name as Atomic960.
  game.headers.set("Variant", game.headers.get("Variant").replace(/960$/, ""));
  const position = startingPosition(game.headers).unwrap();
  for (const { san } of game.moves.mainline()) position.play(parseSan(position, san));
  return makeFen(position.toSetup());
}

test("an ordinary game is plain PGN", () => {
  const { record } = reread("f3 e5 g4 Qh4");
  expect(writePgn(record, { White: "Ann", Result: "1-0" })).toBe(
    `[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Ann"]
[Black "?"]
[Result "0-1"]
[Variant "Standard"]

1. f3 e5 2. g4 Qh4# 0-1

`,
  );
});

test.each([
  ...Object.keys(CHESSOPS).map((variant) => ({ variant })),
  { layout: "chess960", positionNumber: 7 },
  { variant: "atomic", layout: "chess960" },
  { fen: "r3k2r/8/8/8/3pP3/8/8/R3K2R b KQkq e3 0 17" },
  { layout: "monster" },
])("chessops reads back %j", (setup) => {
  const { record, state } = randomGame(setup, 120);
  const pgn = writePgn(record);
  expect(playedByChessops(pgn)).toBe(toFen(state));
  expect(
    Math.max(
      ...pgn
        .split("\n\n")[1]
        .split("\n")
        .map((line) => line.length),
    ),
  ).toBeLessThan(80);
});

test("a variant with a die carries its seed", () => {
  const { record, state } = randomGame({ variant: "dice-chess", seed: 2 });
  expect(stateHash(reread(writePgn(record)).state)).toBe(stateHash(state));
});

/** These write their answers, or their seed, in comments. */
const WITH_COMMENTS = [
  "beirut",
  "dice-chess",
  "hidden-mines",
  "refusal",
  "secret-handicaps",
  "secret-queen",
  "spell-chess",
];

test.each(variants.map(({ id }) => id))(
  "%s comes back, from its tags alone if it can",
  (variant) => {
    const { record, state } = randomGame({ variant, seed: 2 });
    const pgn = writePgn(record);
    const game = reread(pgn);
    expect(pgn.includes("{")).toBe(WITH_COMMENTS.includes(variant));
    const played = ({ moves }) => moves.map(({ text, events }) => ({ text, events }));
    expect([played(game.record), toFen(game.state)]).toEqual([played(record), toFen(state)]);
    expect(writePgn(game.record)).toBe(pgn);
  },
);

describe("ffish reads back", () => {
  const squeezed = (name) => name.toLowerCase().replace(/\W/g, "");
  const shared = variants.filter(({ id, aliases = [] }) =>
    [id, ...aliases].some((name) => FFISH_BUILT_IN.includes(squeezed(name))),
  );

  test("most variants", () => expect(shared.length).toBeGreaterThan(20));

  test.each([
    ...shared.map(({ id }) => ({ variant: id })),
    ...["atomic", "crazyhouse", "three-check"].map((variant) => ({ variant, layout: "chess960" })),
  ])("%j", (setup) => {
    for (let seed = 1; seed <= Number(process.env.FFISH_GAMES ?? 1); seed++) {
      const { record } = randomGame({ ...setup, seed }, 150);
      expect(readByFfish(writePgn(record))).toEqual(record.moves.map(({ text }) => text));
    }
  });

  test("the main line of an annotated game", () => {
    const pgn = `{Start} 1. e4!? $14 {One} {[%clk 0:01:00]} (1. d4 {(} d5 (1... f5)) (1. c4) e5 {two
lines} 2. Nf3 ?! (2. f4 $5) Nc6 1-0`;
    expect(readByFfish(writePgn(reread(pgn).record))).toEqual(["e2e4", "e7e5", "g1f3", "b8c6"]);
  });
});

test("a variant goes by the name that ffish knows, or by another of its own if asked", () => {
  const { record } = reread('[Variant "King of the Hill"] e4');
  const nameFor = (Variant) => reread(writePgn(record, { Variant })).tags.Variant;
  expect(["", "King of the Hill", "Atomic"].map(nameFor)).toEqual([
    "KingOfTheHill",
    "King of the Hill",
    "KingOfTheHill",
  ]);
});

test("a shuffled variant keeps its 960, and its castling", () => {
  const fen = "4k2r/p7/8/8/8/8/P7/R3K3 w Ah - 0 1";
  const pgn = writePgn(reread(`[Variant "atomic960"][FEN "${fen}"] O-O-O O-O`).record);
  expect(pgn).toContain('[Variant "Atomic960"]');
  expect(readByFfish(pgn)).toEqual(["e1a1", "e8h8"]);
});

test.each([
  "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8",
  '[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 99 80"] Ra2',
  '[FEN "4k3/8/8/8/8/8/4p3/4K3 w"] Kxe2',
  `[Variant "Xiangqi"][FEN "3k5/R8/9/9/9/9/9/9/9/4K4 w"] ${"Ra10+ Kd9 Ra9+ Kd10 ".repeat(2)}`,
])("a draw that nobody claimed is not added to %s", (game) => {
  for (const result of ["*", "0-1", "1/2-1/2"])
    expect(writePgn(reread(`${game} ${result}`).record)).toContain(`[Result "${result}"]`);
});

test("clocks survive a trip through a record file", () => {
  const moves = "1. e4 {[%clk 1:29:05]} 1... e5 2. d4 {[%clk 0:00:09.4]} *";
  expect(writePgn(withStates(reread(moves).record))).toContain(moves);
});

describe("house rules", () => {
  const awkward = rule(
    atStart(p("request-choice", { kind: "option", options: ['} ] "a" 100% 😀', "1-0 {"] })),
    p("offer-action", { label: "Rest }", primitives: [] }),
  );

  test.each([
    { seed: 1, draft: true },
    {
      seed: "text",
      variant: "crazyhouse",
      layout: "chess960",
      draft: { deck: "thress", every: 2 },
    },
    { seed: 3, variant: "double-move", rules: ["parry", { rule: "hobbit-battle", plies: 9 }] },
    { seed: 4, fen: "k3/p3/4/3K w", rules: ["hobbit-battle"], automaticDraws: false },
    { seed: 5, fen: "k3/p3/4/3K w", rules: [{ ...awkward, name: 'Ünï "}' }] },
    { seed: 6, variant: { id: "atomic", name: "Not the shipped one", rules: ["cylinder"] } },
  ])("game %# comes back whole, and other programs can still parse it", (setup) => {
    const { record, state } = randomGame(setup);
    const pgn = writePgn(record);
    const game = reread(pgn.replaceAll("\n", "\r\n"));
    expect(withStates(game.record)).toEqual(record);
    expect(stateHash(game.state)).toBe(stateHash(state));
    const plies = record.moves.filter(({ text }) => !text.includes(":"));
    expect([...parsePgn(pgn)[0].moves.mainline()]).toHaveLength(plies.length);
  });

  test.each([
    ["pgn.rules-missing", (pgn) => pgn.replace(/\{[^}]*\}/g, "")],
    ["pgn.rules-damaged", (pgn) => pgn.replace(/(houserules\n.{20}).{8}/, "$1")],
    ["pgn.rules-damaged", (pgn) => pgn.replace('[Houserules "2 ', '[Houserules "2 0')],
    ["pgn.too-new", (pgn) => pgn.replace('[Houserules "2', '[Houserules "3')],
  ])("%s is not read as some other game", (code, spoil) => {
    const pgn = writePgn(randomGame({ rules: ["minefield"] }, 4).record);
    expect(readPgn(spoil(pgn))).toMatchObject({ games: [], problems: [{ code }] });
  });

  test("a file of version 1 still opens", () => {
    const { tags, record, state } = reread(readFileSync("test/fixtures/pgn/house-rules-v1.pgn"));
    expect([tags.Event, record.moves.length, toFen(state)]).toEqual([
      "Club night",
      20,
      "r1b1kb1r/p1p1n1pp/1pn5/3qpp2/5P2/P1NP4/1PP3PP/1R1QKBNR b Kkq - 3+3 1 8",
    ]);
  });
});

describe("tags", () => {
  test("the standard's seven come first, and the others in ASCII order", () => {
    const pgn = writePgn(reread('[b "1"][WhiteElo "2"][FEN "k7/p7/8/8/8/8/8/K7"][ECO "A"]').record);
    expect(pgn.match(/(?<=^\[)\w+/gm).join(" ")).toBe(
      "Event Site Date Round White Black Result ECO FEN SetUp Variant WhiteElo b",
    );
  });

  test("a name cannot break out of its tag", () => {
    const White = 'Zoë "]\\\n[FEN "8/8"] {<b>';
    const pgn = writePgn(reread("e4").record, { White, 'a"]\n[b': "c", FEN: "x" });
    expect(reread(pgn).tags).toMatchObject({ White: White.replace("\n", " "), a____b: "c" });
    expect(parsePgn(pgn)[0].headers.get("White")).toBe(White.replace("\n", " "));
    expect(pgn).not.toMatch(/^\[FEN/m);
  });

  test("the players and a resignation survive a trip through a record file", () => {
    const { record } = reread('[White "Ann"]\n[ECO "B00"]\n1. e4 1-0');
    const pgn = writePgn(readRecord(writeRecord(record)).record);
    expect(reread(pgn).tags).toMatchObject({ White: "Ann", ECO: "B00", Result: "1-0" });
  });
});

test("a record that does not replay is not written as a shorter game", () => {
  const { record } = reread("e4 e5");
  expect(() => writePgn({ ...record, moves: record.moves.slice(1) })).toThrow("Move 1");
});
