import type { ChessEvent, ChessOutcome, Color } from "../../chess/index.js";
import type { Cue } from "../sound/tunes.js";

const MOST_CUES = 4;

function cueOf(event: ChessEvent): Cue | null {
  switch (event.type) {
    case "piece-moved":
      return event.cause === "effect" || event.cause === "portal" ? "magic" : "move";
    case "piece-dropped":
    case "turn-passed":
    case "action-taken":
    case "choice-sealed":
    case "move-unseen":
      return "move";
    case "piece-captured":
    case "piece-damaged":
    case "piece-lost":
      return "capture";
    case "piece-destroyed":
      return "blast";
    case "capture-cancelled":
    case "piece-spared":
      return "shield";
    case "piece-placed":
    case "piece-promoted":
    case "piece-converted":
    case "piece-recolored":
    case "crown-moved":
    case "marker-spawned":
    case "rule-activated":
    case "effect-granted":
    case "revealed":
      return "magic";
    case "die-rolled":
    case "cards-offered":
    case "choice-requested":
    case "card-drawn":
      return "card";
    case "move-refused":
      return "refusal";
    case "check-given":
      return "check";
    default:
      return null;
  }
}

/** Each kind of thing that happened is heard once. The first and the last are never left out. */
export function cuesOf(events: readonly ChessEvent[]): Cue[] {
  const all = new Set(events.flatMap((event) => cueOf(event) ?? []));
  if (all.has("capture")) all.delete("move");
  return [...all].toSpliced(MOST_CUES - 1, all.size - MOST_CUES);
}

/** A win is a defeat only at a screen where the winner does not sit and the loser does. */
export function endingCues(outcome: ChessOutcome, localSeats: readonly Color[]): Cue[] {
  if (outcome.kind === "playing") return [];
  if (outcome.kind !== "won") return ["draw"];
  return localSeats.length > 0 && !localSeats.includes(outcome.winner) ? ["defeat"] : ["victory"];
}
