import "./lines.css";
import type { ReactNode } from "react";
import type { Look, SquareName } from "../../chess/index.js";
import { RIVER_WORDS } from "../pictures/piece-sets.js";
import { characterHref } from "../pictures/sprites.js";
import { type Cell, fileIndex, type Geometry, rankIndex, squareName } from "./geometry.js";

const LETTER_SIZE = 0.62;
/** The lettering of a river needs this many files. */
const LETTERED_FILES = 7;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

function squaresOn(geometry: Geometry, squares: readonly SquareName[]): boolean {
  return squares.every((square) => geometry.squareAt(geometry.cellOf(square)) === square);
}

/** The line between the two ranks that a river parts; null for one that is off this board. */
function riverLine(geometry: Geometry, river: number | undefined): number | null {
  if (river === undefined || river >= geometry.ranks) return null;
  return Math.max(...[river - 1, river].map((rank) => geometry.cellOf(squareName(0, rank)).y));
}

function squareGrid({ files, ranks }: Geometry): string {
  return [
    ...upTo(files + 1).map((x) => `M${x} 0V${ranks}`),
    ...upTo(ranks + 1).map((y) => `M0 ${y}H${files}`),
  ].join("");
}

/** Only the outer files cross a river. */
function pointGrid({ files, ranks }: Geometry, river: number | null): string {
  const gap = (x: number): string =>
    river === null || x === 0 || x === files - 1 ? "" : `V${river - 0.5}m0 1`;
  return [
    ...upTo(files).map((x) => `M${x + 0.5} .5${gap(x)}V${ranks - 0.5}`),
    ...upTo(ranks).map((y) => `M.5 ${y + 0.5}H${files - 0.5}`),
  ].join("");
}

/** `inset` is how far inside the corner squares the diagonals end. */
function crosses(geometry: Geometry, corners: readonly SquareName[], inset: number): string {
  return upTo(Math.floor(corners.length / 2))
    .map((at) => corners.slice(2 * at, 2 * at + 2))
    .filter((pair) => squaresOn(geometry, pair))
    .map((pair) => {
      const [a, b] = pair.map(geometry.cellOf);
      const [left, right] = [Math.min(a.x, b.x) + inset, Math.max(a.x, b.x) + 1 - inset];
      const [top, bottom] = [Math.min(a.y, b.y) + inset, Math.max(a.y, b.y) + 1 - inset];
      return `M${left} ${top}L${right} ${bottom}M${right} ${top}L${left} ${bottom}`;
    })
    .join("");
}

/** A small bracket in each angle of a point that lies inside the grid. */
function brackets({ files, ranks }: Geometry, { x, y }: Cell): string {
  const inward = (at: number, count: number): number[] =>
    [-1, 1].filter((step) => at + step >= 0 && at + step < count);
  return inward(x, files)
    .flatMap((dx) =>
      inward(y, ranks).map(
        (dy) => `M${x + 0.5 + dx * 0.22} ${y + 0.5 + dy * 0.08}h${-dx * 0.14}v${dy * 0.14}`,
      ),
    )
    .join("");
}

/** At the corner that is far and to the right for White. */
function dot(geometry: Geometry, square: SquareName): string {
  const near = geometry.cellOf(square);
  const far = geometry.cellOf(squareName(fileIndex(square) + 1, rankIndex(square) + 1));
  return `M${Math.max(near.x, far.x)} ${Math.max(near.y, far.y)}h0`;
}

function RiverWords({ files, y }: { readonly files: number; readonly y: number }): ReactNode {
  return RIVER_WORDS.flatMap((word, half) =>
    [...word].map((character, at) => (
      <use
        key={character}
        href={characterHref(character)}
        x={(half === 0 ? 2 : files - 3) + at - LETTER_SIZE / 2}
        y={y - LETTER_SIZE / 2}
        width={LETTER_SIZE}
        height={LETTER_SIZE}
      />
    )),
  );
}

interface LinesProps {
  readonly geometry: Geometry;
  readonly look: Look | undefined;
}

/** What is painted on the board: its grid, palaces, marks and river. */
export function Lines({ geometry, look }: LinesProps): ReactNode {
  if (!look) return null;
  const { files, ranks } = geometry;
  const river = riverLine(geometry, look.river);
  const marks = look.marks?.filter((square) => squaresOn(geometry, [square])) ?? [];
  const onPoints = look.board === "points";
  return (
    <svg className="lines" viewBox={`0 0 ${files} ${ranks}`} aria-hidden="true">
      <path d={crosses(geometry, look.crosses ?? [], onPoints ? 0.5 : 0)} />
      {onPoints ? (
        <>
          <path className="grid" d={pointGrid(geometry, river)} />
          <path d={marks.map((square) => brackets(geometry, geometry.cellOf(square))).join("")} />
          {river !== null && files >= LETTERED_FILES && <RiverWords files={files} y={river} />}
        </>
      ) : (
        <>
          {look.board === "plain" && <path className="grid" d={squareGrid(geometry)} />}
          <path className="dots" d={marks.map((square) => dot(geometry, square)).join("")} />
          {river !== null && <path className="river" d={`M0 ${river}H${files}`} />}
        </>
      )}
    </svg>
  );
}
