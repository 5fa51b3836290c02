import type { ReactNode } from "react";
import type { Names } from "../../messages/index.js";
import { t } from "./messages.js";
import type { MoveInput } from "./use-move-input.js";

interface MoveNoteProps {
  readonly names: Names;
  readonly input: MoveInput;
}

/** The rest of a move that has been begun, where the board alone would not suggest it. */
export function MoveNote({ names, input }: MoveNoteProps): ReactNode {
  const { walls, square, board } = input;
  if (walls) {
    return (
      <div className="premove-note" role="status">
        <strong>{t("wall.place", { wall: names.wall?.toLowerCase() ?? "" })}</strong>
        <button type="button" className="button" onClick={input.cancel}>
          {t("wall.cancel")}
        </button>
      </div>
    );
  }
  if (!square || !board.destinations?.includes(square)) return null;
  return (
    <div className="premove-note">
      <span>{t("promotion.may-stay")}</span>
      <button type="button" className="button" onClick={() => board.onPress?.(square)}>
        {t("promotion.here", { square })}
      </button>
    </div>
  );
}
