import { Corrections } from "./corrections.js";
import { Ordering } from "./ordering.js";
import { TranspositionTable } from "./transposition-table.js";

/** What a search learns as it goes. */
export interface Memory {
  readonly transpositions: TranspositionTable;
  readonly ordering: Ordering;
  readonly corrections: Corrections;
}

export function newMemory(expectedNodes: number): Memory {
  return {
    transpositions: new TranspositionTable(expectedNodes),
    ordering: new Ordering(),
    corrections: new Corrections(),
  };
}

/** Room for the searches of a few moves. */
const MOVES_KEPT = 4;

let kept: { readonly judge: object; readonly nodes: number; readonly memory: Memory } | null = null;

/** The last search's memory, if it judged positions in the same way and had about as much room. */
export function keptMemory(judge: object, nodes: number): Memory {
  if (kept?.judge !== judge || 2 * kept.nodes < nodes)
    kept = { judge, nodes, memory: newMemory(nodes * MOVES_KEPT) };
  return kept.memory;
}
