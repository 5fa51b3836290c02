import type { ReactNode } from "react";
import type { SquareName } from "../../chess/index.js";
import { capitalize, chessText, markerName, type Names, pieceName } from "../../messages/index.js";
import { isFigure } from "../pictures/piece-sets.js";
import { cssVariables } from "../ui/css-variables.js";
import { markerFacts, pieceFacts } from "./describe.js";
import type { Geometry } from "./geometry.js";
import type { Position } from "./types.js";

interface TooltipProps {
  readonly position: Position;
  readonly geometry: Geometry;
  readonly names: Names;
  readonly square: SquareName;
}

const factLine = (facts: readonly string[]): string => capitalize(facts.join(" · "));

/** Explains a square's markers, and whatever is unusual about its piece. */
export function Tooltip({ position, geometry, names, square }: TooltipProps): ReactNode {
  // A figure is handled at every move, and a finger would leave its tooltip over the board.
  const markers =
    position.markers?.filter((marker) => marker.square === square && !isFigure(marker.picture)) ??
    [];
  const piece = position.pieces.find((each) => each.square === square);
  const facts = piece ? pieceFacts(piece, names) : [];
  if (markers.length === 0 && facts.length === 0) return null;

  const { x, y } = geometry.cellOf(square);
  return (
    <div
      className="board-tooltip"
      role="tooltip"
      data-below={y < geometry.ranks / 3 || undefined}
      style={cssVariables({ "--x": x, "--y": y })}
    >
      {piece && facts.length > 0 && (
        <p>
          <strong>{capitalize(pieceName(piece, names))}</strong>
          <small>{factLine(facts)}</small>
        </p>
      )}
      {markers.map((marker) => (
        <p key={marker.id}>
          <strong>{markerName(marker)}</strong>
          {!marker.inert && chessText(`chess.marker.${marker.kind}.meaning`)}
          <small>{factLine(markerFacts(marker, names))}</small>
        </p>
      ))}
    </div>
  );
}
