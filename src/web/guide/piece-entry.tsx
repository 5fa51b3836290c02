import type { ReactNode } from "react";
import type { ChessView } from "../../chess/index.js";
import { sayBetza } from "../../chess/rules/authoring.js";
import type { PieceGuide } from "../../chess/view/piece-guides.js";
import type { Names } from "../../messages/index.js";
import { PieceImage } from "../pictures/piece-image.js";
import { PieceLooks } from "../pictures/piece-looks.js";
import { t } from "./messages.js";
import { MovementDiagram } from "./movement-diagram.js";

const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

interface PieceEntryProps {
  readonly guide: PieceGuide;
  readonly board: ChessView["board"];
  readonly names: Names;
}

export function PieceEntry({ guide, board, names }: PieceEntryProps): ReactNode {
  const { type, color, isShared, betza, localBetza, region, promotions, diagrams } = guide;
  const sentences = [
    betza && t("piece.moves", { moves: sayBetza(betza) }),
    localBetza && t("piece.local", { moves: sayBetza(localBetza) }),
    region && t("piece.region"),
    promotions.length > 0 &&
      t("piece.promotes", { types: either.format(promotions.map(names.pieceType)) }),
  ];
  return (
    <li className="piece-entry panel">
      <div className="piece-entry-head">
        <PieceLooks look={board.look}>
          {(isShared ? (["white", "black"] as const) : [color]).map((side) => (
            <span key={side} className="piece-sample">
              <PieceImage type={type.id} color={side} pieceTypes={[type]} />
            </span>
          ))}
        </PieceLooks>
        <strong>{type.name}</strong>
        <span className="badge">{type.otherLetter ?? type.letter}</span>
        {!isShared && (
          <small className="muted">{t("piece.side", { side: names.side(color) })}</small>
        )}
      </div>
      <div className="piece-diagrams">
        {diagrams.map((diagram) => (
          <MovementDiagram key={diagram.from} {...{ board, guide, diagram }} />
        ))}
      </div>
      <p>{sentences.filter(Boolean).join(" ")}</p>
    </li>
  );
}
