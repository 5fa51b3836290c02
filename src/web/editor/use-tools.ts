import { type KeyboardEvent, useState } from "react";
import type { PieceType, SquareName } from "../../chess/index.js";
import type { BoardInput, Highlights } from "../board/types.js";
import type { Sketch } from "../setup/sketch.js";
import { erased, holeToggled, type Kind, moved, pieceAt, placed, stamped } from "./edits.js";

/** What pressing a square does. A piece's kind stamps that piece. */
export type Tool = "move" | "erase" | "hole" | Kind;

export interface Tools {
  readonly tool: Tool;
  readonly board: BoardInput & Highlights;
  pick(tool: Tool): void;
  /** Puts down the tool or the piece in hand. False when there was none. */
  cancel(): boolean;
}

export function isSameTool(one: Tool, other: Tool): boolean {
  if (typeof one === "string" || typeof other === "string") return one === other;
  return one.type === other.type && one.color === other.color;
}

/** Turns presses, drags and keys on the board into edits. */
export function useTools(
  sketch: Sketch,
  types: readonly PieceType[],
  edit: (next: Sketch) => void,
): Tools {
  const [tool, setTool] = useState<Tool>("move");
  const [held, setHeld] = useState<{ sketch: Sketch; square: SquareName } | null>(null);
  const selected = held?.sketch === sketch ? held.square : null;

  function press(square: SquareName): void {
    if (tool === "erase") edit(erased(sketch, square));
    else if (tool === "hole") edit(holeToggled(sketch, square));
    else if (tool !== "move") edit(stamped(sketch, tool, square));
    else if (selected) edit(moved(sketch, selected, square));
    setHeld(tool === "move" && !selected && pieceAt(sketch, square) ? { sketch, square } : null);
  }

  function pick(next: Tool): void {
    if (next === "erase" && selected) edit(erased(sketch, selected));
    else setTool(isSameTool(next, tool) ? "move" : next);
    setHeld(null);
  }

  function cancel(): boolean {
    setTool("move");
    setHeld(null);
    return tool !== "move" || selected !== null;
  }

  function afterKey(square: SquareName, key: string): Sketch | undefined {
    if (key === "Delete" || key === "Backspace") return erased(sketch, square);
    if (key === "*") return holeToggled(sketch, square);
    const type = types.find(({ letter }) => letter === key.toUpperCase());
    const color = key === type?.letter ? "white" : "black";
    return type && placed(sketch, { type: type.id, color }, square);
  }

  function onKey(square: SquareName, event: KeyboardEvent): void {
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const next = plain && afterKey(square, event.key);
    if (!next) return;
    event.preventDefault();
    edit(next);
  }

  return {
    tool,
    pick,
    cancel,
    board: {
      selected,
      onKey,
      onPress: press,
      canDrag: (square) => square === selected,
      onDrop: (from, to) => edit(moved(sketch, from, to)),
      onCancel: cancel,
    },
  };
}
