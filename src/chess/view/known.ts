import { type StateOrEngine, stateOf, withEngine } from "../engine/pool.js";
import type { Color } from "../types/basics.js";
import type { ChessState } from "../types/state.js";

/** Whether anything in the game can be hidden from a player. */
export function hasSecrets(source: StateOrEngine): boolean {
  return stateOf(source).extras.secrets !== undefined;
}

/**
 * The state as a player, or with null a spectator, knows it. Every function that reads a state takes
 * it, but it cannot be played on. Without secrets, and once the game is over, it is the state itself.
 */
export function knownTo(source: StateOrEngine, player: Color | null): ChessState {
  return hasSecrets(source)
    ? withEngine(source, (engine) => engine.knownTo(player).state)
    : stateOf(source);
}

/** The same game with everything shown to everyone, as after a resignation or for analysis. */
export function withoutSecrets(state: ChessState): ChessState {
  const { secrets } = state.extras;
  if (!secrets || secrets.isOpen) return state;
  return { ...state, extras: { ...state.extras, secrets: { ...secrets, isOpen: true } } };
}
