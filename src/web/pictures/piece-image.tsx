import { pieceImages } from "virtual:pictures";
import { type ReactNode, useContext } from "react";
import type { Color, PieceType, Tint } from "../../chess/index.js";
import { isOwnPicture } from "../../chess/rules/language/pictures.js";
import { cssVariables } from "../ui/css-variables.js";
import { useSwitch } from "../ui/stored-switch.js";
import { SPINDLY_ICONS } from "./icon-names.js";
import { OwnPiece } from "./own-piece.js";
import { Picture } from "./picture.js";
import { internationalPieces, PieceSetting } from "./piece-looks.js";
import { isFigure, SET_PIECES, SILHOUETTES } from "./piece-sets.js";
import { characterHref, hasPicture, pictureHref } from "./sprites.js";
import { TilePiece } from "./tile-piece.js";
import { TINT_COLORS, tintOf } from "./tints.js";

export type PieceLook = Pick<PieceType, "id" | "name" | "letter" | "picture"> & {
  readonly promotedFrom?: string;
};

interface PieceImageProps {
  readonly type: string;
  readonly color: Color;
  /** Needed for any type beyond the usual six. */
  readonly pieceTypes?: readonly PieceLook[];
}

interface FigureProps {
  readonly picture: string;
  readonly letter: string;
  readonly tint: Tint;
}

/** One of the usual drawings, else a figure or an icon, else the piece's letter. */
function Figure({ picture, letter, tint }: FigureProps): ReactNode {
  const shade = tint === "black" ? "black" : "white";
  const { body } = TINT_COLORS[tint];
  const drawing = pieceImages[`${shade}-${picture}`];
  if (drawing) {
    const src =
      tint === shade ? drawing : drawing.replaceAll("%23ffffff", encodeURIComponent(body));
    return <img className="piece-image" src={src} alt="" draggable={false} />;
  }
  return (
    <span
      className={`piece-image ${isFigure(picture) ? "carved" : "fairy"} ${shade}`}
      style={cssVariables({ "--body": body })}
      data-spindly={SPINDLY_ICONS.includes(picture) || undefined}
      aria-hidden="true"
    >
      {hasPicture(picture) ? (
        <Picture name={picture} />
      ) : (
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <circle cx="20" cy="20" r="18" />
          <text x="20" y="28">
            {letter}
          </text>
        </svg>
      )}
    </span>
  );
}

/** Fills its parent with a piece, in the look of the game around it and the set that the player likes. */
export function PieceImage({ type, color, pieceTypes }: PieceImageProps): ReactNode {
  const { look } = useContext(PieceSetting);
  const isInternational = useSwitch(internationalPieces);
  const known = pieceTypes?.find(({ id }) => id === type);
  const named = known?.picture ?? type;
  if (isOwnPicture(named)) return <OwnPiece picture={named} color={color} />;

  const letter = known?.letter ?? type.charAt(0).toUpperCase();
  const ofSet = SET_PIECES.get(named);
  const tile = ofSet?.tile ?? look?.tiles;
  const picture = ofSet && (isInternational || tile) ? ofSet.international : named;
  if (!tile) return <Figure {...{ picture, letter }} tint={tintOf(color, look)} />;

  const character = !isInternational && ofSet?.characters?.at(color === "white" ? 0 : -1);
  const icon = SILHOUETTES.get(picture) ?? picture;
  const iconHref = hasPicture(icon) ? pictureHref(icon) : undefined;
  return (
    <TilePiece
      {...{ tile, color, letter }}
      face={character ? characterHref(character) : iconHref}
      size={ofSet?.size}
      promoted={ofSet?.promoted || known?.promotedFrom !== undefined}
    />
  );
}
