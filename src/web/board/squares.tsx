import type { ReactNode } from "react";
import type { SquareName } from "../../chess/index.js";
import { markerName, type Names, pieceName } from "../../messages/index.js";
import { markerFacts, pieceFacts } from "./describe.js";
import { fileOf, type Geometry, isDark, rankOf } from "./geometry.js";
import { t } from "./messages.js";
import type { BoardProps } from "./types.js";

interface SquaresProps {
  readonly board: BoardProps;
  readonly geometry: Geometry;
  readonly names: Names;
  /** The one square that Tab stops at. */
  readonly cursor: SquareName;
  readonly pointed: SquareName | null;
  readonly helpId: string;
}

const STATES = ["goal", "check", "destination", "reach", "lit", "premove"] as const;

function Square({ square, ...props }: SquaresProps & { readonly square: SquareName }): ReactNode {
  const { board, geometry, names, cursor, pointed } = props;
  const { x, y } = geometry.cellOf(square);
  const hole = geometry.holes.has(square);
  const unseen = !hole && board.unseen?.includes(square);
  const piece = board.pieces.find((each) => each.square === square);
  const markers = board.markers?.filter((each) => each.square === square) ?? [];
  const is = {
    goal: board.shape.goals?.includes(square),
    check: board.check?.includes(square),
    destination: board.destinations?.includes(square),
    reach: board.reach?.includes(square),
    lit: board.lit?.includes(square),
    premove: board.premove?.includes(square),
  };
  const lineOf = board.litBy === "file" ? fileOf : rankOf;
  const stressed =
    pointed && (board.litBy ? lineOf(pointed) === lineOf(square) : pointed === square);
  const label = [
    square,
    ...(piece ? [pieceName(piece, names), ...pieceFacts(piece, names)] : []),
    ...(piece ? [] : [t(hole ? "hole" : unseen ? "unseen" : "empty")]),
    ...markers.flatMap((marker) => [markerName(marker), ...markerFacts(marker, names)]),
    ...STATES.filter((state) => is[state]).map((state) => t(state)),
  ].join(", ");

  return (
    <td
      className={hole ? "hole" : isDark(square) ? "dark" : "light"}
      data-unseen={unseen || undefined}
      data-goal={is.goal || undefined}
      data-file={y === geometry.ranks - 1 ? fileOf(square) : undefined}
      data-rank={x === 0 ? rankOf(square) : undefined}
    >
      <button
        type="button"
        tabIndex={square === cursor ? 0 : -1}
        aria-label={label}
        aria-pressed={square === board.selected || undefined}
        data-square={square}
        data-occupied={piece ? true : undefined}
        data-marked={markers.length > 0 || undefined}
        data-last={board.lastMove?.includes(square) || undefined}
        data-check={is.check || undefined}
        data-destination={is.destination || undefined}
        data-reach={is.reach || undefined}
        data-premove={is.premove || undefined}
        data-lit={is.lit ? (board.litBy ?? "square") : undefined}
        data-pointed={stressed || undefined}
      />
    </td>
  );
}

/** The squares carry everything that a screen reader or a keyboard needs; the layers only draw. */
export function Squares(props: SquaresProps): ReactNode {
  return (
    <table
      className="squares"
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the usual base of a grid
      role="grid"
      aria-label={props.board.label}
      aria-describedby={props.helpId}
    >
      <tbody>
        {props.geometry.rows.map((row) => (
          <tr key={rankOf(row[0])}>
            {row.map((square) => (
              <Square key={square} square={square} {...props} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
