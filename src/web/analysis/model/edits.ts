import type { ChessStep } from "../../../chess/index.js";
import {
  annotated,
  branchesOf,
  joined,
  type Line,
  type Remarks,
} from "../../../chess/record/annotations.js";
import type { GameTree, Played, TreeNode } from "../../../chess/record/tree.js";

// Edits of a game's tree. Each gives a new tree, in which every move is still known by its step.

export type Moves = Line<Played>;

/** The move that led to a position, or null for the start. */
export type Cursor = ChessStep | null;

interface Place {
  readonly line: Moves;
  readonly at: number;
  /** Which variation of that move the way goes on in. */
  readonly variation?: number;
}

/** The way to a move, from the main line inwards. Empty if the tree does not have it. */
function placesOf(line: Moves, step: ChessStep): Place[] {
  const found = line.findIndex((node) => node.step === step);
  if (found >= 0) return [{ line, at: found }];
  for (const [at, { variations }] of line.entries()) {
    for (let variation = 0; variations && variation < variations.length; variation++) {
      const inner = placesOf(variations[variation], step);
      if (inner.length > 0) return [{ line, at, variation }, ...inner];
    }
  }
  return [];
}

/** The moves that lead to a position. */
export function pathTo({ line }: GameTree, cursor: Cursor): TreeNode[] {
  const places = cursor ? placesOf(line, cursor) : [];
  return places.flatMap(({ line, at, variation }) =>
    line.slice(0, variation === undefined ? at + 1 : at),
  );
}

export function parentOf(tree: GameTree, step: ChessStep): Cursor {
  return pathTo(tree, step).at(-2)?.step ?? null;
}

/** The lines that go on from a position, the main one first. */
export function branchesAfter(tree: GameTree, cursor: Cursor): Moves[] {
  if (!cursor) return branchesOf(tree.line);
  const place = placesOf(tree.line, cursor).at(-1);
  return place ? branchesOf(place.line.slice(place.at + 1)) : [];
}

function withBranches(tree: GameTree, cursor: Cursor, edit: (lines: Moves[]) => Moves[]): GameTree {
  if (!cursor) return { ...tree, line: joined(edit(branchesOf(tree.line))) };
  const places = placesOf(tree.line, cursor);
  if (places.length === 0) return tree;
  const line = places.reduceRight((inner: Moves, { line, at, variation }) => {
    if (variation !== undefined)
      return line.with(at, {
        ...line[at],
        variations: line[at].variations?.with(variation, inner),
      });
    return [...line.slice(0, at + 1), ...joined(edit(branchesOf(line.slice(at + 1))))];
  }, []);
  return { ...tree, line };
}

export function withLine(tree: GameTree, cursor: Cursor, steps: readonly ChessStep[]): GameTree {
  return withBranches(tree, cursor, (lines) => [...lines, steps.map((step) => ({ step }))]);
}

/** Without a move and all that follows it. Its first variation takes its place. */
export function withoutMove(tree: GameTree, step: ChessStep): GameTree {
  return withBranches(tree, parentOf(tree, step), (lines) =>
    lines.filter(([first]) => first.step !== step),
  );
}

/** The first move of each variation on the way to a move, the innermost first. */
export function forksTo({ line }: GameTree, step: ChessStep): ChessStep[] {
  const inner = placesOf(line, step).slice(1);
  return inner.map((place) => place.line[0].step).reverse();
}

function movedUp(tree: GameTree, fork: ChessStep, places: number): GameTree {
  return withBranches(tree, parentOf(tree, fork), (lines) => {
    const at = lines.findIndex(([first]) => first.step === fork);
    return lines.toSpliced(at, 1).toSpliced(Math.max(0, at - places), 0, lines[at]);
  });
}

/** The variation that holds this move changes places with the line before it. */
export function promoted(tree: GameTree, step: ChessStep): GameTree {
  const [fork] = forksTo(tree, step);
  return fork ? movedUp(tree, fork, 1) : tree;
}

export function madeMainLine(tree: GameTree, step: ChessStep): GameTree {
  return forksTo(tree, step).reduce((next, fork) => movedUp(next, fork, Infinity), tree);
}

/** The start of the game has comments, but no glyphs. */
export function withRemarks(tree: GameTree, cursor: Cursor, change: Remarks): GameTree {
  if (!cursor)
    return annotated({ line: tree.line }, { comments: change.comments ?? tree.comments });
  return withBranches(tree, parentOf(tree, cursor), (lines) =>
    lines.map((line) =>
      line[0].step === cursor
        ? line.with(0, annotated({ step: cursor }, { ...line[0], ...change }))
        : line,
    ),
  );
}

export function depthOf(line: Moves): number {
  let depth = 0;
  for (const { variations = [] } of line)
    for (const variation of variations) depth = Math.max(depth, 1 + depthOf(variation));
  return depth;
}

/** A position as the branch taken at each move, which outlives the steps. */
export function routeTo({ line }: GameTree, cursor: Cursor): number[] {
  const route: number[] = [];
  let branch = 0;
  for (const { at, variation } of cursor ? placesOf(line, cursor) : []) {
    const moves = variation === undefined ? at + 1 : at;
    for (let move = 0; move < moves; move++) route.push(move === 0 ? branch : 0);
    branch = (variation ?? 0) + 1;
  }
  return route;
}

/** As far as the tree has that route. */
export function cursorAt(tree: GameTree, route: readonly unknown[]): Cursor {
  let [line, at]: [Moves, number] = [tree.line, 0];
  let cursor: Cursor = null;
  for (const branch of route) {
    if (branch !== 0) [line, at] = [line[at]?.variations?.[Number(branch) - 1] ?? [], 0];
    if (at >= line.length) break;
    cursor = line[at++].step;
  }
  return cursor;
}
