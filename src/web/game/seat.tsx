import type { ReactNode } from "react";
import { type ChessView, type Color, otherColor, type PieceType } from "../../chess/index.js";
import { chessText, counterText } from "../../messages/index.js";
import { Hand } from "../board/hand.js";
import { TINT_COLORS, tintOf } from "../pictures/tints.js";
import { cssVariables } from "../ui/css-variables.js";
import { t } from "./messages.js";
import type { MoveInput } from "./use-move-input.js";

interface SeatProps {
  readonly color: Color;
  readonly name: string;
  readonly view: ChessView;
  readonly pieceTypes: readonly PieceType[];
  /** Null while an earlier position is shown. */
  readonly input: MoveInput | null;
  readonly children?: ReactNode;
}

/** The types in the game that could come to a hand, each on its unpromoted side. */
function capturable({ pieces, hands }: ChessView, types: readonly PieceType[]): string[] {
  const inPlay = [
    ...pieces.filter(({ royal }) => !royal).map(({ type }) => type),
    ...Object.keys({ ...hands?.white, ...hands?.black }),
  ];
  return inPlay.map((type) => types.find(({ id }) => id === type)?.promotedFrom ?? type);
}

/** The bar above or below the board: who plays there, and what they hold. */
export function Seat({ color, name, view, pieceTypes, input, children }: SeatProps): ReactNode {
  const values = new Map(pieceTypes.map(({ id, value }) => [id, value]));
  const material = (side: Color): number =>
    view.pieces
      .filter((piece) => piece.color === side && !piece.royal)
      .reduce((sum, { type }) => sum + (values.get(type) ?? 0), 0);
  const lead =
    view.hands || view.unseen || view.points
      ? 0
      : Math.round(material(color) - material(otherColor(color)));
  const { look } = view.board;
  const acting = view.choice ? view.choice.waitingFor.includes(color) : view.turn === color;
  const active = acting && view.outcome.kind === "playing";
  const canDrop =
    input?.premoves.side === color ||
    input?.moves.some((move) => move.type === "drop" && move.player === color);

  return (
    <div
      className="seat"
      data-color={color}
      style={cssVariables({ "--side": TINT_COLORS[tintOf(color, look)].body })}
      data-active={active || undefined}
    >
      <span className="seat-name">{name}</span>
      {active && <span className="visually-hidden">{t("seat.active")}</span>}
      {lead > 0 && <span className="muted">{t("seat.lead", { lead })}</span>}
      {view.points && (
        <span className="badge">{chessText("chess.points", { points: view.points[color] })}</span>
      )}
      {view.checksLeft && (
        <span className="badge">{t("seat.checks", { count: view.checksLeft[color] })}</span>
      )}
      {view.counters
        .filter(({ owner }) => owner === color)
        .map(({ name: counter, value }) => (
          <span key={counter} className="badge">
            {counterText(counter, value)}
          </span>
        ))}
      <div className="seat-end">
        {view.hands && (
          <Hand
            color={color}
            counts={view.hands[color]}
            pieceTypes={pieceTypes}
            look={look}
            places={look?.tiles === "wedges" ? capturable(view, pieceTypes) : undefined}
            selected={(canDrop && input?.drop) || null}
            disabled={!canDrop}
            onSelect={(type) => input?.pickFromHand(type)}
            onDrop={(type, square) => input?.dropFromHand(type, square)}
          />
        )}
        {children}
      </div>
    </div>
  );
}
