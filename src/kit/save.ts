import type { Game, GameEvent, GameSetup } from "./contract.js";
import { isList, isRecord } from "./json.js";
import { beginMatch, type Match, type Notes, withContinue, withMove } from "./match.js";
import { isWhole, parseList } from "./parse.js";
import { sameJson } from "./same-json.js";

export const SAVE_FORMAT = "houserules-save";
export const SAVE_VERSION = 1;
const BEFORE_ORIGIN = -1;

export type SaveReading<S, M, E, U> =
  | { readonly kind: "damaged" | "too-new" }
  | {
      /** `history-lost`: the state is good, but the saved moves no longer lead to it. */
      readonly kind: "intact" | "migrated" | "history-lost";
      readonly match: Match<S, M, E, U>;
    };

type Fields = Readonly<Record<string, unknown>>;

function headerOf({ identity, stateVersion }: Pick<Game, "identity" | "stateVersion">): Fields {
  return { format: SAVE_FORMAT, version: SAVE_VERSION, game: identity.id, stateVersion };
}

/** Earlier states and events are left out, because replaying the moves gives them back. */
export function writeSave<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  match: Match<S, M, E, U>,
): string {
  return JSON.stringify({
    ...headerOf(game),
    setup: match.setup,
    origin: match.fromStart ? null : match.origin,
    moves: match.history.map((step) => step.move),
    continuedAt: match.continuedAt,
    undosUsed: match.undosUsed,
    hintsUsed: match.hintsUsed,
    notes: match.notes,
    state: match.state,
  });
}

/** A game's parsers and rules may throw on what they never wrote; that is one more way to fail. */
function orNull<T>(attempt: () => T | null): T | null {
  try {
    return attempt();
  } catch {
    return null;
  }
}

function notesIn({ notes }: Fields): { readonly notes?: Notes } {
  return isRecord(notes) ? { notes } : {};
}

function replaySaved<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  first: Match<S, M, E, U>,
  moves: readonly M[],
  continuedAt: readonly number[],
): Match<S, M, E, U> | null {
  let match: Match<S, M, E, U> | null = first;
  while (match) {
    const played: number = match.history.length;
    if (continuedAt[match.continuedAt.length] === played) match = withContinue(game, match);
    else if (played < moves.length) match = withMove(game, match, moves[played]);
    else break;
  }
  return match;
}

function restore<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  save: Fields,
  stateVersion: number,
): SaveReading<S, M, E, U> | null {
  const isCurrent = stateVersion === game.stateVersion;
  const readState = (json: unknown): S | null =>
    isCurrent ? game.parseState(json) : game.migrateState(json, stateVersion);
  const { undosUsed, hintsUsed } = save;
  const setup = game.parseSetup(save.setup);
  const state = readState(save.state);
  const continuedAt = parseList(save.continuedAt, (at) => (isWhole(at, BEFORE_ORIGIN) ? at : null));
  if (setup === null || state === null || continuedAt === null) return null;
  if (!isWhole(undosUsed) || !isWhole(hintsUsed)) return null;

  const replayed = orNull(() => {
    const fromStart = save.origin === null;
    const origin = fromStart ? game.create(setup) : readState(save.origin);
    const moves = parseList(save.moves, (move) => game.parseMove(move));
    if (origin === null || moves === null) return null;
    // Continues from before the origin are already in it; they still count against the limit.
    const spent = continuedAt.filter((at) => at === BEFORE_ORIGIN);
    const first = { ...beginMatch<S, M, E, U>(setup, origin, fromStart), continuedAt: spent };
    return replaySaved(game, first, moves, continuedAt);
  });
  if (replayed && sameJson(replayed.state, state)) {
    const match = { ...replayed, undosUsed, hintsUsed, ...notesIn(save) };
    return { kind: isCurrent ? "intact" : "migrated", match };
  }
  // Better to find out here than in the interface that the game cannot go on from this state.
  game.listMoves(state);
  const fresh = beginMatch<S, M, E, U>(setup, state, false);
  const match = {
    ...fresh,
    continuedAt: continuedAt.map(() => BEFORE_ORIGIN),
    undosUsed,
    hintsUsed,
    ...notesIn(save),
  };
  return { kind: "history-lost", match };
}

/** Never throws. The stored state is the truth: a game resumes from it even if rules changed. */
export function readSave<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  text: string,
): SaveReading<S, M, E, U> {
  const reading = orNull((): SaveReading<S, M, E, U> | null => {
    const save: unknown = JSON.parse(text);
    if (!isRecord(save) || save.format !== SAVE_FORMAT) return null;
    const { version, stateVersion } = save;
    if (!isWhole(version, 1)) return null;
    if (version > SAVE_VERSION) return { kind: "too-new" };
    if (save.game !== game.identity.id || !isWhole(stateVersion)) return null;
    if (stateVersion > game.stateVersion) return { kind: "too-new" };
    return restore(game, save, stateVersion);
  });
  return reading ?? { kind: "damaged" };
}

/** A save's setup and last state without the cost of replaying it. Null if `readSave` must judge it. */
export function peekSave<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  text: string,
): {
  readonly setup: U;
  readonly state: S;
  readonly hasBegun: boolean;
  readonly notes?: Notes;
} | null {
  return orNull(() => {
    const save: unknown = JSON.parse(text);
    if (!isRecord(save) || !isList(save.moves)) return null;
    if (!Object.entries(headerOf(game)).every(([key, value]) => save[key] === value)) return null;
    const setup = game.parseSetup(save.setup);
    const state = game.parseState(save.state);
    if (setup === null || state === null) return null;
    return {
      setup,
      state,
      hasBegun: save.moves.length > 0 || save.origin !== null,
      ...notesIn(save),
    };
  });
}
