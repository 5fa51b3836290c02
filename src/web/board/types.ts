import type { KeyboardEvent, ReactNode } from "react";
import type {
  BoardShape,
  ChessEvent,
  ChessView,
  Color,
  MarkerView,
  PieceView,
  SquareName,
} from "../../chess/index.js";
import type { Names } from "../../messages/index.js";
import type { PieceLook } from "../pictures/piece-image.js";

/** What stands on a board. A `ChessView` has all of it but the piece types. */
export interface Position {
  readonly shape: BoardShape & Partial<Pick<ChessView["board"], "edges" | "goals" | "look">>;
  /** A piece that keeps its id slides when its square changes. */
  readonly pieces: readonly PieceView[];
  readonly markers?: readonly MarkerView[];
  /** The squares under fog. */
  readonly unseen?: readonly SquareName[];
  readonly pieceTypes?: readonly PieceLook[];
  /** The side at the bottom; White when absent. */
  readonly orientation?: Color;
}

export interface Highlights {
  readonly selected?: SquareName | null;
  /** Where the selected piece may go. */
  readonly destinations?: readonly SquareName[];
  /** Where a piece that is only being looked at could go. */
  readonly reach?: readonly SquareName[];
  /** Squares offered in a choice. */
  readonly lit?: readonly SquareName[];
  /** Pointing at a lit square stresses its whole file or rank. */
  readonly litBy?: "file" | "rank";
  /** The squares of a move that waits for its turn. */
  readonly premove?: readonly SquareName[];
  readonly lastMove?: readonly SquareName[];
  readonly check?: readonly SquareName[];
  readonly arrows?: readonly { readonly from: SquareName; readonly to: SquareName }[];
}

export interface BoardInput {
  /** A click, a tap, Enter or Space, and the start of a drag from a square not yet selected. */
  readonly onPress?: (square: SquareName) => void;
  /** Asked once the pointer starts to move, so after `onPress` has had its effect. */
  readonly canDrag?: (square: SquareName) => boolean;
  /** `to` is null off the board. */
  readonly onDrop?: (from: SquareName, to: SquareName | null) => void;
  /** Escape or a right click. */
  readonly onCancel?: () => void;
  /** Any key that the board has no use for. */
  readonly onKey?: (square: SquareName, event: KeyboardEvent) => void;
}

export interface BoardProps extends Position, Highlights, BoardInput {
  readonly label: string;
  /** For the names of rules in tooltips. */
  readonly names?: Names;
  /** The events that led to this position. Each new array is played once. */
  readonly animation?: readonly ChessEvent[];
  /** Drawn over the squares. */
  readonly children?: ReactNode;
}
