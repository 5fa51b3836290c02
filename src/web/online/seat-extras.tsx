import type { ReactNode } from "react";
import type { Color } from "../../chess/index.js";
import { colorName } from "../../messages/index.js";
import type { RoomState } from "../../protocol/index.js";
import { useSound } from "../sound/use-sound.js";
import { t } from "./messages.js";
import { useElapsed } from "./use-elapsed.js";
import { timeText } from "./words.js";

const LOW_MS = 10_000;

interface SeatExtrasProps {
  readonly room: RoomState;
  readonly heardAt: number;
  readonly color: Color;
}

/** A player's clock, and a sign when they are away. */
export function SeatExtras({ room, heardAt, color }: SeatExtrasProps): ReactNode {
  const { clocks, players, phase } = room;
  const isRunning = clocks?.running.includes(color) ?? false;
  const elapsed = useElapsed(heardAt, isRunning, 100);
  const left = Math.max(0, (clocks?.[color] ?? 0) - elapsed);
  const isLow = left < LOW_MS;
  useSound(isLow, isLow && color === room.color ? ["hurry"] : []);
  return (
    <>
      {phase === "playing" && !players[color]?.connected && (
        <span className="badge away">{t("away")}</span>
      )}
      {clocks && (
        <span
          className="clock"
          role="timer"
          aria-label={t("clock.label", { color: colorName(color) })}
          data-running={isRunning || undefined}
          data-low={isLow || undefined}
        >
          {timeText(left, isLow)}
        </span>
      )}
    </>
  );
}
