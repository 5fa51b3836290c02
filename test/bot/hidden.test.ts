import { expect, test } from "vitest";
import { analyse, chooseMove } from "../../src/bot/index.js";
import { applyMove, create, findMove, knownTo, listMoves, moveToText } from "../../src/index.js";
import { atStart, on, p, rule } from "../chess/scenario.js";

function played(setup, ...texts) {
  let state = create({ seed: 1, ...setup });
  const history = texts.map((text) => {
    const [before, move] = [state, findMove(state, text)];
    const { state: after, events } = applyMove(before, move);
    state = after;
    return { before, move, events, after };
  });
  return { state, history };
}

function choice({ state, history }, options = {}) {
  return moveToText(state, chooseMove(state, { nodes: 3000, history, ...options }));
}

const FOG = { variant: "fog-of-war" };

test("in fog it takes a king that it sees", () => {
  expect(choice(played(FOG, "e4", "f6", "Qh5", "a6"))).toBe("h5e8");
});

test("in fog it does not take a pawn that is guarded by what it expects to be there", () => {
  expect(choice(played(FOG, "e4", "a6", "Qf3", "b6"))).not.toBe("f3f7");
  expect(choice(played(FOG, "e4", "a6", "Qf3", "Nh6", "Qh5", "a5"))).not.toMatch(/h5(f7|h6)/);
});

test("a true state and its player's knowledge give the same analysis", () => {
  const { state } = played(FOG, "e4", "d5");
  expect(analyse(knownTo(state, "white"), { nodes: 500 })).toEqual(analyse(state, { nodes: 500 }));
});

test("after a try fails, it tries another until one stands", () => {
  const ban = rule(p("block-move-type", { filter: { color: "white" }, moveType: "capture" }));
  const setup = {
    fen: "4k3/8/8/3q4/4P3/8/8/4K3 w",
    rules: [{ rule: ban, chooser: "black", secret: true }],
  };
  expect(choice(played(setup))).toBe("e4d5");
  const again = played(setup, "e4d5");
  expect(applyMove(again.state, findMove(again.state, choice(again))).state.turn).toBe("black");
});

test("it plays a card from its hand when that wins", () => {
  const deck = [rule(atStart(p("destroy-piece", { target: "d5" })))];
  const game = played({ fen: "4k3/8/8/3q4/8/8/P7/R3K3 w", draft: { hold: true, deck } });
  expect(choice(game)).toBe("action:card-1");
});

test("it refuses a mate, and accepts a blunder", () => {
  const setup = { fen: "6k1/5ppp/8/8/8/8/8/R3K3 w", rules: [rule(p("allow-refusal"))] };
  for (const secret of [{}, { rules: [...setup.rules, { rule: rule(), secret: true }] }]) {
    expect(choice(played({ ...setup, ...secret }, "Ra8"))).toBe("black:refuse");
    expect(choice(played({ ...setup, ...secret, fen: "6k1/5ppp/8/8/8/8/8/4K2R w" }, "Rh6"))).toBe(
      "black:accept",
    );
  }
});

test("its secret answers vary, and it answers a rule that it does not know", () => {
  const ask = (params) =>
    p("request-choice", { kind: "piece", filter: { pieceType: "pawn" }, then: [], ...params });
  const own = played({ rules: [rule(atStart(ask({ secret: true })))] });
  expect(
    new Set([1, 2, 3, 4].map((seed) => choice(own, { seed, nodes: 100 }))).size,
  ).toBeGreaterThan(1);
  const unknown = rule(on("on-move", {}, ask({ forPlayer: "black" })));
  const { state } = played({ rules: [{ rule: unknown, secret: true }] }, "e4");
  expect(listMoves(state)).toContainEqual(chooseMove(state));
});

test("with the history, it does not repeat a position that it is winning", () => {
  const setup = {
    fen: "7k/8/8/8/8/8/8/KQ6 w",
    rules: [{ rule: rule(), chooser: "black", secret: true }],
  };
  const best = choice(played(setup));
  const [back, away] = [best.slice(2) + best.slice(0, 2), played(setup, best).state];
  const reply = moveToText(away, listMoves(away)[0]);
  const again = played(setup, best, reply, back, reply.slice(2) + reply.slice(0, 2));
  expect(choice({ ...again, history: [] })).toBe(best);
  expect(choice(again)).not.toBe(best);
});

test("it keeps to `among`, and says when it is not the player's turn", () => {
  const game = played(FOG);
  expect(choice(game, { among: [7] })).toBe(moveToText(game.state, listMoves(game.state)[7]));
  expect(() => choice(game, { player: "black" })).toThrow("It is not for black to decide now.");
});
