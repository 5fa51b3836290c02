import "./tile-piece.css";
import { type ReactNode, useContext } from "react";
import type { ByColor, Color, Tile, Tint } from "../../chess/index.js";
import { PieceSetting } from "./piece-looks.js";
import { TINT_COLORS, tintOf } from "./tints.js";

interface Blank {
  /** On a square of 100, from the middle. */
  readonly outline: string;
  /** The middle of the face below the square's, and its width. */
  readonly face: readonly [y: number, width: number];
  /** The writing, where the game gives its sides no colours. */
  readonly inks: ByColor<Tint>;
}

const BLANKS: Readonly<Record<Tile, Blank>> = {
  discs: {
    outline: "M-45 0a45 45 0 1 0 90 0a45 45 0 1 0-90 0z",
    face: [0, 56],
    inks: { white: "red", black: "black" },
  },
  octagons: {
    outline: "M-19.5-47h39L47-19.5v39L19.5 47h-39L-47 19.5v-39z",
    face: [0, 66],
    inks: { white: "blue", black: "red" },
  },
  wedges: {
    outline: "M0-47L30-34L41 44H-41L-30-34z",
    face: [7, 58],
    inks: { white: "black", black: "black" },
  },
};

interface TilePieceProps {
  readonly tile: Tile;
  readonly color: Color;
  /** The address of a character or an icon. */
  readonly face: string | undefined;
  /** Written when there is no face. */
  readonly letter: string;
  readonly size?: number;
  readonly promoted?: boolean;
}

/** A flat piece with writing on it. A wedge tells its side by where it points, and the others by ink. */
export function TilePiece(props: TilePieceProps): ReactNode {
  const { tile, color, face, letter, size = 1, promoted } = props;
  const { look, bottom = "white" } = useContext(PieceSetting);
  const blank = BLANKS[tile];
  const [y, width] = blank.face;
  const isWedge = tile === "wedges";
  const isTinted = !isWedge && (look?.whiteTint ?? look?.blackTint) !== undefined;
  const own = isTinted ? tintOf(color, look) : blank.inks[color];
  const turn = isWedge && color !== bottom ? 180 : 0;
  return (
    <svg
      className="piece-image tile-piece"
      viewBox="-50 -50 100 100"
      data-tile={tile}
      data-promoted={promoted || undefined}
      data-turned={turn > 0 || undefined}
      color={TINT_COLORS[isWedge && promoted ? "red" : own].ink}
      aria-hidden="true"
    >
      <path
        className="tile-edge"
        d={blank.outline}
        transform={`translate(0 2.5) rotate(${turn}) scale(${size})`}
      />
      <g transform={`rotate(${turn}) scale(${size})`}>
        <path className="tile-top" d={blank.outline} />
        {tile === "discs" && <circle r="38" />}
        {face ? (
          <use href={face} x={-width / 2} y={y - width / 2} width={width} height={width} />
        ) : (
          <text y={y + 18}>{letter}</text>
        )}
      </g>
    </svg>
  );
}
