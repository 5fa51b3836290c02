import { isRecord } from "../../kit/json.js";
import { parseList } from "../../kit/parse.js";
import { isPatch, patchJson } from "../../kit/patch.js";
import { orNull } from "../../kit/saved-history.js";
import { createWithEvents } from "../create.js";
import { outcome } from "../outcome.js";
import { prepare } from "../setup/prepare.js";
import { reopenSetup } from "../setup/resolve.js";
import { agrees, asFirstReleaseBegan, type ChessStep, followMove } from "../storage/follow-move.js";
import { stateFromEvents } from "../storage/from-events.js";
import { moveFromText } from "../storage/move-from-text.js";
import { parseEvent } from "../storage/parse-event.js";
import { reopenState, settled } from "../storage/reopen-state.js";
import type { Problem } from "../types/basics.js";
import type { ChessEvent } from "../types/events.js";
import type { Move } from "../types/moves.js";
import type { Setup } from "../types/setup.js";
import { type ChessState, ENGINE_VERSION } from "../types/state.js";
import { checksumOf } from "./record.js";
import { stepFor } from "./tree.js";

export interface Replay {
  readonly setup: Setup;
  /** What the rules did before the first move. */
  readonly opening: readonly ChessEvent[];
  /** The moves that make sense, and each of them with its events and states. */
  readonly moves: readonly Move[];
  readonly history: readonly ChessStep[];
  /** After the last of those moves. */
  readonly state: ChessState;
  /** Empty, or the one move at which the record stops making sense. */
  readonly problems: readonly Problem[];
}

/** A record whose moves have not been looked at yet. */
interface UncheckedRecord {
  readonly engineVersion: string;
  readonly setup: Setup;
  readonly start?: unknown;
  readonly opening?: unknown;
  readonly checksum?: unknown;
  readonly moves: readonly unknown[];
}

type Fields = Readonly<Record<string, unknown>>;
type Entry = Fields & { readonly text: string };

/** Why a move cannot be had, as a code and the end of a sentence. */
type Refusal = readonly [code: string, why: string];

/** A way to go through a record. */
interface Reader {
  readonly first: ChessState;
  readonly opening: readonly ChessEvent[];
  /** Set when the record's opening is not what its setup gives. */
  readonly startsElsewhere?: boolean;
  step(before: ChessState, entry: Entry): ChessStep | Refusal;
}

const UNREADABLE: Refusal = ["unreadable-move", "cannot be read"];

export function stopsAt(index: number, code: string, what: string): Problem {
  const opened = index === 0 ? "at its start" : `up to move ${index}`;
  const message = `Move ${index + 1} ${what}. The game opens ${opened}.`;
  return { code: `record.${code}`, path: `moves[${index}]`, message };
}

/** Shows the stored states, and plays nothing. Null for a record that has none. */
function storedStates(record: UncheckedRecord): Reader | null {
  const first = reopenState(record.start);
  if (!first.ok) return null;
  let json = record.start;
  const step: Reader["step"] = (before, { text, notation, patch, events: told }) => {
    const [move, events] = [moveFromText(before, text), parseList(told, parseEvent)];
    json = orNull(() => (isPatch(patch) ? patchJson(json, patch) : null));
    const after = reopenState(json);
    if (!move || !events || !after.ok) return UNREADABLE;
    const shown = typeof notation === "string" && { notation };
    return { before, move, ...shown, events, after: after.state };
  };
  return { first: first.state, opening: parseList(record.opening, parseEvent) ?? [], step };
}

function playEntry(
  before: ChessState,
  { text, notation, events }: Entry,
  aside: string,
): ChessStep | Refusal {
  const quoted = `(${JSON.stringify(text.slice(0, 60))})`;
  const step = stepFor(before, { text, ...(typeof notation === "string" && { notation }) });
  if (!step) {
    const why =
      outcome(before).kind === "playing" ? "is not legal there" : "comes after the end of the game";
    return ["illegal-move", `${quoted} ${why}${aside}`];
  }
  // A record written by hand may leave the events out.
  if (events === undefined || agrees(events, step.events)) return step;
  return ["events-differ", `${quoted} does not do what the record says${aside}`];
}

/** Plays each move, and stops at one that does not do what the record says. */
function playing({ setup, opening: told }: UncheckedRecord, aside: string): Reader {
  const { state: first, events: opening } = createWithEvents(reopenSetup(setup));
  const startsElsewhere = told !== undefined && !agrees(told, opening);
  return {
    first,
    opening,
    startsElsewhere,
    step: (before, entry) => playEntry(before, entry, aside),
  };
}

/** For another engine's record without states: where this one does otherwise, the events count. */
function following(record: UncheckedRecord, aside: string): Reader {
  const reader = playing(record, aside);
  const step: Reader["step"] = (before, entry) => {
    const events = parseList(entry.events, parseEvent);
    const followed = events && orNull(() => followMove(before, { text: entry.text, events }));
    return followed ?? reader.step(before, entry);
  };
  const opening = parseList(record.opening, parseEvent);
  const first =
    opening && reader.startsElsewhere
      ? stateFromEvents(prepare(reopenSetup(record.setup)).state, reader.first, opening)
      : reader.first;
  return { first: asFirstReleaseBegan(first), opening: opening ?? reader.opening, step };
}

export function isEarlierEngine(engineVersion: string): boolean {
  return /^\d{1,6}$/.test(engineVersion) && Number(engineVersion) < Number(ENGINE_VERSION);
}

/** Only a record that has been edited since this engine wrote it has to prove itself by being played. */
function readerOf(record: UncheckedRecord): Reader {
  const isOurs = record.engineVersion === ENGINE_VERSION;
  const aside = isOurs ? "" : ", perhaps because another version of Houserules played it";
  const isIntact =
    record.checksum !== undefined && record.checksum === orNull(() => checksumOf(record));
  const stored = isIntact || !isOurs ? storedStates(record) : null;
  return stored ?? (isEarlierEngine(record.engineVersion) ? following : playing)(record, aside);
}

/** The last events of a game tell how the players saw it end, or that it had not. */
function outcomeTold(events: readonly ChessEvent[]): unknown {
  const last = events.at(-1);
  return last?.type === "game-ended" ? last.outcome : { kind: "playing" };
}

/** A record's positions, as far as they make sense. Throws `SetupError` if it cannot even start. */
export function replayRecord(record: UncheckedRecord): Replay {
  const history: ChessStep[] = [];
  const problems: Problem[] = [];
  const reader = readerOf(record);
  let state = reader.first;
  if (reader.startsElsewhere) {
    const what = "was played from another start than the record's seed and rules now give";
    problems.push({ ...stopsAt(0, "events-differ", what), path: "opening" });
  }
  for (const given of problems.length > 0 ? [] : record.moves) {
    const entry = isRecord(given) ? given : { text: given };
    const { text } = entry;
    const step = typeof text === "string" ? reader.step(state, { ...entry, text }) : UNREADABLE;
    if (!("after" in step)) {
      problems.push(stopsAt(history.length, ...step));
      break;
    }
    history.push(step);
    state = step.after;
  }
  const last = history.pop();
  if (last) {
    state = settled(state, outcomeTold(last.events));
    history.push({ ...last, after: state });
  }
  const moves = history.map((step) => step.move);
  return { setup: record.setup, opening: reader.opening, moves, history, state, problems };
}
