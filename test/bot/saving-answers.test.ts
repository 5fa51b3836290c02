import { describe, expect, test } from "vitest";
import { chooseMove } from "../../src/bot/index.js";
import { MARKER_KINDS } from "../../src/chess/types/basics.js";
import { applyMove, listMoves, moveToSan, outcome } from "../../src/index.js";
import { atStart, bound, marker, p, rule, scenario } from "../chess/scenario.js";

const SEEDS = [0, 1, 2, 3, 4, 5];
/** White threatens Rd8 mate, and Black has one decision to make first. */
const BACK_RANK = "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w";

/** Whether White wins with its next move, whatever Black does before it. */
function isLost(state) {
  const result = outcome(state);
  if (result.kind !== "playing") return result.kind === "won" && result.winner === "white";
  const moves = listMoves(state);
  const after = (move) => applyMove(state, move).state;
  if (moves[0].player === "black") return moves.every((move) => isLost(after(move)));
  return moves.some((move) => outcome(after(move)).winner === "white");
}

/** The engine shows that just one decision saves Black, and the bot must find it on every seed. */
function expectRescue({ state }, text) {
  const saving = listMoves(state).filter((move) => !isLost(applyMove(state, move).state));
  expect(listMoves(state).length).toBeGreaterThan(2);
  expect(saving.map((move) => moveToSan(state, move))).toEqual([`black:${text}`]);
  for (const seed of SEEDS) expect(chooseMove(state, { seed, nodes: 1500 })).toEqual(saving[0]);
}

const asked = (fen, kind, params, ...then) =>
  scenario(fen, [
    rule(atStart(p("request-choice", { kind, forPlayer: "black", bind: "x", then, ...params }))),
  ]);
const ANSWER = bound("x");
const destroy = (target) => p("destroy-piece", { target });
const whiteOn = (square) => ({ select: { kind: "pieces", filter: { color: "white", square } } });

// No answer to a coin flip or to rock, paper, scissors is better than another.
describe("one answer saves the game, in a choice of", () => {
  test("piece", () => {
    expectRescue(asked(BACK_RANK, "piece", {}, destroy(whiteOn(ANSWER))), "d1");
  });

  test("square", () => {
    expectRescue(asked(BACK_RANK, "square", {}, destroy(whiteOn(ANSWER))), "d1");
  });

  test("column", () => {
    const column = { kind: "files", files: ANSWER };
    expectRescue(asked(BACK_RANK, "column", {}, destroy(whiteOn(column))), "d");
  });

  test("row", () => {
    const row = { kind: "ranks", ranks: ANSWER };
    expectRescue(asked(BACK_RANK, "row", {}, destroy(whiteOn(row))), "1");
  });

  test("option", () => {
    const condition = { kind: "compare", left: ANSWER, op: "=", right: "dig" };
    const dig = p("conditional", { condition, then: [marker("pit", "d5")] });
    expectRescue(asked(BACK_RANK, "option", { options: ["wait", "dig", "pray"] }, dig), "dig");
  });

  test("card", () => {
    const wall = (id, square) => ({ ...rule(atStart(marker("blocked", square))), id, card: {} });
    const deck = [wall("left", "b4"), wall("middle", "d4"), wall("right", "e4")];

    expectRescue(
      scenario("7k/p4K1p/7P/8/8/8/8/2R5 w", [], { draft: { deck, every: 2 } }).play("Rd1"),
      "middle",
    );
  });
});

describe("one square saves the game, for a marker that is", () => {
  const placed = (fen, squares, ...then) => asked(fen, "square", { filter: squares }, ...then);
  const laid = (kind, params) => marker(kind, ANSWER, params);
  const rescues = {
    mine: () => [placed(BACK_RANK, ["a4", "d4", "e4"], laid("mine")), "d4"],
    pit: () => [placed(BACK_RANK, ["c8", "d5", "e1"], laid("pit")), "d5"],
    blocked: () => [placed(BACK_RANK, ["b8", "c8", "f8"], laid("blocked")), "f8"],
    "frozen-square": () => [placed(BACK_RANK, ["d1", "d4", "f2"], laid("frozen-square")), "d1"],
    tornado: () => [placed(BACK_RANK, ["a5", "d8", "h3"], laid("tornado")), "h3"],
    "portal-end": () => [
      placed(
        BACK_RANK,
        ["c8", "d4", "d8"],
        p("spawn-marker-pair", { squareA: ANSWER, squareB: "a3" }),
      ),
      "d8",
    ],
    // It goes off as White's move ends, and takes the rook that has just given mate.
    "death-square": () => [
      placed(
        BACK_RANK,
        ["d1", "d4", "d8"],
        laid("death-square", { lifetime: { kind: "moves", count: 1 } }),
      ),
      "d8",
    ],
    // As a queen, the knight would no longer give its smothered mate.
    treasure: () => [
      placed("6rk/6pp/8/6N1/8/8/8/K7 w", ["a4", "e6", "f7"], laid("treasure")),
      "f7",
    ],
  };

  test.each(MARKER_KINDS)("%s", (kind) => {
    const [game, square] = rescues[kind]();
    expectRescue(game, square);
  });
});
