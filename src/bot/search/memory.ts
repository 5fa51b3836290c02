import { Ordering } from "./ordering.js";
import { TranspositionTable } from "./transposition-table.js";

/** What a search learns as it goes. */
export interface Memory {
  readonly transpositions: TranspositionTable;
  readonly ordering: Ordering;
}

export function newMemory(expectedNodes: number): Memory {
  return { transpositions: new TranspositionTable(expectedNodes), ordering: new Ordering() };
}

/** Room for the searches of a few moves. */
const MOVES_KEPT = 4;

let kept: { readonly evaluate: object; readonly nodes: number; readonly memory: Memory } | null =
  null;

/** The last search's memory, if it judged positions in the same way and had as much room. */
export function keptMemory(evaluate: object, nodes: number): Memory {
  if (kept?.evaluate !== evaluate || kept.nodes < nodes)
    kept = { evaluate, nodes, memory: newMemory(nodes * MOVES_KEPT) };
  return kept.memory;
}
