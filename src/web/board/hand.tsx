import type { ReactNode } from "react";
import type { Color, Look, PieceType, SquareName } from "../../chess/index.js";
import { namesOf, pieceName } from "../../messages/index.js";
import { PieceImage } from "../pictures/piece-image.js";
import { t } from "./messages.js";
import { SparePiece } from "./spare-piece.js";

interface HandProps {
  readonly color: Color;
  readonly counts: Readonly<Record<string, number>>;
  readonly pieceTypes: readonly PieceType[];
  readonly look: Look | undefined;
  /** Types that keep their place while none is held, so that the others never shift. */
  readonly places?: readonly string[];
  readonly selected: string | null;
  readonly disabled: boolean;
  readonly onSelect: (type: string | null) => void;
  readonly onDrop: (type: string, square: SquareName) => void;
}

/** The pieces that one side holds, the most valuable first. */
export function Hand(props: HandProps): ReactNode {
  const { color, counts, pieceTypes, look, places, selected, disabled, onSelect, onDrop } = props;
  const names = namesOf([], pieceTypes, look);
  const shown = pieceTypes
    .filter(({ id }) => counts[id] > 0 || places?.includes(id))
    .sort((one, other) => other.value - one.value);
  return (
    <ul
      className="hand plain-list"
      data-style={look?.board}
      aria-label={t("hand.label", { player: names.side(color) })}
    >
      {shown.map(({ id: type }) => {
        const count = counts[type];
        return count > 0 ? (
          <li key={type}>
            <SparePiece
              {...{ type, color, pieceTypes, count, disabled }}
              label={t("hand.piece", { piece: pieceName({ type, color }, names), count })}
              selected={type === selected}
              onPress={() => onSelect(type === selected ? null : type)}
              onDragStart={() => onSelect(type)}
              onDrop={(square) => onDrop(type, square)}
            />
          </li>
        ) : (
          <li key={type} className="vacant" aria-hidden>
            <PieceImage {...{ type, color, pieceTypes }} />
          </li>
        );
      })}
    </ul>
  );
}
