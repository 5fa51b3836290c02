import type { ReactNode } from "react";
import type { Color } from "../../chess/index.js";
import { sideName } from "../../messages/index.js";
import type { RoomState } from "../../protocol/index.js";
import { useSound } from "../sound/use-sound.js";
import { t } from "./messages.js";
import { type Heard, useElapsed } from "./use-elapsed.js";
import { timeText } from "./words.js";

const LOW_MS = 10_000;

interface SeatExtrasProps {
  readonly room: RoomState;
  readonly heard: Heard;
  readonly color: Color;
}

/** A player's clock, and a sign when they are away. */
export function SeatExtras({ room, heard, color }: SeatExtrasProps): ReactNode {
  const { clocks, players, phase, settings } = room;
  const isRunning = clocks?.running.includes(color) ?? false;
  const elapsed = useElapsed(heard, isRunning, settings.clock ? 100 : 1000);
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
          aria-label={t("clock.label", { color: sideName(color, room.view.board.look) })}
          data-running={(isRunning && heard.stoppedAt === null) || undefined}
          data-low={isLow || undefined}
        >
          {timeText(left, isLow)}
        </span>
      )}
    </>
  );
}
