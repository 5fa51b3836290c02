import type { SquareName } from "./basics.js";

export const BOARD_STYLES = ["checkered", "plain", "points"] as const;
export const TILES = ["discs", "octagons", "wedges"] as const;
export const TINTS = ["white", "black", "red", "blue", "green", "gold", "pink"] as const;
export type Tile = (typeof TILES)[number];
export type Tint = (typeof TINTS)[number];

/** How a game is drawn and what its sides are called. Nothing in it changes play. */
export interface Look {
  /** With `points`, the pieces stand where the lines cross. Checkered when absent. */
  readonly board?: (typeof BOARD_STYLES)[number];
  /** The rank above which a river runs. */
  readonly river?: number;
  /** In pairs: the opposite corners of an area whose diagonals are drawn. */
  readonly crosses?: readonly SquareName[];
  readonly marks?: readonly SquareName[];
  /** What every piece is drawn on. */
  readonly tiles?: Tile;
  readonly whiteName?: string;
  readonly blackName?: string;
  readonly whiteTint?: Tint;
  readonly blackTint?: Tint;
}
