import type { Geometry } from "../board/geometry.js";
import type { Movement } from "../board/movement.js";
import type { SquareName } from "../types/basics.js";

/** One way to reach a square on an empty board. */
export interface DiagramMove {
  readonly to: SquareName;
  readonly moves: boolean;
  readonly captures: boolean;
  /** It has to jump over a piece. */
  readonly hops: boolean;
  /** Only as a piece's first move. */
  readonly initial: boolean;
  /** The squares on the way, where another piece would matter. */
  readonly path: readonly SquareName[];
}

export interface Diagram {
  readonly from: SquareName;
  readonly moves: readonly DiagramMove[];
}

interface Candidate extends Diagram {
  /** Names for its directions, which are the same from any square. */
  readonly directions: ReadonlySet<string>;
  /** From the middle of the board. */
  readonly across: number;
  readonly ahead: number;
}

const MOST_DIAGRAMS = 3;
/** A direction is usual if it is open from this share of the squares that the commonest one is. */
const USUAL_SHARE = 0.6;

function candidateAt(
  geometry: Geometry,
  movement: Movement,
  from: number,
  forward: number,
): Candidate {
  const { names, size, files, ranks } = geometry;
  const directions = new Set<string>();
  const moves = movement.targets[from].flatMap((to) =>
    (movement.routes[to * size + from] ?? []).flatMap(({ ray, index }): DiagramMove[] => {
      const { moves, captures, hop, lame } = ray.leg;
      const hops = hop !== "none";
      if (hops && index === 0) return [];
      const initial = ray.leg.initial || (ray.doubleStep && index > 0);
      const step = lame || initial ? index : 0;
      const dy = geometry.rankOf(ray.squares[step]) - geometry.rankOf(from);
      directions.add([ray.shifts[step] * forward, dy * forward, moves, captures, hop].join());
      const path = ray.squares.slice(0, index).map((square) => names[square]);
      return [{ to: names[to], moves, captures, hops, initial, path }];
    }),
  );
  const across = geometry.fileOf(from) - (files - 1) / 2;
  const ahead = (geometry.rankOf(from) - (ranks - 1) / 2) * forward;
  return { from: names[from], moves, directions, across, ahead };
}

/**
 * A few squares from which a piece shows every way that it has to move. The first is an ordinary one,
 * and the others add what it can do only in some places. `forward` is 1 for White and -1 for Black.
 */
export function diagramsOf(
  geometry: Geometry,
  movement: Movement,
  squares: readonly number[],
  forward: number,
): { readonly diagrams: Diagram[]; readonly directions: string[] } {
  const candidates = squares.map((from) => candidateAt(geometry, movement, from, forward));
  const counts = new Map<string, number>();
  for (const direction of candidates.flatMap(({ directions }) => [...directions]))
    counts.set(direction, (counts.get(direction) ?? 0) + 1);
  const most = Math.max(...counts.values());
  /** Of equals, the one nearest to a point just ahead of the middle, or just behind it. */
  const best = (lean: number, worth: (direction: string) => number): Candidate | undefined => {
    const distance = ({ across, ahead }: Candidate): number =>
      Math.abs(across) + Math.abs(ahead - lean);
    const nearest = candidates.toSorted((a, b) => distance(a) - distance(b));
    const scores = nearest.map(({ directions }) =>
      [...directions].reduce((sum, direction) => sum + worth(direction), 0),
    );
    return nearest[scores.indexOf(Math.max(...scores))];
  };

  const unseen = new Set(counts.keys());
  const diagrams: Diagram[] = [];
  let next = best(-0.25, (direction) =>
    (counts.get(direction) ?? 0) >= USUAL_SHARE * most ? 1 : -1,
  );
  while (next && diagrams.length < MOST_DIAGRAMS) {
    diagrams.push({ from: next.from, moves: next.moves });
    for (const direction of next.directions) unseen.delete(direction);
    next = unseen.size > 0 ? best(0.25, (direction) => Number(unseen.has(direction))) : undefined;
  }
  return { diagrams, directions: [...counts.keys()].sort() };
}
