import { createContext, useContext } from "react";
import type { BlockId } from "../model/edits.js";

/** What can be done to blocks. It keeps its identity, so that untouched blocks are not drawn again. */
export interface BlockActions {
  toggle(id: BlockId): void;
  /** Opens the palette for a slot. */
  add(prefix: string): void;
  step(id: BlockId, direction: "up" | "down"): void;
  duplicate(id: BlockId): void;
  remove(id: BlockId): void;
}

export const Actions = createContext<BlockActions | null>(null);

export function useActions(): BlockActions {
  const actions = useContext(Actions);
  if (!actions) throw new Error("A block is shown outside the workspace.");
  return actions;
}

export const MOVE_HELP_ID = "block-move-help";
