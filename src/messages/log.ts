import type { ChessEvent, ChessEventType } from "../chess/types/events.js";
import { eventSentence } from "./event-sentence.js";
import { logText } from "./log-messages.js";
import { capitalize } from "./translator.js";
import { byRule, type Names } from "./wording.js";

export interface LogLine {
  /** A whole sentence, which names the rule responsible. */
  readonly text: string;
  readonly type: ChessEventType;
  readonly rule: string | null;
  /** The move's notation or the next prompt already says this, so a short log may leave it out. */
  readonly routine: boolean;
}

/** Their sentences already hold the rule's name. */
const SELF_NAMING: readonly ChessEventType[] = ["rule-activated", "rule-expired", "game-ended"];

/** Neighbouring events with one key share a sentence. Null for an event that stands alone. */
function runKey(event: ChessEvent): string | null {
  switch (event.type) {
    case "piece-moved":
      return event.cause === "effect" || event.cause === "push" ? event.cause : null;
    case "piece-placed":
    case "piece-spared":
      return "";
    case "piece-destroyed":
      return event.cause;
    case "piece-converted":
    case "piece-recolored":
      return event.to;
    case "marker-spawned":
      return `${event.marker.kind} ${event.marker.label}`;
    case "marker-removed":
      return `${event.marker.kind} ${event.marker.label} ${event.cause}`;
    case "effect-granted":
      return `${event.text} ${event.plies}`;
    case "card-drawn":
    case "card-discarded":
      return event.player;
    case "chance-rolled":
      return `${event.probability} ${event.player}`;
    default:
      return null;
  }
}

function runsOf(events: readonly ChessEvent[]): ChessEvent[][] {
  const runs: ChessEvent[][] = [];
  for (const event of events) {
    const run = runs.at(-1);
    const key = runKey(event);
    const sameSource = run?.[0].type === event.type && run[0].rule === event.rule;
    if (run && sameSource && key !== null && key === runKey(run[0])) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

/** The answer to a proposed move, which the move itself or its refusal follows. */
function isVerdict(
  { answers }: Extract<ChessEvent, { type: "choice-resolved" }>,
  events: readonly ChessEvent[],
): boolean {
  if (Object.values(answers).includes("refuse"))
    return events.some(({ type }) => type === "move-refused");
  const isMove = (event: ChessEvent): boolean =>
    event.type === "piece-dropped" || (event.type === "piece-moved" && event.cause === "move");
  return Object.values(answers).includes("accept") && events.some(isMove);
}

function isRoutine(event: ChessEvent, events: readonly ChessEvent[], names: Names): boolean {
  switch (event.type) {
    case "piece-moved":
      return (event.cause === "move" || event.cause === "castle") && !event.aimedAt;
    case "piece-captured":
    case "piece-promoted":
      return event.rule === undefined;
    case "marker-spawned":
      return names.wall !== undefined && event.marker.label === names.wall;
    case "marker-removed":
      return event.cause === "used";
    case "choice-resolved":
      return event.kind === "card" || isVerdict(event, events);
    case "move-unseen":
      return event.piece === undefined;
    case "piece-dropped":
    case "hand-changed":
    case "choice-requested":
    case "cards-offered":
    case "check-given":
      return true;
    default:
      return false;
  }
}

/** A card that is over at once and did nothing would otherwise look broken. */
function fizzled(event: ChessEvent, events: readonly ChessEvent[]): boolean {
  if (event.type !== "rule-activated" || event.plies !== 0) return false;
  return !events.some((other) => other.rule === event.rule && !SELF_NAMING.includes(other.type));
}

/** Says in words what happened in one move, in order. */
export function describeEvents(events: readonly ChessEvent[], names: Names): LogLine[] {
  const news = events.filter(
    (event) => event.type !== "rule-expired" || !names.actsOnce(event.rule),
  );
  return runsOf(news).flatMap((run) => {
    const event = run[0];
    const rule = event.rule ?? null;
    const sentence = capitalize(eventSentence(run, names));
    const text = SELF_NAMING.includes(event.type) ? sentence : byRule(sentence, rule, names);
    const line = { text, type: event.type, rule, routine: isRoutine(event, events, names) };
    if (!fizzled(event, events)) return [line];
    return [{ ...line, text: `${text} ${capitalize(logText("no-effect"))}` }];
  });
}
