import type { Game, GameEvent, GameSetup, Outcome, Step } from "./contract.js";

export type { Step };

/** JSON that an interface keeps with a game, such as which side a bot plays. No rule reads it. */
export type Notes = Readonly<Record<string, unknown>>;

/** One game being played, with how it got here. Immutable. */
export interface Match<State, Move, Event, Setup> {
  readonly setup: Setup;
  /** The state that `history` starts from. */
  readonly origin: State;
  /** False when earlier moves were lost, so `origin` is not what `setup` creates. */
  readonly fromStart: boolean;
  /** What happened before the first move, in a game that tells. */
  readonly opening: readonly Event[];
  readonly history: readonly Step<State, Move, Event>[];
  readonly state: State;
  /** The length of `history` at each continue; -1 for one from before `origin`. */
  readonly continuedAt: readonly number[];
  readonly undosUsed: number;
  readonly hintsUsed: number;
  /** The move suggested for `state`, once a hint has been asked for. */
  readonly hint: Move | null;
  readonly notes?: Notes;
}

/** What the player can do now. An allowance is null when it has no limit. */
export interface Options<Move> {
  readonly moves: readonly Move[];
  readonly outcome: Outcome;
  readonly canUndo: boolean;
  readonly canHint: boolean;
  readonly canContinue: boolean;
  readonly undosLeft: number | null;
  readonly hintsLeft: number | null;
}

export function beginMatch<S, M, E, U>(setup: U, origin: S, fromStart = true): Match<S, M, E, U> {
  return {
    setup,
    origin,
    fromStart,
    opening: [],
    history: [],
    state: origin,
    continuedAt: [],
    undosUsed: 0,
    hintsUsed: 0,
    hint: null,
  };
}

/** Throws what `create` throws. */
export function createMatch<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  setup: U,
): Match<S, M, E, U> {
  const { state, events } = game.archive?.begin(setup) ?? { state: game.create(setup), events: [] };
  return { ...beginMatch<S, M, E, U>(setup, state), opening: events };
}

/** A game that was played elsewhere. */
export type Played<S, M, E, U> = Pick<Match<S, M, E, U>, "setup" | "history" | "state"> &
  Partial<Pick<Match<S, M, E, U>, "opening" | "fromStart">>;

export function adoptMatch<S, M, E, U>(played: Played<S, M, E, U>): Match<S, M, E, U> {
  const { setup, history, state, opening = [], fromStart } = played;
  const origin = history[0]?.before ?? state;
  return { ...beginMatch<S, M, E, U>(setup, origin, fromStart), opening, history, state };
}

export function withMove<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  match: Match<S, M, E, U>,
  move: M,
): Match<S, M, E, U> {
  const notation = game.archive?.notation(match.state, move);
  const { state, events } = game.applyMove(match.state, move);
  const step = { before: match.state, move, ...(notation && { notation }), events, after: state };
  return { ...match, state, history: [...match.history, step], hint: null };
}

/** Null when the game's policy does not allow it now. */
export function withContinue<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  match: Match<S, M, E, U>,
): Match<S, M, E, U> | null {
  const policy = game.continueRun;
  if (!policy || match.continuedAt.length >= policy.limit) return null;
  const resumed = game.outcome(match.state).kind === "lost" ? policy.resume(match.state) : null;
  if (!resumed) return null;
  const continuedAt = [...match.continuedAt, match.history.length];
  return { ...match, state: resumed.state, continuedAt };
}

function allowance(policy: { readonly limit: number | null } | null, used: number): number | null {
  if (!policy) return 0;
  return policy.limit === null ? null : Math.max(0, policy.limit - used);
}

/** Null when the game's policy does not allow it now. An undo never crosses a continue. */
export function withUndo<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  match: Match<S, M, E, U>,
): Match<S, M, E, U> | null {
  const { history, undosUsed } = match;
  const earliest = Math.max(0, ...match.continuedAt);
  if (allowance(game.undo, undosUsed) === 0 || history.length === earliest) return null;
  let kept = history.length - 1;
  while (kept > earliest && game.undo?.joinsPrevious?.(history[kept].move)) kept--;
  return {
    ...match,
    state: history[kept].before,
    history: history.slice(0, kept),
    undosUsed: undosUsed + 1,
    hint: null,
  };
}

export function optionsOf<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  match: Match<S, M, E, U>,
): Options<M> {
  const moves = game.listMoves(match.state);
  const hintsLeft = allowance(game.hints, match.hintsUsed);
  return {
    moves,
    outcome: game.outcome(match.state),
    canUndo: withUndo(game, match) !== null,
    canHint: moves.length > 0 && hintsLeft !== 0 && match.hint === null,
    canContinue: withContinue(game, match) !== null,
    undosLeft: allowance(game.undo, match.undosUsed),
    hintsLeft,
  };
}

/** The state after the first `count` moves of the history, for stepping through a game. */
export function stateAt<S>(match: Match<S, unknown, unknown, unknown>, count: number): S {
  return match.history[Math.max(0, count)]?.before ?? match.state;
}

/** Plays moves from a setup. Throws what `create` and `applyMove` throw. */
export function replay<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  setup: U,
  moves: readonly M[],
): Match<S, M, E, U> {
  return moves.reduce((match, move) => withMove(game, match, move), createMatch(game, setup));
}
