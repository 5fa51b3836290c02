import "./own-piece.css";
import type { ReactNode } from "react";
import type { Color } from "../../chess/index.js";
import { isPair } from "../../chess/rules/language/pictures.js";

interface OwnPieceProps {
  readonly picture: string;
  readonly color: Color;
}

/** Its own side's half of a pair. A single picture stands on a disc, whose colour tells the side. */
export function OwnPiece({ picture, color }: OwnPieceProps): ReactNode {
  return (
    <span className="piece-image own-piece" data-side={color} data-pair={isPair(picture)}>
      <img src={picture} alt="" draggable={false} />
    </span>
  );
}
