import { isList, isRecord } from "../../kit/json.js";
import type { Step } from "../../kit/match.js";
import { applyMove } from "../apply-move.js";
import { createWithEvents } from "../create.js";
import { findMove } from "../notation/find-move.js";
import { outcome } from "../outcome.js";
import type { Problem } from "../types/basics.js";
import type { ChessEvent } from "../types/events.js";
import type { Move } from "../types/moves.js";
import type { Setup } from "../types/setup.js";
import { type ChessState, ENGINE_VERSION } from "../types/state.js";

export interface Replay {
  readonly setup: Setup;
  /** What the rules did before the first move. */
  readonly opening: readonly ChessEvent[];
  /** The moves that make sense, and each of them with its events and states. */
  readonly moves: readonly Move[];
  readonly history: readonly Step<ChessState, Move, ChessEvent>[];
  /** After the last of those moves. */
  readonly state: ChessState;
  /** Empty, or the one move at which the record stops making sense. */
  readonly problems: readonly Problem[];
}

/** A record whose moves have not been looked at yet. */
interface UncheckedRecord {
  readonly engineVersion: string;
  readonly setup: Setup;
  readonly opening?: unknown;
  readonly moves: readonly unknown[];
}

/** Later releases may add fields to an event or reword its `text`; neither makes another game. */
function agrees(recorded: unknown, actual: unknown): boolean {
  if (isList(recorded)) {
    const isAsLong = isList(actual) && recorded.length === actual.length;
    return isAsLong && recorded.every((item, at) => agrees(item, actual[at]));
  }
  if (!isRecord(recorded) || !isRecord(actual)) return recorded === actual;
  return Object.keys(recorded).every((key) => key === "text" || agrees(recorded[key], actual[key]));
}

/** A record written by hand may leave the events out. */
function eventsAgree(recorded: unknown, actual: readonly ChessEvent[]): boolean {
  return recorded === undefined || agrees(recorded, actual);
}

export function stopsAt(index: number, code: string, what: string): Problem {
  const opened = index === 0 ? "at its start" : `up to move ${index}`;
  const message = `Move ${index + 1} ${what}. The game opens ${opened}.`;
  return { code: `record.${code}`, path: `moves[${index}]`, message };
}

function stepOf(
  before: ChessState,
  record: UncheckedRecord,
  index: number,
): Step<ChessState, Move, ChessEvent> | Problem {
  const entry = record.moves[index];
  const { text, events } = isRecord(entry) ? entry : { text: entry, events: undefined };
  if (typeof text !== "string") return stopsAt(index, "unreadable-move", "cannot be read");
  const quoted = `(${JSON.stringify(text.slice(0, 60))})`;
  const move = findMove(before, text);
  const otherEngine =
    record.engineVersion === ENGINE_VERSION
      ? ""
      : ", perhaps because another version of Houserules played it";
  if (!move) {
    const why =
      outcome(before).kind === "playing" ? "is not legal there" : "comes after the end of the game";
    return stopsAt(index, "illegal-move", `${quoted} ${why}${otherEngine}`);
  }
  const applied = applyMove(before, move);
  if (!eventsAgree(events, applied.events)) {
    return stopsAt(
      index,
      "events-differ",
      `${quoted} does not do what the record says${otherEngine}`,
    );
  }
  return { before, move, events: applied.events, after: applied.state };
}

/** Plays a record as far as it makes sense. Throws `SetupError` if it cannot even start. */
export function replayRecord(record: UncheckedRecord): Replay {
  const history: Step<ChessState, Move, ChessEvent>[] = [];
  const problems: Problem[] = [];
  const { state: first, events: opening } = createWithEvents(record.setup);
  let state = first;
  if (!eventsAgree(record.opening, opening)) {
    const what = "was played from another start than the record's seed and rules now give";
    problems.push({ ...stopsAt(0, "events-differ", what), path: "opening" });
  }
  for (const index of problems.length > 0 ? [] : record.moves.keys()) {
    const step = stepOf(state, record, index);
    if ("code" in step) {
      problems.push(step);
      break;
    }
    history.push(step);
    state = step.after;
  }
  const moves = history.map((step) => step.move);
  return { setup: record.setup, opening, moves, history, state, problems };
}
