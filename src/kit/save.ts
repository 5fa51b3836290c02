import type { Game, GameEvent, GameSetup, Reopened } from "./contract.js";
import { isList, isRecord } from "./json.js";
import type { Match, Notes } from "./match.js";
import { isWhole, parseList } from "./parse.js";
import {
  BEFORE_ORIGIN,
  type Fields,
  type OpenSave,
  orNull,
  readHistory,
  replayHistory,
  writeHistory,
} from "./saved-history.js";

export const SAVE_FORMAT = "houserules-save";
const SAVE_VERSION = 2;

type Unreadable =
  | { readonly kind: "too-new" }
  /** `reason` is a sentence that says what is wrong. */
  | { readonly kind: "damaged"; readonly reason: string };

export type SaveReading<S, M, E, U> =
  | Unreadable
  | {
      /** `history-lost`: the state is good, but some or all of the moves before it are not. */
      readonly kind: "intact" | "migrated" | "history-lost";
      readonly match: Match<S, M, E, U>;
    };

export function writeSave<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  match: Match<S, M, E, U>,
): string {
  return JSON.stringify({
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    game: game.identity.id,
    stateVersion: game.stateVersion,
    setup: match.setup,
    continuedAt: match.continuedAt,
    undosUsed: match.undosUsed,
    hintsUsed: match.hintsUsed,
    notes: match.notes,
    outcome: game.outcome(match.state),
    state: match.state,
    ...writeHistory(match),
  });
}

function damaged(reason: string): Unreadable {
  return { kind: "damaged", reason };
}

function notesIn({ notes }: Fields): { readonly notes?: Notes } {
  return isRecord(notes) ? { notes } : {};
}

function reopen<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  json: unknown,
  stateVersion: number,
  outcome?: unknown,
): Reopened<S> {
  if (game.archive) return game.archive.reopen(json, outcome);
  const state = orNull(() =>
    stateVersion === game.stateVersion
      ? game.parseState(json)
      : game.migrateState(json, stateVersion),
  );
  return state === null
    ? { ok: false, problem: "Its position cannot be read." }
    : { ok: true, state };
}

/** Reads all of a save but its history. */
function openSave<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  text: string,
): OpenSave<S, U> | Unreadable {
  const fields: unknown = orNull(() => JSON.parse(text));
  if (text.trim() === "") return damaged("It is empty.");
  if (fields === null) return damaged("It is cut off or garbled.");
  if (!isRecord(fields) || fields.format !== SAVE_FORMAT)
    return damaged("It is not a Houserules save.");
  const { version, stateVersion } = fields;
  if (!isWhole(version, 1)) return damaged("Its version is missing.");
  if (version > SAVE_VERSION) return { kind: "too-new" };
  if (fields.game !== game.identity.id) return damaged("It is a save of another game.");
  if (!isWhole(stateVersion)) return damaged("The version of its position is missing.");
  if (stateVersion > game.stateVersion) return { kind: "too-new" };
  const setup = orNull(() => game.parseSetup(fields.setup));
  if (setup === null) return damaged("Its setup cannot be read.");
  const last = reopen(game, fields.state, stateVersion, fields.outcome);
  if (!last.ok) return damaged(last.problem);
  // Better to find out here than in the interface.
  if (orNull(() => game.listMoves(last.state)) === null)
    return damaged("The game cannot go on from its position.");
  const continuedAt = parseList(fields.continuedAt, (at) =>
    isWhole(at, BEFORE_ORIGIN) ? at : null,
  );
  if (continuedAt === null) return damaged("Its list of continues cannot be read.");
  const readState = (json: unknown): S | null => {
    const earlier = reopen(game, json, stateVersion);
    return earlier.ok ? earlier.state : null;
  };
  return { fields, setup, state: last.state, continuedAt, readState };
}

/** Never throws. What was stored is the truth: a game resumes from it even if rules have changed. */
export function readSave<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  text: string,
): SaveReading<S, M, E, U> {
  const save = openSave(game, text);
  if ("kind" in save) return save;
  const { version, stateVersion, undosUsed, hintsUsed } = save.fields;
  if (!isWhole(undosUsed) || !isWhole(hintsUsed))
    return damaged("Its count of undos or hints cannot be read.");
  const read = version === 1 ? replayHistory(game, save) : readHistory(game, save);
  const match = { ...read.match, undosUsed, hintsUsed, ...notesIn(save.fields) };
  if (!read.isWhole) return { kind: "history-lost", match };
  return { kind: stateVersion === game.stateVersion ? "intact" : "migrated", match };
}

/** A save's setup and last state, without the cost of its history. Null if `readSave` must judge it. */
export function peekSave<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  text: string,
): {
  readonly setup: U;
  readonly state: S;
  readonly hasBegun: boolean;
  readonly notes?: Notes;
} | null {
  const save = openSave(game, text);
  if ("kind" in save || !isList(save.fields.moves)) return null;
  const hasBegun = save.fields.moves.length > 0 || save.fields.origin !== null;
  return { setup: save.setup, state: save.state, hasBegun, ...notesIn(save.fields) };
}
