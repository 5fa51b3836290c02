import { describe, expect, test, vi } from "vitest";
import { analyse, chooseMove } from "../../src/bot/index.js";
import { Judge } from "../../src/bot/judge/judge.js";
import { SearchPosition } from "../../src/chess/search/index.js";
import { applyMove, create, listMoves, moveToSan } from "../../src/index.js";
import { atStart, bound, marker, on, p, rule, scenario } from "../chess/scenario.js";

const best = ({ state }, options = {}) =>
  moveToSan(state, chooseMove(state, { nodes: 3000, seed: 1, ...options }));

function judged(setup) {
  const game = new SearchPosition(create(setup));
  return new Judge(game).score(game.pos);
}

describe("the evaluation knows of", () => {
  const KINGS = "4k3/pppp4/8/8/8/8/PPPP4/4K3";

  test("pieces in hand", () => {
    const holding = (hand) => judged({ variant: "crazyhouse", fen: `${KINGS}[${hand}] w` });
    expect(holding("N")).toBeGreaterThan(holding("") + 150);
    expect(holding("n")).toBeLessThan(holding("") - 150);
  });

  test("checks that are left", () => {
    const left = (counts) =>
      judged({ variant: "three-check", fen: `${KINGS} w - - ${counts} 0 1` });
    expect(left("1+3")).toBeGreaterThan(left("2+3"));
    expect(left("2+3")).toBeGreaterThan(left("3+3"));
    expect(left("3+2")).toBeLessThan(left("3+3"));
  });

  test("a timer that is about to go off, more the nearer it is", () => {
    const cost = (plies, rank) => {
      const fen = `4k3/ppppp3/8/8/8/${rank}/PPPPP3/4K3 w`;
      return judged({ fen }) - judged({ fen, rules: [{ rule: "time-bomb", plies }] });
    };
    const [onFile, beside] = ["4R3", "5R2"];
    expect(cost(8, beside)).toBe(0);
    expect(cost(8, onFile)).toBeGreaterThan(0);
    expect(cost(2, onFile)).toBeGreaterThan(cost(8, onFile) + 50);
  });

  test("a gift that a rule will bring as it ends", () => {
    const queen = p("place-piece", { pieceType: "queen", color: "white", square: "h3" });
    const gift = rule(on("on-rule-expire", { countMoves: 40 }, queen));
    expect(judged({ rules: [gift] })).toBeGreaterThan(judged({}) + 600);
  });

  test("a marker that will kill", () => {
    const lifetime = { kind: "moves", count: 2 };
    const under = (square) =>
      judged({ rules: [rule(atStart(marker("death-square", square, { lifetime })))] });
    expect(under("d1")).toBeLessThan(under("d4") - 200);
  });
});

test("it does not count on the luck behind an answer", () => {
  const gamble = p("with-probability", {
    p: 0.15,
    then: [p("end-game", { winner: "chooser" })],
    else: [p("end-game", { winner: "opponent" })],
  });
  const card = (id, ...effects) => ({ ...rule(atStart(...effects)), id, card: {} });
  const pick = p("request-choice", { kind: "column", bind: "x", then: [gamble] });
  const deck = [card("wild", pick), card("tame", marker("mine", "a5"))];
  const game = scenario(null, [], { draft: { deck, hand: 2 } }).play("e4", "e5");
  for (let seed = 0; seed < 12; seed++) expect(best(game, { seed, nodes: 500 })).toBe("white:tame");
});

test("before an offer, it guards against a card that would mate", () => {
  const knights = { select: { kind: "pieces", filter: { pieceType: "knight" } } };
  const deck = [
    { ...rule(atStart(p("destroy-piece", { target: knights }))), id: "cull", card: {} },
  ];
  const game = scenario("5nk1/5ppp/8/1p6/8/8/P4PPP/3R2K1 w", [], { draft: { deck } }).play("a4");
  const isMated = (options) => {
    const { state } = applyMove(game.state, chooseMove(game.state, { nodes: 10_000, ...options }));
    return analyse(state, { nodes: 300, lines: 1 }).winsIn > 0;
  };
  // Analysis leaves the offer out, and takes the pawn.
  expect(isMated({ lines: 1 })).toBe(true);
  for (const seed of [0, 1]) expect(isMated({ seed })).toBe(false);
});

describe("a repetition that is no draw", () => {
  const score = (rules) => {
    const fen = "6k1/6p1/8/7Q/8/8/rrq3PP/7K w";
    return analyse(scenario(fen, rules, { automaticDraws: true }).state, { depth: 8 }).score;
  };

  test("perpetual check saves a lost game, unless a rule forbids it", () => {
    expect(score([])).toBe(0);
    expect(score([rule(p("forbid-perpetual-check"))])).toBeLessThan(-500);
  });

  test("it repeats a position where that wins, and not where that loses", () => {
    const shuffled = (result) =>
      scenario(null, [rule(p("set-repetition", { count: 2, result }))], {
        automaticDraws: true,
      }).play("Nf3", "Nf6", "Ng1");
    expect(best(shuffled("win"))).toBe("Ng8");
    const { lines } = analyse(shuffled("loss").state, { depth: 1, lines: 99 });
    expect(lines.at(-1)).toMatchObject({ move: { to: "g8" }, winsIn: -1 });
  });
});

test("the deadline is kept even in the middle of one very dear move", () => {
  const loop = (bind, then) => p("for-each-square", { bind, then: [then] });
  const swap = p("swap-squares", { a: bound("b"), b: "a4" });
  const state = create({ rules: [rule(on("on-turn-end", {}, loop("a", loop("b", swap))))] });
  // No node is counted before the first move has been made, so the clock was read inside it.
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 10));
  const { move, nodes } = analyse(state, { ms: 100 });
  clock.mockRestore();
  expect(listMoves(state)).toContainEqual(move);
  expect(nodes).toBe(0);
});
