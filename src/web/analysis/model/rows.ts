import type { ChessStep, Color } from "../../../chess/index.js";
import { textIn } from "../../../chess/record/comments.js";
import type { GameTree, TreeNode } from "../../../chess/record/tree.js";
import type { Moves } from "./edits.js";

/** A variation is cut into rows no longer than this, so that drawing a screenful is always quick. */
const MOVES_IN_A_ROW = 24;

export type Row =
  | { readonly kind: "comment"; readonly text: string }
  /** Of the main line, side by side as on a score sheet. */
  | { readonly kind: "turn"; readonly number: number; readonly nodes: Record<Color, TreeNode[]> }
  | { readonly kind: "answer"; readonly node: TreeNode }
  | {
      readonly kind: "variation";
      readonly depth: number;
      readonly isStart: boolean;
      readonly nodes: TreeNode[];
    };

export interface Rows {
  readonly rows: readonly Row[];
  readonly rowOf: ReadonlyMap<ChessStep, number>;
}

/** A tree as one flat list, of which only the part in view needs to be drawn. */
export function rowsOf(tree: GameTree): Rows {
  const rows: Row[] = [];
  const rowOf = new Map<ChessStep, number>();

  function addComment(comments: readonly string[] | undefined): void {
    const text = comments ? textIn(comments) : "";
    if (text !== "") rows.push({ kind: "comment", text });
  }

  function addVariation(line: Moves, depth: number): void {
    let nodes: TreeNode[] = [];
    for (const node of line) {
      if (nodes.length === 0)
        rows.push({ kind: "variation", depth, isStart: node === line[0], nodes });
      nodes.push(node);
      rowOf.set(node.step, rows.length - 1);
      if (node.variations || nodes.length === MOVES_IN_A_ROW) nodes = [];
      for (const variation of node.variations ?? []) addVariation(variation, depth + 1);
    }
  }

  function addMove(node: TreeNode): void {
    const { before, move } = node.step;
    const row = rows.at(-1);
    const number = before.fullmoves;
    const isSameTurn = row?.kind === "turn" && row.number === number;
    if (move.type === "choose") rows.push({ kind: "answer", node });
    else if (isSameTurn && (move.player === "black" || row.nodes.black.length === 0))
      row.nodes[move.player].push(node);
    else
      rows.push({ kind: "turn", number, nodes: { white: [], black: [], [move.player]: [node] } });
    rowOf.set(node.step, rows.length - 1);
  }

  addComment(tree.comments);
  for (const node of tree.line) {
    addComment(node.startingComments);
    addMove(node);
    addComment(node.comments);
    for (const variation of node.variations ?? []) addVariation(variation, 1);
  }
  return { rows, rowOf };
}
