import type { ChessEvent, Color } from "../../chess/index.js";
import { describeEvents, type LogLine, type Names } from "../../messages/index.js";
import type { GameSource } from "./source.js";

/** What the rules have done since a player at this screen last acted, that move's effects included. */
export interface News {
  /** The step of the history that it starts at. */
  readonly from: number;
  readonly lines: readonly LogLine[];
}

/** False for what the player did themselves, and for what left the game as it was. */
function isSurprise(event: ChessEvent, localSeats: readonly Color[]): boolean {
  switch (event.type) {
    case "rule-expired":
    case "choice-sealed":
    case "chance-rolled":
    case "die-rolled":
    case "game-ended":
    case "card-drawn":
      return false;
    case "rule-activated":
      return !localSeats.includes(event.chooser);
    case "action-taken":
    case "turn-passed":
      return !localSeats.includes(event.player);
    case "choice-resolved": {
      const players = Object.keys(event.answers);
      const isOwn = players.length === 1 && localSeats.some((seat) => seat === players[0]);
      return !isOwn || event.coin !== undefined;
    }
    default:
      return true;
  }
}

/** Null when nothing has happened that needs explaining. */
export function recentNews({ history, localSeats }: GameSource, names: Names): News | null {
  // A spectator never acts, so their news is the latest step's.
  const acted = history.findLastIndex(
    ({ move }) => localSeats.length === 0 || (move && localSeats.includes(move.player)),
  );
  // What the setup did is part of the starting position.
  const start = Math.max(1, acted);
  const told = (events: readonly ChessEvent[]): LogLine[] =>
    describeEvents(events, names).filter((line) => !line.routine);
  const steps = history.slice(start);
  const first = steps.findIndex(
    ({ events }) => told(events.filter((event) => isSurprise(event, localSeats))).length > 0,
  );
  if (first < 0) return null;
  return { from: start + first, lines: steps.slice(first).flatMap(({ events }) => told(events)) };
}
