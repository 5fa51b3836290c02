import { type Applied, assertListed } from "houserules/kit";
import type { Event, Move, State } from "../types.js";
import { listMoves } from "./list-moves.js";
import { drawOffer } from "./offer.js";

export function applyMove(state: State, move: Move): Applied<State, Event> {
  assertListed(listMoves(state), move);
  const total = state.total + move.number;
  const [offer, rng] = drawOffer(state.rng, state.offer.length);
  return {
    state: { ...state, rng, total, offer, taken: state.taken + 1 },
    events: [
      { type: "number-taken", from: state.total, to: total },
      { type: "offer-drawn", offer },
    ],
  };
}
