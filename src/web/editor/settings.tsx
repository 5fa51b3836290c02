import type { ReactNode } from "react";
import { COLORS, type Look, type PieceType } from "../../chess/index.js";
import { sideName } from "../../messages/index.js";
import { BOARD_SIDES, type Sketch, wingsOf } from "../setup/sketch.js";
import { resized, withCastling, withTurn } from "./edits.js";
import { t } from "./messages.js";

const SIDE_LENGTHS = Array.from(
  { length: BOARD_SIDES.max - BOARD_SIDES.min + 1 },
  (_, index) => BOARD_SIDES.min + index,
);

interface SettingsProps {
  readonly sketch: Sketch;
  readonly types: readonly PieceType[];
  readonly look: Look | undefined;
  /** For a change to the board, after which the rights are looked at again. */
  readonly onEdit: (sketch: Sketch) => void;
  readonly onSet: (sketch: Sketch) => void;
}

/** The board's size, the side to move, and castling. */
export function Settings({ sketch, types, look, onEdit, onSet }: SettingsProps): ReactNode {
  const { board } = sketch;
  const size = (side: "files" | "ranks"): ReactNode => (
    <label className="field">
      {t(`board.${side}`)}
      <select
        className="input"
        value={board[side]}
        onChange={({ currentTarget }) => {
          const next = { ...board, [side]: Number(currentTarget.value) };
          onEdit(resized(sketch, next.files, next.ranks));
        }}
      >
        {SIDE_LENGTHS.map((length) => (
          <option key={length}>{length}</option>
        ))}
      </select>
    </label>
  );

  return (
    <>
      <div className="editor-sizes">
        {size("files")}
        {size("ranks")}
        <label className="field">
          {t("turn")}
          <select
            className="input"
            value={sketch.turn}
            onChange={(event) => onSet(withTurn(sketch, COLORS[event.currentTarget.selectedIndex]))}
          >
            {COLORS.map((color) => (
              <option key={color} value={color}>
                {sideName(color, look)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <fieldset className="editor-castling">
        <legend>{t("castling")}</legend>
        {wingsOf(sketch, types).map((wing) => (
          <label key={wing.color + wing.side} className="row">
            <input
              type="checkbox"
              disabled={wing.rooks.length === 0}
              checked={wing.rooks.some((rook) => sketch.castling.includes(rook))}
              onChange={(event) => onSet(withCastling(sketch, wing, event.currentTarget.checked))}
            />
            {t(`castling.${wing.side}`, { player: sideName(wing.color, look) })}
          </label>
        ))}
      </fieldset>
    </>
  );
}
