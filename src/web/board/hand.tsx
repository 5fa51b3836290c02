import type { ReactNode } from "react";
import type { Color, SquareName } from "../../chess/index.js";
import { colorName, namesOf, pieceName } from "../../messages/index.js";
import type { PieceLook } from "../pictures/piece-image.js";
import { t } from "./messages.js";
import { SparePiece } from "./spare-piece.js";

interface HandProps {
  readonly color: Color;
  readonly counts: Readonly<Record<string, number>>;
  readonly pieceTypes: readonly PieceLook[];
  readonly selected: string | null;
  readonly disabled: boolean;
  readonly onSelect: (type: string | null) => void;
  readonly onDrop: (type: string, square: SquareName) => void;
}

/** The pieces that one side may drop. */
export function Hand(props: HandProps): ReactNode {
  const { color, counts, pieceTypes, selected, disabled, onSelect, onDrop } = props;
  const names = namesOf([], pieceTypes);
  return (
    <ul className="hand plain-list" aria-label={t("hand.label", { player: colorName(color) })}>
      {Object.entries(counts)
        .filter(([, count]) => count > 0)
        .map(([type, count]) => (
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
        ))}
    </ul>
  );
}
