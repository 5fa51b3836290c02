import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as library from "../../../src/index.js";

const { applyMove, create, listMoves } = library;
const first = (state) => listMoves(state)[0];

/** Every function of the library that runs the engine. */
const CALLS = [
  library.listMoves,
  library.outcome,
  library.view,
  library.toFen,
  library.stateHash,
  (state) => first(state) && applyMove(state, first(state)),
  (state) => first(state) && library.moveToSan(state, first(state)),
  (state) => library.findMove(state, "Nf3"),
  (state) => library.whyNot(state, "d1", "d7"),
  (state) => library.reachOf(state, "d8"),
  (state) => library.perft(state, 2),
  (state) => library.parseState(JSON.parse(JSON.stringify(state))),
  (_, setup) => library.createWithEvents(setup),
  (_, setup) => library.checkSetup(setup),
  (_, setup) => library.readPgn(library.writePgn(library.makeRecord(setup, []))),
  (_, setup) => library.readRecord(library.writeRecord(library.makeRecord(setup, []))),
];

/** Its trigger runs in the middle of every move, when the board is half way to the next state. */
const EVERY_MOVE = {
  version: 1,
  id: "every-move",
  name: "Every move",
  primitives: [{ kind: "on-move", params: { primitives: [] } }],
};

const anyGame = fc.record({
  seed: fc.nat(),
  // Games with one deck have equal rulebooks, and so the most to share.
  deck: fc.constantFrom(["mr-freeze", "minefield", "parry"], ["living-bomb", "tornado"]),
});
const anyTurn = fc.record({ game: fc.nat(), move: fc.nat(), call: fc.nat(), about: fc.nat() });

test("calling the library from inside trace, among many interleaved games, changes no result", () => {
  let calls = 0;
  const games = fc.array(anyGame, { minLength: 2, maxLength: 12 });
  const turns = fc.array(anyTurn, { minLength: 60, maxLength: 60 });
  const property = fc.property(games, turns, (given, order) => {
    const setups = given.map(({ seed, deck }) => ({ seed, rules: [EVERY_MOVE], draft: { deck } }));
    const states = setups.map(create);
    const alone = states.map((state) => new library.Engine(state));
    for (const turn of order) {
      const at = turn.game % states.length;
      const moves = listMoves(states[at]);
      if (moves.length === 0) continue;
      const move = moves[turn.move % moves.length];
      const about = turn.about % 2 === 0 ? at : turn.about % states.length;
      const call = () => CALLS[turn.call % CALLS.length](states[about], setups[about]);
      const expected = call();
      const trace = () => {
        calls++;
        deepStrictEqual(call(), expected);
      };
      const applied = applyMove(states[at], move, { trace });
      const events = alone[at].play(move);
      deepStrictEqual(applied, { state: alone[at].state, events });
      states[at] = applied.state;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
  expect(calls).toBeGreaterThan(10 * CALLS.length);
});
