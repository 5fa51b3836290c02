import "./palette.css";
import { Eraser, Hand, SquareDashed } from "lucide-react";
import type { ReactNode } from "react";
import {
  COLORS,
  type Color,
  type Look,
  type PieceType,
  type SquareName,
} from "../../chess/index.js";
import { capitalize, namesOf, pieceName } from "../../messages/index.js";
import { SparePiece } from "../board/spare-piece.js";
import { PieceLooks } from "../pictures/piece-looks.js";
import type { Kind } from "./edits.js";
import { t } from "./messages.js";
import { isSameTool, type Tools } from "./use-tools.js";

const TOOL_ICONS = [
  ["move", Hand],
  ["erase", Eraser],
  ["hole", SquareDashed],
] as const;

/** Every game's types begin with the usual six. */
const USUAL_COUNT = 6;

interface PaletteProps {
  readonly types: readonly PieceType[];
  readonly tools: Tools;
  readonly look: Look | undefined;
  readonly orientation: Color;
  readonly onDrop: (kind: Kind, square: SquareName) => void;
}

export function Palette({ types, tools, look, orientation, onDrop }: PaletteProps): ReactNode {
  const names = namesOf([], types, look);
  const group = (label: string, members: readonly PieceType[]): ReactNode => (
    <fieldset className="palette-group" aria-label={label}>
      {members.flatMap(({ id: type }) =>
        COLORS.map((color) => (
          <SparePiece
            key={color + type}
            {...{ type, color }}
            pieceTypes={types}
            label={capitalize(pieceName({ type, color }, names))}
            selected={isSameTool(tools.tool, { type, color })}
            onPress={() => tools.pick({ type, color })}
            onDrop={(square) => onDrop({ type, color }, square)}
          />
        )),
      )}
    </fieldset>
  );

  return (
    <div className="palette">
      <PieceLooks look={look} bottom={orientation}>
        {group(t("palette.usual"), types.slice(0, USUAL_COUNT).reverse())}
        {group(t("palette.fairy"), types.slice(USUAL_COUNT))}
      </PieceLooks>
      <fieldset className="palette-tools" aria-label={t("palette.tools")}>
        {TOOL_ICONS.map(([tool, Icon]) => (
          <button
            key={tool}
            type="button"
            className="button"
            aria-pressed={tools.tool === tool}
            onClick={() => tools.pick(tool)}
          >
            <Icon size={16} aria-hidden />
            {t(`tool.${tool}`)}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
