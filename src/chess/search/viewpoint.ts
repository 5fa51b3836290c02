import { withEngine } from "../engine/pool.js";
import { type PlayedStep, stepKnownTo } from "../notation/known-step.js";
import type { Color } from "../types/basics.js";
import type { ChessEvent } from "../types/events.js";
import type { Move } from "../types/moves.js";
import type { ChessState } from "../types/state.js";
import { knownTo } from "../view/known.js";

// The bot's only way to a game that hides something. Nothing that leaves this file is more than
// its player may know.

/** What a player was told of a step, and knew after it. */
export interface Recollection {
  readonly events: readonly ChessEvent[];
  readonly known: ChessState;
}

const recollections = {
  white: new WeakMap<PlayedStep, Recollection | null>(),
  black: new WeakMap<PlayedStep, Recollection | null>(),
};

function recollect(step: PlayedStep, player: Color): Recollection | null {
  const kept = recollections[player].get(step);
  if (kept !== undefined) return kept;
  const told = stepKnownTo(step, player);
  const made = told && { events: told.events, known: knownTo(step.after, player) };
  recollections[player].set(step, made);
  return made;
}

export class Viewpoint {
  private constructor(
    readonly player: Color,
    readonly known: ChessState,
    /** Those that the player may try. */
    readonly moves: readonly Move[],
    private readonly history: readonly PlayedStep[],
  ) {}

  /** Null if nothing is hidden. `among` are places in the state's list of moves. */
  static of(
    state: ChessState,
    asked: { player?: Color; among?: readonly number[]; history?: readonly PlayedStep[] },
  ): Viewpoint | null {
    if (!state.extras.secrets) return null;
    return withEngine(state, (engine) => {
      if (!state.known && !engine.hidesSomething()) return null;
      const all = engine.listMoves();
      const { player = all[0]?.player ?? state.turn, among, history = [] } = asked;
      const moves = all.filter(
        (move, at) => move.player === player && (among?.includes(at) ?? true),
      );
      return new Viewpoint(player, engine.knownTo(player).state, moves, history);
    });
  }

  /** The earliest state that the player remembers. */
  get first(): ChessState {
    return this.history.length > 0 ? knownTo(this.history[0].before, this.player) : this.known;
  }

  /** The steps that the player noticed, of those that began at a ply or later. */
  recall(fromPly = 0): Recollection[] {
    return this.history
      .filter(({ before }) => before.ply >= fromPly)
      .flatMap((step) => recollect(step, this.player) ?? []);
  }
}
