import { Ordering } from "./ordering.js";
import { Transpositions } from "./transpositions.js";

/** What a search learns as it goes. */
export interface Memory {
  readonly table: Transpositions;
  readonly ordering: Ordering;
}

export function newMemory(expectedNodes: number): Memory {
  return { table: new Transpositions(expectedNodes), ordering: new Ordering() };
}

/** Room for the searches of a few moves. */
const MOVES_KEPT = 4;

let kept: { readonly judge: object; readonly nodes: number; readonly memory: Memory } | null = null;

/** The last search's memory, if it judged positions in the same way and had as much room. */
export function keptMemory(judge: object, nodes: number): Memory {
  if (kept?.judge !== judge || kept.nodes < nodes)
    kept = { judge, nodes, memory: newMemory(nodes * MOVES_KEPT) };
  return kept.memory;
}
