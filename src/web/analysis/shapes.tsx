import "./shapes.css";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { SquareName } from "../../chess/index.js";
import { SHAPE_COLORS, type Shape, shapesIn, withShapes } from "../../chess/record/comments.js";
import type { Geometry } from "../board/geometry.js";
import { ArrowLayer } from "../board/layers.js";
import type { BoardInput, Highlights } from "../board/types.js";
import type { Desk } from "./use-desk.js";

const RIGHT_BUTTON = 2;

/** The same shape again removes it, and the same squares in another colour recolour it. */
function draw({ remarks, remark }: Desk, shape: Shape): void {
  const shapes = shapesIn(remarks.comments);
  const there = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
  const others = shapes.filter((one) => one !== there);
  const next = there?.color === shape.color ? others : [...others, shape];
  remark({ comments: withShapes(remarks.comments, next) });
}

/** The board's input while a pen is picked up, for a finger or the keyboard. */
export function usePen(
  desk: Desk,
  color: Shape["color"] | null,
): (BoardInput & Highlights) | undefined {
  const [from, setFrom] = useState<SquareName | null>(null);
  if (!color && from) setFrom(null);
  if (!color) return undefined;
  function onPress(to: SquareName): void {
    if (color && from) draw(desk, { color, from, to });
    setFrom(from ? null : to);
  }
  return { selected: from, onPress, onCancel: () => setFrom(null) };
}

/** As on lichess: Shift or Ctrl for red, Alt for blue, and both for yellow. */
function colorOf(event: PointerEvent): Shape["color"] {
  const [red, blue] = [event.shiftKey || event.ctrlKey, event.altKey || event.metaKey];
  return SHAPE_COLORS[Number(red) + 2 * Number(blue)];
}

interface ShapeLayerProps {
  readonly desk: Desk;
  readonly geometry: Geometry;
}

/** A position's arrows and circles. It lies on the board, and a drag with the right button draws more. */
export function ShapeLayer({ desk, geometry }: ShapeLayerProps): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<Shape | null>(null);

  const onPointer = useEffectEvent((event: PointerEvent, board: HTMLElement) => {
    const box = board.getBoundingClientRect();
    const to = geometry.squareAt({
      x: ((event.clientX - box.left) / box.width) * geometry.files,
      y: ((event.clientY - box.top) / box.height) * geometry.ranks,
    });
    if (event.type === "pointerdown" && event.button === RIGHT_BUTTON && to) {
      board.setPointerCapture(event.pointerId);
      setDrawn({ color: colorOf(event), from: to, to });
    } else if (event.type === "pointermove" && drawn && to && to !== drawn.to)
      setDrawn({ ...drawn, to });
    else if (event.type === "pointerup") {
      if (drawn && to) draw(desk, { ...drawn, to });
      setDrawn(null);
      // After a move with the mouse, the arrow keys should step through the game and not over the squares.
      board.querySelector<HTMLElement>("[data-square]:focus")?.blur();
    }
  });
  useEffect(() => {
    const board = layer.current?.parentElement;
    const shown = new AbortController();
    for (const type of ["pointerdown", "pointermove", "pointerup"] as const)
      board?.addEventListener(type, (event) => onPointer(event, board), shown);
    return () => shown.abort();
  }, []);

  const isOnBoard = (square: SquareName): boolean =>
    geometry.squareAt(geometry.cellOf(square)) === square;
  const shapes = [...shapesIn(desk.remarks.comments), ...(drawn ? [drawn] : [])].filter(
    ({ from, to }) => isOnBoard(from) && isOnBoard(to),
  );
  return (
    <div ref={layer} className="shapes" aria-hidden="true">
      {shapes.map(({ color, from, to }, at) => {
        const { x, y } = geometry.cellOf(from);
        return (
          <span key={at} data-ink={color} data-shape={from === to ? from : from + to}>
            {from === to ? (
              <svg viewBox={`0 0 ${geometry.files} ${geometry.ranks}`} aria-hidden="true">
                <circle cx={x + 0.5} cy={y + 0.5} r={0.45} />
              </svg>
            ) : (
              <ArrowLayer geometry={geometry} arrows={[{ from, to }]} />
            )}
          </span>
        );
      })}
    </div>
  );
}
