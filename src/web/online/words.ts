import type { Color, Ending, Look, Setup } from "../../chess/index.js";
import { OWN_VARIANT_ID } from "../../designs/variant-file.js";
import { oneLine } from "../../kit/one-line.js";
import { chessText, roomReasonText, sideName } from "../../messages/index.js";
import type {
  Pace,
  RoomEnding,
  RoomOutcome,
  RoomState,
  Step,
  TimeControl,
} from "../../protocol/index.js";
import { USUAL_VARIANT } from "../setup/selection.js";
import { t } from "./messages.js";

const DAY = 86_400;

export function clockText(clock: TimeControl): string {
  return t("clock", { minutes: clock.initial / 60, increment: clock.increment });
}

export function paceText({ clock, daysPerMove }: Pick<Pace, "clock" | "daysPerMove">): string {
  if (clock) return clockText(clock);
  return daysPerMove ? t("pace.days.set", { count: daysPerMove }) : t("pace.none.set");
}

/** A limit in its largest whole unit: "90 seconds", "5 minutes", "7 days". */
export function periodText(seconds: number): string {
  if (seconds % DAY === 0) return t("days", { count: seconds / DAY });
  const isMinutes = seconds > 60 && seconds % 60 === 0;
  return isMinutes ? t("minutes", { count: seconds / 60 }) : t("seconds", { count: seconds });
}

/** "3 days", "2 d 23 h", "1:05:00", "4:59", and with tenths "0:09.4". */
export function timeText(ms: number, withTenths = false): string {
  const seconds = withTenths ? Math.floor(ms / 1000) : Math.ceil(ms / 1000);
  if (seconds >= DAY)
    return t("time.days", {
      days: Math.floor(seconds / DAY),
      hours: Math.floor(seconds / 3600) % 24,
    });
  const two = (count: number): string => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const front = minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes)}` : minutes;
  return `${front}:${two(seconds)}${withTenths ? `.${Math.floor(ms / 100) % 10}` : ""}`;
}

export function gameName(variant: string, layout: string, draft: Setup["draft"] | null): string {
  const cards = typeof draft === "object" && draft?.hold ? t("held") : draft && t("draft");
  const names = [variant !== USUAL_VARIANT.name && variant, layout, cards];
  return [...new Set(names.filter(Boolean))].join(" · ");
}

export function roomTitle({ settings, layout }: RoomState): string {
  if (settings.variant.id === OWN_VARIANT_ID) return settings.variant.name;
  return gameName(settings.variant.name, layout.name, settings.draft);
}

export function playerName({ players, view }: RoomState, color: Color): string {
  return players[color]?.name || sideName(color, view.board.look);
}

export function isRoomEnding(outcome: RoomOutcome): outcome is RoomEnding {
  return "reasonKey" in outcome && outcome.reasonKey.startsWith("room.");
}

/** The game screen knows only the board's endings, of which one brings its own words. */
export function asBoardEnding(ending: RoomEnding, look?: Look): Ending {
  if (ending.kind !== "won") {
    return {
      kind: "drawn",
      reasonKey: "chess.draw.rule",
      reason: roomReasonText(ending.reasonKey),
    };
  }
  const reason = roomReasonText(ending.reasonKey, ending.winner, look);
  return { ...ending, reasonKey: "chess.win.rule", reason };
}

/** "You lost. White ran out of time." */
export function resultFor(
  outcome: Exclude<RoomOutcome, { kind: "playing" }>,
  color: Color,
): string {
  const winner = outcome.kind === "won" ? outcome.winner : undefined;
  const isVoid = outcome.kind === "aborted" || outcome.reasonKey === "chess.draw.interrupted";
  const undecided = isVoid ? t("mine.void") : chessText("chess.result.drawn");
  return chessText("chess.result", {
    result: winner ? t(winner === color ? "mine.won" : "mine.lost") : undecided,
    reason: isRoomEnding(outcome)
      ? roomReasonText(outcome.reasonKey, winner)
      : oneLine(outcome.reason ?? chessText(outcome.reasonKey)),
  });
}

/** What the log says of an answer that its player did not give. */
export function noteOn(step: Partial<Step> | undefined, look?: Look): string | undefined {
  return step?.automatic && step.player
    ? t("automatic", { player: sideName(step.player, look) })
    : undefined;
}
