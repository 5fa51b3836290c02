import { describe, expect, test, vi } from "vitest";
import { analyse, chooseMove } from "../../src/bot/index.js";
import {
  applyMove,
  create,
  listMoves,
  moveToSan,
  moveToText,
  outcome,
  parseState,
  stateHash,
  variants,
} from "../../src/index.js";
import { seedRng } from "../../src/kit/rng.js";
import { randomGame } from "../chess/properties/random-rules.js";
import { atStart, bound, marker, on, p, rule, scenario } from "../chess/scenario.js";

const best = (game, options = {}) =>
  moveToSan(game.state, chooseMove(game.state, { nodes: 8000, seed: 1, ...options }));

describe("tactics", () => {
  test.each([
    ["6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", 1],
    ["6rk/6pp/8/6N1/8/8/8/K7 w", "Nf7#", 1],
    ["kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra6", 3],
    ["5r1k/6pp/7N/3Q4/8/8/8/K7 w", "Qg8+", 3],
    ["2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w", "Qg6", 3],
  ])("it finds the mate in %s", (fen, san, plies) => {
    const game = scenario(fen);
    const { move, winsIn } = analyse(game.state, { nodes: 30_000 });
    expect([moveToSan(game.state, move), winsIn]).toEqual([san, plies]);
  });

  test("even a beginner takes a mate in one", () => {
    for (let seed = 0; seed < 10; seed++)
      expect(best(scenario("6k1/5ppp/8/8/8/8/8/R3K3 w"), { difficulty: 0, seed })).toBe("Ra8#");
  });

  test("it mates with king and rook", () => {
    let state = create({ fen: "8/8/8/4k3/8/8/8/R3K3 w" });
    while (outcome(state).kind === "playing")
      state = applyMove(state, chooseMove(state, { nodes: 3000 })).state;
    expect(outcome(state)).toMatchObject({ winner: "white", reasonKey: "chess.win.checkmate" });
  });
});

describe("rules that it has never seen", () => {
  test("it steps around a mine", () => {
    const fen = "q6k/7p/8/8/8/8/6B1/R5K1 w";
    expect(best(scenario(fen, [rule(atStart(marker("mine", "a4")))]))).toBe("Bxa8");
    expect(best(scenario(fen, [rule(atStart(marker("mine", "e4")))]))).toBe("Rxa8+");
  });

  test("it declines a capture that a rule punishes", () => {
    const fen = "7k/6pp/8/3n4/8/8/6PP/3Q3K w";
    const cursed = rule(
      on(
        "on-captured",
        { filter: { pieceType: "knight" } },
        p("destroy-piece", { target: "attacker" }),
      ),
    );
    expect(best(scenario(fen))).toBe("Qxd5");
    expect(best(scenario(fen, [cursed]))).not.toBe("Qxd5");
  });

  test("it tells apart answers that differ only in where a marker stands", () => {
    const game = scenario("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w", [
      { rule: "mr-freeze", chooser: "black" },
    ]);
    for (let seed = 0; seed < 6; seed++) {
      const { state } = applyMove(game.state, chooseMove(game.state, { seed, nodes: 3000 }));
      expect(listMoves(state).map((move) => moveToSan(state, move))).not.toContain("Rd8#");
    }
  });

  test("it weighs a risk by its odds, not by one draw", () => {
    const risky = (chance) =>
      rule(
        on(
          "on-capture",
          {},
          p("with-probability", { p: chance, then: [p("destroy-piece", { target: "self" })] }),
        ),
      );
    for (let seed = 0; seed < 5; seed++) {
      expect(
        best(scenario("7k/6pp/8/3p4/8/8/6PP/3Q3K w", [risky(0.7)]), { seed, nodes: 2000 }),
      ).not.toBe("Qxd5");
    }
  });

  test("it heads for a goal that is beyond its horizon, and sheds material where that wins", () => {
    const racing = scenario("k7/8/8/8/8/8/8/7K w", [], { variant: "king-of-the-hill" });
    expect(best(racing, { difficulty: 100, nodes: 1 })).toBe("Kg2");
    const giving = scenario("7r/8/8/8/8/8/8/N1R5 w", [], { variant: "antichess" });
    expect(["Rc8", "Rh1"]).toContain(best(giving, { nodes: 1 }));
  });

  test("it picks cards and answers choices by search", () => {
    const gift = (id, color) => ({
      ...rule(atStart(p("place-piece", { pieceType: "queen", color, square: "a4" }))),
      id,
      card: {},
    });
    const drafting = scenario(null, [], {
      draft: { deck: [gift("theirs", "opponent"), gift("mine", "chooser"), "minefield"] },
    }).play("e4", "e5");
    expect(best(drafting)).toBe("white:mine");
    const smite = rule(
      atStart(
        p("request-choice", {
          kind: "piece",
          bind: "it2",
          then: [p("destroy-piece", { target: bound("it2") })],
        }),
      ),
    );
    expect(best(scenario(null, [smite]))).toBe("white:d8");
  });
});

