import type { Reopened } from "../../kit/contract.js";
import { isList, isRecord } from "../../kit/json.js";
import { sameJson } from "../../kit/same-json.js";
import { outcome } from "../outcome.js";
import { validateRule } from "../rules/validation/validate.js";
import { definedTypeIds } from "../setup/resolve.js";
import type { ChessOutcome, Ending } from "../types/moves.js";
import { RULE_VERSION } from "../types/rule.js";
import { type ChessState, ENGINE_VERSION, STATE_VERSION } from "../types/state.js";
import { migrated } from "./migrate-state.js";
import { parseSharedRulebook } from "./parse-rulebook.js";
import { checkState, unreadable } from "./parse-state.js";
import { endingSchema } from "./state-schema.js";

type Fields = Readonly<Record<string, unknown>>;

const INTERRUPTED: Ending = { kind: "drawn", reasonKey: "chess.draw.interrupted" };

function withEnding(state: ChessState, ended: Ending): ChessState {
  return { ...state, extras: { ...state.extras, suspended: null, ended } };
}

function read(json: Fields): Reopened<ChessState> {
  const book = parseSharedRulebook(json.book);
  return book.ok ? checkState(json, book.state) : book;
}

/** A rule with only those of its top-level primitives that this engine still has. */
function readablePart(rule: unknown, pieceTypes: readonly string[]): unknown {
  const isValid = (json: unknown): boolean => validateRule(json, { pieceTypes, stored: true }).ok;
  if (!isRecord(rule) || !isList(rule.primitives) || isValid(rule)) return rule;
  const { id, name, description, picture } = rule;
  const shell = { version: RULE_VERSION, id, name, description, picture };
  const primitives = rule.primitives.filter((node) => isValid({ ...shell, primitives: [node] }));
  return { ...shell, primitives };
}

const readableBooks = new WeakMap<object, Fields>();

/** The position alone, to be looked at, of a game whose rules this engine cannot run. */
function withoutWhatRuns(json: Fields): Fields {
  const { book, extras } = json;
  if (!isRecord(book) || !isList(book.rules) || !isRecord(extras)) return json;
  const pieceTypes = definedTypeIds(book.rules);
  const readable = readableBooks.get(book) ?? {
    ...book,
    rules: book.rules.map((rule) => readablePart(rule, pieceTypes)),
  };
  readableBooks.set(book, readable);
  const ended = extras.ended ?? INTERRUPTED;
  return { ...json, book: readable, extras: { ...extras, grants: [], suspended: null, ended } };
}

function outcomeNow(state: ChessState): ChessOutcome | null {
  try {
    return outcome(state);
  } catch {
    return null;
  }
}

/** What the players were told stands, whatever this engine makes of the position. */
export function settled(state: ChessState, stored: unknown): ChessState {
  const now = outcomeNow(state);
  const ending = endingSchema.safeParse(stored).data;
  if (ending) return sameJson(ending, now) ? state : withEnding(state, ending);
  const wasPlaying = isRecord(stored) && stored.kind === "playing";
  const cannotGoOn = now === null || (wasPlaying && now.kind !== "playing");
  return cannotGoOn ? withEnding(state, INTERRUPTED) : state;
}

/**
 * Reads a state that any release stored. Give the last state of a game with its stored outcome: an
 * ending then stands, and a game that cannot go on under this engine ends with no loser.
 */
export function reopenState(json: unknown, storedOutcome?: unknown): Reopened<ChessState> {
  if (!isRecord(json)) return unreadable("it is missing.");
  const current = migrated(json);
  let result = read(current);
  if (!result.ok) {
    const engine = Number(isRecord(current.book) && current.book.engineVersion);
    if (engine > Number(ENGINE_VERSION) || Number(current.version) > STATE_VERSION)
      return { ok: false, problem: "It was played with a newer Houserules. Update to open it." };
    // Under the engine that wrote it, the fault can only be damage.
    const salvaged = engine < Number(ENGINE_VERSION) ? read(withoutWhatRuns(current)) : result;
    if (!salvaged.ok) return result;
    result = salvaged;
  }
  return storedOutcome === undefined
    ? result
    : { ok: true, state: settled(result.state, storedOutcome) };
}
