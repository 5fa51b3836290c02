import { type Applied, assertListed, drawInt } from "../../../kit/index.js";
import { listMoves } from "./list-moves.js";
import { BUST_FACE, FACES, TURNS_AFTER_CONTINUE } from "./tuning.js";
import type { PigEvent, PigMove, PigState } from "./types.js";

function endTurn(state: PigState): PigState {
  return { ...state, pot: 0, turnsLeft: state.turnsLeft === null ? null : state.turnsLeft - 1 };
}

function hold(state: PigState): Applied<PigState, PigEvent> {
  const banked = state.banked + state.pot;
  return {
    state: endTurn({ ...state, banked, busts: 0 }),
    events: [{ type: "pot-banked", from: state.banked, to: banked }],
  };
}

function roll(state: PigState): Applied<PigState, PigEvent> {
  const [die, rng] = drawInt(state.rng, 1, FACES);
  if (die !== BUST_FACE) {
    const pot = state.pot + die;
    return { state: { ...state, rng, die, pot }, events: [{ type: "die-rolled", face: die, pot }] };
  }
  const busts = state.busts + 1;
  return {
    state: endTurn({ ...state, rng, die, busts }),
    events: [
      { type: "die-rolled", face: die, pot: 0 },
      { type: "pot-lost", points: state.pot, busts },
    ],
  };
}

export function applyMove(state: PigState, move: PigMove): Applied<PigState, PigEvent> {
  assertListed(listMoves(state), move);
  return move.type === "hold" ? hold(state) : roll(state);
}

/** Forgives the run of busts and makes sure of a few more turns. */
export function resume(state: PigState): Applied<PigState, PigEvent> {
  const turnsLeft =
    state.turnsLeft === null ? null : Math.max(state.turnsLeft, TURNS_AFTER_CONTINUE);
  return {
    state: { ...state, busts: 0, turnsLeft },
    events: [{ type: "run-continued", turnsLeft }],
  };
}
