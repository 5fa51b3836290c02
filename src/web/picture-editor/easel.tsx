import { type PointerEvent, type ReactNode, useEffect, useRef } from "react";
import { type Artwork, paint, SIDE, type Stroke } from "./artwork.js";
import { t } from "./messages.js";

type Point = Stroke["points"][number];

interface EaselProps {
  readonly art: Artwork;
  readonly side: number;
  readonly onStart: (point: Point) => void;
  readonly onDrag: (point: Point) => void;
}

function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  return [((clientX - left) * SIDE) / width, ((clientY - top) * SIDE) / width];
}

/** One side's picture. What is drawn on either side appears on both. */
export function Easel({ art, side, onStart, onDrag }: EaselProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context) paint(context, art, side);
  }, [art, side]);
  return (
    <canvas
      ref={canvas}
      width={SIDE}
      height={SIDE}
      role="img"
      aria-label={t("canvas")}
      onPointerDown={(event) => {
        if (!event.isPrimary || event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        onStart(pointOf(event));
      }}
      onPointerMove={(event) => {
        if (event.isPrimary && event.currentTarget.hasPointerCapture(event.pointerId))
          onDrag(pointOf(event));
      }}
    />
  );
}
