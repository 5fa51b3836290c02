import type { Color, Ending } from "../../chess/index.js";
import { colorName, roomReasonText } from "../../messages/index.js";
import type { RoomEnding, RoomOutcome, RoomState, TimeControl } from "../../protocol/index.js";
import { USUAL_VARIANT } from "../setup/selection.js";
import { t } from "./messages.js";

export function clockText(clock: TimeControl | null): string {
  if (!clock) return t("clock.none");
  return t("clock", { minutes: clock.initial / 60, increment: clock.increment });
}

/** "1:05:00", "4:59", and with tenths "0:09.4". */
export function timeText(ms: number, withTenths = false): string {
  const seconds = withTenths ? Math.floor(ms / 1000) : Math.ceil(ms / 1000);
  const two = (count: number): string => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const front = minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes)}` : minutes;
  return `${front}:${two(seconds)}${withTenths ? `.${Math.floor(ms / 100) % 10}` : ""}`;
}

export function gameName(variant: string, layout: string, hasDraft: boolean): string {
  const names = [variant !== USUAL_VARIANT.name && variant, layout, hasDraft && t("draft")];
  return [...new Set(names.filter(Boolean))].join(" · ");
}

export function roomTitle({ settings, layout }: RoomState): string {
  return gameName(settings.variant.name, layout.name, settings.draft !== null);
}

export function playerName({ players }: RoomState, color: Color): string {
  return players[color]?.name || colorName(color);
}

export function isRoomEnding(outcome: RoomOutcome): outcome is RoomEnding {
  return "reasonKey" in outcome && outcome.reasonKey.startsWith("room.");
}

/** The game screen knows only the board's endings, of which one brings its own words. */
export function asBoardEnding(ending: RoomEnding): Ending {
  if (ending.kind !== "won") {
    return {
      kind: "drawn",
      reasonKey: "chess.draw.rule",
      reason: roomReasonText(ending.reasonKey),
    };
  }
  const reason = roomReasonText(ending.reasonKey, ending.winner);
  return { ...ending, reasonKey: "chess.win.rule", reason };
}
