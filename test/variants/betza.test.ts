import { expect, test } from "vitest";
import { ffishBoard, teachFfish } from "../../scripts/oracles/engines/ffish.js";
import { parseBetza } from "../../src/chess/board/betza.js";
import { chess, validateRule } from "../../src/index.js";
import { p, rule, scenario } from "../chess/scenario.js";

const defining = (betza) => rule(p("define-piece", { id: "x", name: "X", letter: "X", betza }));
const OPEN = "k7/8/8/8/3X4/8/8/7K w";
/** Black pawns on d5, d7 and f6, and a white one on c4. */
const CROWDED = "k7/3p4/5p2/3p4/2PX4/8/8/7K w";

test.each([
  ["W", OPEN, "c4 d3 d5 e4"],
  ["F", OPEN, "c3 c5 e3 e5"],
  ["DA", OPEN, "b2 b4 b6 d2 d6 f2 f4 f6"],
  ["C", OPEN, "a3 a5 c1 c7 e1 e7 g3 g5"],
  ["Z", OPEN, "a2 a6 b1 b7 f1 f7 g2 g6"],
  ["HG", OPEN, "a1 a4 a7 d1 d7 g1 g4 g7"],
  ["DD", OPEN, "b4 d2 d6 d8 f4 h4"],
  ["fhNN", OPEN, "b5 b8 c6 e6 f5 f8 h6"],
  ["R2", OPEN, "b4 c4 d2 d3 d5 d6 e4 f4"],
  ["ffN", OPEN, "c6 e6"],
  ["fsN", OPEN, "b5 f5"],
  ["sWbF", OPEN, "c3 c4 e3 e4"],
  ["hlN", OPEN, "b3 c6 e2 f5"],
  ["rhF", OPEN, "e3 e5"],
  ["fhK", OPEN, "c4 c5 d5 e4 e5"],
  ["frB", OPEN, "e5 f6 g7 h8"],
  ["frB", "k7/8/8/8/3x4/8/8/7K b", "a1 b2 c3"],
  ["mW", CROWDED, "d3 e4"],
  ["cQ", CROWDED, "d5 f6"],
  ["nN", CROWDED, "c2 e2 f3 f5"],
  ["fpR", CROWDED, "d6 d7"],
  ["mfRcpR", CROWDED, "d7"],
  ["gQ", CROWDED, "b4 d6 g7"],
  ["WD", "k7/8/8/3*4/3X4/8/8/7K w", "b4 c4 d2 d3 d6 e4 f4"],
])("%s in %s goes to %s", (betza, fen, targets) => {
  expect(
    scenario(fen, [defining(betza)])
      .targets("d4")
      .join(" "),
  ).toBe(targets);
});

test("a hopper gives check over a screen, so a piece may not become one", () => {
  const game = scenario("k3x3/8/8/8/R7/8/8/4K3 w", [defining("mRcpR")]);
  expect(game.targets("a4")).toContain("d4");
  expect(game.targets("a4")).not.toContain("e4");
});

test.each([
  ["Y", "is not a movement"],
  ["xW", "is not a modifier"],
  ["fm", "names no movement"],
  ["pN", "needs a sliding move"],
  ["nNN", "cannot be repeated"],
])("%s is refused", (betza, says) => {
  expect(validateRule(defining(betza)).problems[0].message).toContain(says);
});

test.each(["hW", "hN", "sfN", "vrF", "hrF", "hfK", "pgR", "gB3"])(
  "only a stored rule may have %s",
  (betza) => {
    expect(validateRule(defining(betza)).problems[0].message).toContain("is not Betza notation");
    expect(validateRule(defining(betza), { stored: true }).ok).toBe(true);
  },
);

test.each([..."WFNK"])("all accepted directions of %s are those of Fairy-Stockfish", (atom) => {
  const letters = [..."fblrsvh"];
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  const notations = [...letters, ...pairs, "ffrr", "fmr", "fhbl", "frbl", "lfs", "hrb"]
    .map((prefix) => prefix + atom)
    .filter((betza) => parseBetza(betza).doubt === null);
  expect(notations.length).toBeGreaterThan(30);
  for (const [at, betza] of notations.entries()) {
    const name = `${atom.toLowerCase()}piece${at}`;
    teachFfish(`[${name}:chess]\ncustomPiece1 = x:${betza}\nstartFen = ${OPEN} - - 0 1`);
    const board = ffishBoard(name);
    const theirs = board.legalMoves().match(/(?<=\bd4)\w+/g) ?? [];
    board.delete();
    const ours = scenario(OPEN, [defining(betza)]).targets("d4");
    expect([betza, ours]).toEqual([betza, theirs.sort()]);
  }
});

test("a save keeps a move in a direction that its piece no longer has", () => {
  const { state: first } = scenario(OPEN, [defining("hrN")]);
  const leap = { type: "move", player: "white", from: "d4", to: "c6" };
  const last = { ...scenario(OPEN, [defining("N")]).play("d4c6").state, book: first.book };
  expect(chess.archive.retrace(first, [leap], last)).toMatchObject([{ move: leap, after: last }]);
  expect(chess.archive.retrace(first, [{ ...leap, to: "f5" }], last)).toBeNull();
});
