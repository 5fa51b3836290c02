import "./fog.css";
import type { ReactNode } from "react";
import type { SquareName } from "../../chess/index.js";
import type { Geometry } from "./geometry.js";

interface FogProps {
  readonly geometry: Geometry;
  readonly unseen: readonly SquareName[] | undefined;
}

/** Lies over the squares that are out of sight, and under all that is drawn on them. */
export function FogLayer({ geometry, unseen = [] }: FogProps): ReactNode {
  if (unseen.length === 0) return null;
  const outline = unseen
    .filter((square) => !geometry.holes.has(square))
    .map(geometry.cellOf)
    .map(({ x, y }) => `M${x} ${y}h1v1h-1z`)
    .join("");
  return (
    <svg className="fog" viewBox={`0 0 ${geometry.files} ${geometry.ranks}`} aria-hidden="true">
      <path d={outline} />
    </svg>
  );
}
