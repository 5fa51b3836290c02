import type { Game, GameEvent, GameSetup, Step } from "./contract.js";
import { isList, isRecord } from "./json.js";
import { beginMatch, createMatch, type Match, withContinue, withMove } from "./match.js";
import { parseList } from "./parse.js";
import { diffJson, isPatch, patchJson } from "./patch.js";
import { sameJson } from "./same-json.js";

// A save's history is patches that lead back from its last state, so reading it plays no move, and
// damage loses only what came before it.

/** Stands in `continuedAt` for a continue from before the first state that is kept. */
export const BEFORE_ORIGIN = -1;

export type Fields = Readonly<Record<string, unknown>>;

/** A save whose setup and last state have been read. */
export interface OpenSave<S, U> {
  readonly fields: Fields;
  readonly setup: U;
  readonly state: S;
  readonly continuedAt: readonly number[];
  readState(json: unknown): S | null;
}

/** As much of a match as could be read. `isWhole` is false when earlier moves were lost. */
export interface ReadHistory<S, M, E, U> {
  readonly match: Match<S, M, E, U>;
  readonly isWhole: boolean;
}

/** A game's parsers and rules may throw on what they never wrote; that is one more way to fail. */
export function orNull<T>(attempt: () => T | null): T | null {
  try {
    return attempt();
  } catch {
    return null;
  }
}

/** A save is written at every move, and its earlier steps do not change. */
const writtenSteps = new WeakMap<object, Fields>();

function writeStep(step: Step<unknown, unknown, unknown>): Fields {
  const { before, notation, events, after } = step;
  const written = writtenSteps.get(step) ?? { notation, events, undo: diffJson(after, before) };
  writtenSteps.set(step, written);
  return written;
}

export function writeHistory(match: Match<unknown, unknown, unknown, unknown>): Fields {
  const { origin, opening, history, state } = match;
  const undoContinue = (count: number): unknown =>
    diffJson(history[count]?.before ?? state, history[count - 1]?.after ?? origin);
  const continues = match.continuedAt.filter((count) => count !== BEFORE_ORIGIN);
  return {
    origin: match.fromStart ? null : origin,
    opening,
    moves: history.map((step) => step.move),
    history: history.map(writeStep),
    undoContinues: Object.fromEntries(continues.map((count) => [count, undoContinue(count)])),
  };
}

function parseEvents<E extends GameEvent>(
  { archive }: Pick<Game<unknown, unknown, E>, "archive">,
  json: unknown,
): E[] | null {
  const anyEvent = (event: unknown): E | null =>
    isRecord(event) && typeof event.type === "string" ? (event as unknown as E) : null;
  return parseList(json, (event) => (archive ? archive.parseEvent(event) : anyEvent(event)));
}

/** The last `history.length` of the save's `total` moves. */
function tailOf<S, M, E, U>(
  { setup, state, continuedAt }: OpenSave<S, U>,
  history: readonly Step<S, M, E>[],
  total: number,
): ReadHistory<S, M, E, U> {
  const lost = total - history.length;
  const first = beginMatch<S, M, E, U>(setup, history[0]?.before ?? state, false);
  const kept = continuedAt.map((at) => (at > lost && at <= total ? at - lost : BEFORE_ORIGIN));
  return { match: { ...first, history, state, continuedAt: kept }, isWhole: false };
}

export function readHistory<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  save: OpenSave<S, U>,
): ReadHistory<S, M, E, U> {
  const { fields, setup, continuedAt } = save;
  const { moves, history: entries, undoContinues } = fields;
  if (!isList(moves) || !isList(entries) || moves.length !== entries.length)
    return tailOf(save, [], 0);
  let json = fields.state;
  const goBack = (patch: unknown): S | null =>
    orNull(() => {
      if (!isPatch(patch)) return null;
      json = patchJson(json, patch);
      return save.readState(json);
    });
  const beforeContinue = (count: number, state: S): S | null =>
    continuedAt.includes(count) ? goBack(isRecord(undoContinues) && undoContinues[count]) : state;
  const history: Step<S, M, E>[] = [];
  let after = beforeContinue(moves.length, save.state);
  for (let index = moves.length - 1; index >= 0 && after !== null; index--) {
    const entry = entries[index];
    const { notation, events: told, undo } = isRecord(entry) ? entry : ({} as Fields);
    const [move, events] = [orNull(() => game.parseMove(moves[index])), parseEvents(game, told)];
    const before = goBack(undo);
    if (move === null || events === null || before === null) break;
    history.unshift({
      before,
      move,
      ...(typeof notation === "string" && { notation }),
      events,
      after,
    });
    after = beforeContinue(index, before);
  }
  const opening = parseEvents(game, fields.opening);
  const fromStart = fields.origin === null;
  const isSound = opening !== null && (fromStart || sameJson(fields.origin, json));
  if (after === null || history.length < moves.length || !isSound)
    return tailOf(save, history, moves.length);
  const first = beginMatch<S, M, E, U>(setup, after, fromStart);
  return { match: { ...first, opening, history, state: save.state, continuedAt }, isWhole: true };
}

function replayMoves<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  first: Match<S, M, E, U>,
  moves: readonly M[],
  { state, continuedAt }: OpenSave<S, U>,
): Match<S, M, E, U> | null {
  if (game.archive) {
    const history = game.archive.retrace(first.state, moves, state);
    return history && { ...first, origin: history[0]?.before ?? state, history, state };
  }
  let match: Match<S, M, E, U> | null = first;
  while (match) {
    const played: number = match.history.length;
    if (continuedAt[match.continuedAt.length] === played) match = withContinue(game, match);
    else if (played < moves.length) match = withMove(game, match, moves[played]);
    else break;
  }
  return match && sameJson(match.state, state) ? match : null;
}

/** A version 1 save holds moves and no earlier state, so only playing them gives its history. */
export function replayHistory<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  save: OpenSave<S, U>,
): ReadHistory<S, M, E, U> {
  const { fields, setup } = save;
  const match = orNull(() => {
    const moves = parseList(fields.moves, (move) => game.parseMove(move));
    const origin = fields.origin === null ? undefined : save.readState(fields.origin);
    if (origin === null || moves === null) return null;
    const first =
      origin === undefined
        ? createMatch(game, setup)
        : beginMatch<S, M, E, U>(setup, origin, false);
    // Continues from before the origin are already in it; they still count against the limit.
    const spent = save.continuedAt.filter((at) => at === BEFORE_ORIGIN);
    return replayMoves(game, { ...first, continuedAt: spent }, moves, save);
  });
  return match ? { match, isWhole: true } : tailOf(save, [], 0);
}
