import "./promotion.css";
import { type DOMAttributes, type ReactNode, useEffect, useRef } from "react";
import { capitalize, type Names } from "../../messages/index.js";
import type { Geometry } from "../board/geometry.js";
import { PieceImage } from "../pictures/piece-image.js";
import { cssVariables } from "../ui/css-variables.js";
import { t } from "./messages.js";
import { byOutcome, type PieceMove, pieceOn } from "./move-options.js";
import type { GameSource } from "./source.js";

interface PromotionPickerProps {
  readonly game: GameSource;
  readonly names: Names;
  readonly geometry: Geometry;
  /** Moves that differ in what the piece becomes, or in what enters behind it. */
  readonly moves: readonly PieceMove[];
  readonly onPick: (moves: readonly PieceMove[]) => void;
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

/** The piece that a move makes or brings in. Undefined for the move that declines to. */
function gainOf(move: PieceMove): string | undefined {
  return move.type === "drop" ? move.piece : (move.gate ?? move.promotion);
}

/** A column of pieces that hangs from the move's square, the most valuable first. */
export function PromotionPicker(props: PromotionPickerProps): ReactNode {
  const { game, names, geometry, moves, onPick, onCancel } = props;
  const box = useRef<HTMLDivElement>(null);
  const [first] = moves;
  const { to, player } = first;
  const unchanged = (first.type === "move" && pieceOn(game.view, first.from)?.type) || "pawn";
  const worth = ([move]: readonly PieceMove[]): number =>
    game.pieceTypes.find(({ id }) => id === gainOf(move))?.value ?? -1;
  const gates = new Set(
    moves.flatMap((move) => (move.type === "move" && move.gate ? move.from : [])),
  );
  const mayDecline = moves.some((move) => gainOf(move) === undefined);
  const kind = gates.size > 0 ? "gate" : first.type === "drop" ? "side" : "promotion";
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
      aria-label={t(`${kind}.label`)}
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
        {byOutcome(moves)
          .sort((a, b) => worth(b) - worth(a))
          .map((alike) => {
            const [move] = alike;
            const gain = gainOf(move);
            const square = gain && gates.size > 1 && move.type === "move" ? move.from : undefined;
            const name = gain && capitalize(names.pieceType(gain));
            const label = name && square ? t("gate.on", { name, square }) : name;
            return (
              <button
                key={`${gain} ${square}`}
                type="button"
                className="promotion-choice"
                aria-label={label ?? t(kind === "gate" ? "gate.none" : "promotion.none")}
                data-note={gain ? square : t("promotion.no")}
                {...onFreshPress(() => onPick(alike))}
              >
                <PieceImage type={gain ?? unchanged} color={player} pieceTypes={game.pieceTypes} />
              </button>
            );
          })}
      </div>
      {(mayDecline || kind === "side") && (
        <p className="promotion-question" aria-hidden>
          {t(`${kind}.question`)}
        </p>
      )}
      <button
        type="button"
        className="promotion-backdrop"
        aria-label={t(kind === "promotion" ? "promotion.cancel" : "move.cancel")}
        {...onFreshPress(onCancel)}
      />
    </div>
  );
}
