import { pieceImages } from "virtual:pictures";
import type { ReactNode } from "react";
import type { Color, PieceType } from "../../chess/index.js";
import { isOwnPicture } from "../../chess/rules/language/pictures.js";
import { SPINDLY_ICONS } from "./icon-names.js";
import { OwnPiece } from "./own-piece.js";
import { hasPicture, Picture } from "./picture.js";

export type PieceLook = Pick<PieceType, "id" | "name" | "letter" | "picture">;

interface PieceImageProps {
  readonly type: string;
  readonly color: Color;
  /** Needed for any type beyond the usual six. */
  readonly pieceTypes?: readonly PieceLook[];
}

/** Fills its parent: one of the usual drawings, else an icon, else the piece's letter. */
export function PieceImage({ type, color, pieceTypes }: PieceImageProps): ReactNode {
  const look = pieceTypes?.find(({ id }) => id === type);
  const picture = look?.picture ?? type;
  if (isOwnPicture(picture)) return <OwnPiece picture={picture} color={color} />;
  const drawing = pieceImages[`${color}-${picture}`];
  if (drawing) return <img className="piece-image" src={drawing} alt="" draggable={false} />;
  return (
    <span
      className={`piece-image fairy ${color}`}
      data-spindly={SPINDLY_ICONS.includes(picture) || undefined}
      aria-hidden="true"
    >
      {hasPicture(picture) ? (
        <Picture name={picture} />
      ) : (
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <circle cx="20" cy="20" r="18" />
          <text x="20" y="28">
            {look?.letter ?? type.charAt(0).toUpperCase()}
          </text>
        </svg>
      )}
    </span>
  );
}
