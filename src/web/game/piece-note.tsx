import type { ReactNode } from "react";
import type { ChessView, PieceType } from "../../chess/index.js";
import { movementText } from "../board/describe.js";
import type { Highlights } from "../board/types.js";
import { t } from "./messages.js";

interface PieceNoteProps {
  readonly view: ChessView;
  readonly pieceTypes: readonly PieceType[];
  readonly board: Highlights;
}

/** What the dots on the board cannot say about the selected piece. */
export function PieceNote({ view, pieceTypes, board }: PieceNoteProps): ReactNode {
  const piece = view.pieces.find(({ square }) => square === board.selected);
  const type = pieceTypes.find(({ id }) => id === piece?.type);
  const sentences = [type && movementText(type), board.reach?.length === 0 && t("piece.stuck")];
  const text = sentences.filter(Boolean).join(" ");
  return (
    <div className="piece-note" aria-live="polite">
      {text && <p>{text}</p>}
    </div>
  );
}
