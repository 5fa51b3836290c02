import type { ReactNode } from "react";
import type { ChessView, SquareName } from "../../chess/index.js";
import type { Diagram, DiagramMove } from "../../chess/view/movement-diagrams.js";
import type { PieceGuide } from "../../chess/view/piece-guides.js";
import { listText } from "../../messages/index.js";
import { MiniBoard } from "../board/board.js";
import { type Cell, geometryOf } from "../board/geometry.js";
import { t } from "./messages.js";

const DIAMOND = <path d="M0-.38L.38 0L0 .38L-.38 0z" />;

/** Each is drawn round the origin, on a square of 1. */
const SIGNS = {
  both: <circle r="0.2" />,
  move: <circle r="0.16" />,
  capture: <path d="M-.19-.19l.38.38M.19-.19l-.38.38" />,
  hop: DIAMOND,
  "hop-move": DIAMOND,
  "hop-capture": DIAMOND,
  initial: <circle r="0.34" />,
  path: <path d="M-.45 0h.9" />,
};
type Sign = keyof typeof SIGNS;

/** For all the ways to one square. */
function signsOf(ways: readonly DiagramMove[]): Sign[] {
  const direct = ways.filter(({ hops }) => !hops);
  const [moves, captures] = [direct.some((way) => way.moves), direct.some((way) => way.captures)];
  const hopMoves = !moves && ways.some((way) => way.moves);
  const hopCaptures = !captures && ways.some((way) => way.captures);
  const applies: readonly (readonly [Sign, boolean])[] = [
    ["both", moves && captures],
    ["move", moves && !captures],
    ["capture", captures && !moves],
    ["hop", hopMoves && hopCaptures],
    ["hop-move", hopMoves && !hopCaptures],
    ["hop-capture", hopCaptures && !hopMoves],
    ["initial", ways.every(({ initial }) => initial)],
  ];
  return applies.flatMap(([sign, holds]) => (holds ? sign : []));
}

function targetsOf({ moves }: Diagram): [SquareName, Sign[]][] {
  return [...new Set(moves.map(({ to }) => to))].map((square) => [
    square,
    signsOf(moves.filter(({ to }) => to === square)),
  ]);
}

const blockable = ({ moves }: Diagram): DiagramMove[] =>
  moves.filter(({ path, hops }) => path.length > 0 && !hops);

/** A way across a joined edge is lifted there, and not drawn back over the board. */
function line(cells: readonly Cell[], files: number): string {
  return cells
    .map(({ x, y }, at) => {
      const jumps = at === 0 || Math.abs(x - cells[at - 1].x) > Math.max(3, files / 2);
      return `${jumps ? "M" : "L"}${x + 0.5} ${y + 0.5}`;
    })
    .join("");
}

interface MovementDiagramProps {
  readonly board: ChessView["board"];
  readonly guide: PieceGuide;
  readonly diagram: Diagram;
}

/** One piece on the game's own board, seen from its side. */
export function MovementDiagram({ board, guide, diagram }: MovementDiagramProps): ReactNode {
  const { type, color, region } = guide;
  const { from } = diagram;
  const { cellOf, files, ranks } = geometryOf(board, color);
  const targets = targetsOf(diagram);
  const squares = listText(targets.map(([square]) => square));
  const ways = blockable(diagram).map(({ path, to }) =>
    line([from, ...path, to].map(cellOf), files),
  );
  return (
    <MiniBoard
      shape={board}
      orientation={color}
      pieces={[{ id: 0, type: type.id, color, square: from }]}
      pieceTypes={[type]}
      label={t(targets.length > 0 ? "piece.diagram" : "piece.stuck", { from, squares })}
    >
      <svg className="signs" viewBox={`0 0 ${files} ${ranks}`} aria-hidden="true">
        <path
          className="region"
          d={region
            ?.map(cellOf)
            .map(({ x, y }) => `M${x} ${y}h1v1h-1z`)
            .join("")}
        />
        <path data-sign="path" d={ways.join("")} />
        {targets.flatMap(([square, signs]) => {
          const { x, y } = cellOf(square);
          return signs.map((sign) => (
            <g key={square + sign} data-sign={sign} transform={`translate(${x + 0.5} ${y + 0.5})`}>
              {SIGNS[sign]}
            </g>
          ));
        })}
      </svg>
    </MiniBoard>
  );
}

/** Only the signs that these diagrams use. */
export function Legend({ diagrams }: { readonly diagrams: readonly Diagram[] }): ReactNode {
  const used = new Set(diagrams.flatMap(targetsOf).flatMap(([, signs]) => signs));
  if (diagrams.some((diagram) => blockable(diagram).length > 0)) used.add("path");
  return (
    <ul className="plain-list legend" aria-label={t("legend")}>
      {(Object.keys(SIGNS) as Sign[])
        .filter((sign) => used.has(sign))
        .map((sign) => (
          <li key={sign}>
            <svg viewBox="-.5 -.5 1 1" aria-hidden="true">
              <g data-sign={sign}>{SIGNS[sign]}</g>
            </svg>
            {t(`sign.${sign}`)}
          </li>
        ))}
    </ul>
  );
}
