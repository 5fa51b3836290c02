import "./spare-piece.css";
import { type PointerEvent, type ReactNode, useRef, useState } from "react";
import { createPortal } from "react-dom";
import type { Color, SquareName } from "../../chess/index.js";
import { PieceImage, type PieceLook } from "../pictures/piece-image.js";
import { DRAG_THRESHOLD_PX, squareOfElement } from "./use-board-input.js";

interface SparePieceProps {
  readonly type: string;
  readonly color: Color;
  readonly pieceTypes?: readonly PieceLook[];
  readonly label: string;
  readonly count?: number;
  readonly selected: boolean;
  readonly disabled?: boolean;
  /** A click or a key. */
  readonly onPress: () => void;
  readonly onDragStart?: () => void;
  readonly onDrop: (square: SquareName) => void;
}

type Point = { readonly left: number; readonly top: number };
const pointOf = (event: PointerEvent): Point => ({ left: event.clientX, top: event.clientY });

/** A piece beside the board, in a hand or a palette, to press or to drag onto a square. */
export function SparePiece(props: SparePieceProps): ReactNode {
  const { type, color, pieceTypes, disabled } = props;
  const start = useRef<Point | null>(null);
  const wasDragged = useRef(false);
  const [held, setHeld] = useState<Point | null>(null);
  const image = <PieceImage type={type} color={color} pieceTypes={pieceTypes} />;

  function follow(event: PointerEvent): void {
    if (!start.current) return;
    const point = pointOf(event);
    const strayed = Math.hypot(point.left - start.current.left, point.top - start.current.top);
    if (!held && strayed < DRAG_THRESHOLD_PX) return;
    if (!held) props.onDragStart?.();
    wasDragged.current = true;
    setHeld(point);
  }

  function letGo(): void {
    start.current = null;
    setHeld(null);
  }

  return (
    <button
      type="button"
      className="spare-piece"
      aria-label={props.label}
      title={props.label}
      aria-pressed={props.selected}
      disabled={disabled}
      data-count={props.count}
      onPointerDown={(event) => {
        if (disabled || event.button !== 0) return;
        start.current = pointOf(event);
        wasDragged.current = false;
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={follow}
      onPointerCancel={letGo}
      onPointerUp={(event) => {
        const square = squareOfElement(document.elementFromPoint(event.clientX, event.clientY));
        if (held && square) props.onDrop(square);
        letGo();
      }}
      onClick={(event) => {
        if (event.detail === 0 || !wasDragged.current) props.onPress();
      }}
    >
      {image}
      {held &&
        createPortal(
          <span className="held-piece" style={held}>
            {image}
          </span>,
          // A modal dialog lies over everything that is not inside it.
          document.querySelector("dialog[open]") ?? document.body,
        )}
    </button>
  );
}