describe("what it may know", () => {
  test("the game's generator makes no difference to its move", () => {
    const { state } = scenario("r3k3/ppp5/2n5/3pp3/3PP3/2N5/PPP5/R3K3 w", [
      "kamikaze",
      "critical-strike",
    ]);
    const results = [1, 2, 3, 4].map((seed) =>
      analyse(parseState({ ...state, extras: { ...state.extras, rng: seedRng(seed) } }), {
        nodes: 1500,
        seed: 9,
      }),
    );
    for (const result of results) expect(result).toEqual(results[0]);
  });

  test("nor does a sealed answer", () => {
    const duel = (hand) =>
      scenario("4k3/8/8/3p4/4P3/8/8/4K3 w", ["parry"]).play("exd5", `white:${hand}`);
    const replies = (hand) => Array.from({ length: 20 }, (_, seed) => best(duel(hand), { seed }));
    expect(replies("rock")).toEqual(replies("paper"));
    expect(new Set(replies("rock")).size).toBe(3);
    const pick = (square) =>
      analyse(scenario(null, ["mind-control"]).play(`white:${square}`).state, { nodes: 1500 });
    expect(pick("d8")).toEqual(pick("a7"));
  });
});

test("two bots with one seed do not always show the same hand", () => {
  const { state } = scenario("4k3/8/8/3p4/4P3/8/8/4K3 w", ["parry"]).play("exd5");
  const hands = (player) =>
    Array.from({ length: 20 }, (_, seed) => chooseMove(state, { player, seed }).value);
  expect(hands("white")).not.toEqual(hands("black"));
});

describe("budgets", () => {
  test("a depth limit ends the search there, and a wrong one is refused", () => {
    const depths = [];
    analyse(create(), { depth: 3, onDepth: ({ depth }) => depths.push(depth) });
    expect(depths).toEqual([1, 2, 3]);
    expect(() => analyse(create(), { depth: 0 })).toThrow('"depth" must be a number above 0');
  });

  test("what a search on the clock has learnt never reaches one with a node budget", () => {
    const { state } = scenario(null).play("e4", "e5", "Nf3");
    const first = analyse(state, { nodes: 2000 });
    analyse(state, { ms: 60_000, depth: 5 });
    expect(analyse(state, { nodes: 2000 })).toEqual(first);
  });

  test("a tiny budget is not overrun by much, even among many captures under a rule", () => {
    const fen = "r2qkb1r/pp3ppp/2Pp1n2/1B2p3/4PBb1/2N2N2/PPP2PPP/R2Q1RK1 w kq - 0 11";
    expect(analyse(scenario(fen, ["parry"]).state, { nodes: 60 }).nodes).toBeLessThan(800);
  });

  test("with a node budget it is deterministic, keeps to it, and leaves the state alone", () => {
    const state = create({ seed: 5, rules: ["minefield"] });
    const hash = stateHash(state);
    const first = analyse(state, {
      nodes: 2000,
      seed: 3,
      difficulty: 70,
      onDepth: ({ move }) => moveToSan(state, move),
    });
    analyse(create({ seed: 6, rules: ["minefield"] }), { nodes: 500 });
    expect(
      analyse(parseState(JSON.parse(JSON.stringify(state))), {
        nodes: 2000,
        seed: 3,
        difficulty: 70,
      }),
    ).toEqual(first);
    expect(first.nodes).toBeLessThanOrEqual(2001);
    expect(stateHash(state)).toBe(hash);
  });

  test("on a clock where every node is slow it loses depth, not the deadline", () => {
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 7));
    const state = create({ rules: ["kamikaze"] });
    const { move, nodes } = analyse(state, { ms: 100 });
    clock.mockRestore();
    expect(listMoves(state)).toContainEqual(move);
    expect(nodes).toBeLessThan(100 / 7);
  });

  test("in a melee whose captures would outlast the clock, it still weighs every move", () => {
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => ++now);
    const fen = "k7/8/nnnnnnnn/nnnnnnnn/NNNNNNNN/NNNNNNNN/8/K7 w";
    const depths = [];
    const onDepth = ({ depth }) => depths.push(depth);
    analyse(create({ fen, rules: ["kamikaze"] }), { ms: 1000, onDepth });
    clock.mockRestore();
    expect(depths[0]).toBe(1);
  });

  test("a slow start is not taken for a slow step", () => {
    let readings = 0;
    const clock = vi
      .spyOn(performance, "now")
      .mockImplementation(() => (readings++ === 0 ? 0 : 50 + readings / 100));
    const { depth } = analyse(create(), { ms: 100, depth: 4 });
    clock.mockRestore();
    expect(depth).toBe(4);
  });

  test("it says why when it cannot move", () => {
    expect(() => chooseMove(create({}), { player: "black" })).toThrow(/not for black/);
    expect(() => chooseMove(create({ fen: "R5k1/5ppp/8/8/8/8/8/4K3 b" }))).toThrow(/over/);
    expect(() => chooseMove(create({}), { nodes: -1 })).toThrow(/"nodes"/);
  });
});

test("it gives a listed move in every variant with the draft on, and under random rules", () => {
  const firsts = [
    ...variants.map(({ id }, seed) => create({ seed, variant: id, draft: true })),
    ...Array.from({ length: 12 }, (_, seed) => randomGame(seed).state),
  ];
  for (let state of firsts) {
    for (let turn = 0; turn < 4 && outcome(state).kind === "playing"; turn++) {
      const { player } = listMoves(state).at(-1);
      const move = chooseMove(state, { player, nodes: 60, seed: turn });
      expect(move.player).toBe(player);
      expect(listMoves(state).map((listed) => moveToText(state, listed))).toContain(
        moveToText(state, move),
      );
      state = applyMove(state, move).state;
    }
  }
});
