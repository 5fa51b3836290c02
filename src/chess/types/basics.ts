export const COLORS = ["white", "black"] as const;
export type Color = (typeof COLORS)[number];
export type ByColor<T> = Readonly<Record<Color, T>>;

/** Who alone knows of something. What has no audience is known to all. */
export const AUDIENCES = [...COLORS, "nobody"] as const;
export type Audience = (typeof AUDIENCES)[number];

/** A square's name, such as `e4` or `j10`. */
export type SquareName = string;

/** In the order in which they act on a piece that arrives. */
export const MARKER_KINDS = [
  "portal-end",
  "frozen-square",
  "mine",
  "pit",
  "death-square",
  "tornado",
  "treasure",
  "blocked",
] as const;
export type MarkerKind = (typeof MARKER_KINDS)[number];

export interface BoardShape {
  readonly files: number;
  readonly ranks: number;
  readonly holes?: readonly SquareName[];
}

export interface PieceType {
  readonly id: string;
  readonly name: string;
  /** Upper case, as in FEN and SAN. */
  readonly letter: string;
  /** One of the six usual pieces' ids, an icon's name, or a PNG's data URL. */
  readonly picture: string;
  /** In pawns. */
  readonly value: number;
  readonly betza: string;
  /** Promotes, steps twice only from its second rank, and takes part in en passant. */
  readonly pawn: boolean;
  /** It is the promoted side of this type, and a FEN writes it as `+` and that type's letter. */
  readonly promotedFrom?: string;
  /** Its letter in SAN, where that is another. A FEN may have either. */
  readonly otherLetter?: string;
}

/** Something wrong with a rule, a setup or a file. `path` is like `primitives[0].params.bind`. */
export interface Problem {
  readonly code: string;
  readonly path: string;
  readonly message: string;
  /** The id of a shipped rule that would put a setup's problem right. */
  readonly cure?: string;
}

export function otherColor(color: Color): Color {
  return color === "white" ? "black" : "white";
}
