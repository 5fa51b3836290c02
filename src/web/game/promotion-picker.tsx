import "./promotion.css";
import { type DOMAttributes, type ReactNode, useEffect, useRef } from "react";
import type { BoardMove } from "../../chess/index.js";
import { capitalize, type Names } from "../../messages/index.js";
import type { Geometry } from "../board/geometry.js";
import { PieceImage } from "../pictures/piece-image.js";
import { cssVariables } from "../ui/css-variables.js";
import { t } from "./messages.js";
import type { GameSource } from "./source.js";

interface PromotionPickerProps {
  readonly game: GameSource;
  readonly names: Names;
  readonly geometry: Geometry;
  /** Moves that differ only in what the piece becomes. */
  readonly moves: readonly BoardMove[];
  readonly onCancel: () => void;
}

/** The tap that opened the picker ends as a click on it, so only a new press or a key counts. */
function onFreshPress(action: () => void): DOMAttributes<HTMLButtonElement> {
  return {
    onPointerDown: action,
    onClick(event) {
      if (event.detail === 0) action();
    },
  };
}

/** A column of pieces that hangs from the promotion square, the most valuable first. */
export function PromotionPicker(props: PromotionPickerProps): ReactNode {
  const { game, names, geometry, moves, onCancel } = props;
  const box = useRef<HTMLDivElement>(null);
  const { from, to, player } = moves[0];
  const unchanged = game.view.pieces.find(({ square }) => square === from)?.type ?? "pawn";
  const worth = (move: BoardMove): number =>
    game.pieceTypes.find(({ id }) => id === move.promotion)?.value ?? 0;
  const { x, y } = geometry.cellOf(to);

  useEffect(() => {
    const board = box.current?.parentElement;
    box.current?.querySelector("button")?.focus();
    return () => board?.querySelector<HTMLElement>(`[data-square="${to}"]`)?.focus();
  }, [to]);

  return (
    <div
      ref={box}
      className="promotion"
      role="dialog"
      aria-label={t("promotion.label")}
      data-upward={y >= geometry.ranks / 2 || undefined}
      data-leftward={x >= geometry.files / 2 || undefined}
      style={cssVariables({ "--x": x, "--y": y })}
      onKeyDown={(event) => {
        if (event.key === "Escape") onCancel();
        const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
        if (!step) return;
        event.preventDefault();
        const choices = [...event.currentTarget.querySelectorAll<HTMLElement>(".promotion-choice")];
        const at = choices.findIndex((choice) => choice.matches(":focus"));
        choices.at((at + step) % choices.length)?.focus();
      }}
    >
      <div className="promotion-choices">
        {moves
          .toSorted((a, b) => worth(b) - worth(a))
          .map((move) => {
            const type = move.promotion ?? unchanged;
            return (
              <button
                key={type}
                type="button"
                className="promotion-choice"
                aria-label={capitalize(names.pieceType(type))}
                {...onFreshPress(() => game.play(move))}
              >
                <PieceImage type={type} color={player} pieceTypes={game.pieceTypes} />
              </button>
            );
          })}
      </div>
      <button
        type="button"
        className="promotion-backdrop"
        aria-label={t("promotion.cancel")}
        {...onFreshPress(onCancel)}
      />
    </div>
  );
}
