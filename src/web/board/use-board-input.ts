import { type DOMAttributes, type PointerEvent, useRef, useState } from "react";
import type { SquareName } from "../../chess/index.js";
import type { Cell, Geometry } from "./geometry.js";
import type { BoardProps } from "./types.js";

/** A pointer that strays less than this is still a click. */
export const DRAG_THRESHOLD_PX = 5;

interface Grip {
  readonly square: SquareName;
  readonly clientX: number;
  readonly clientY: number;
  /** The square was selected already, so the press waits to see whether it becomes a drag. */
  readonly deferred: boolean;
}

export interface BoardInputState {
  readonly cursor: SquareName;
  readonly pointed: SquareName | null;
  readonly dragged: SquareName | null;
  readonly handlers: DOMAttributes<HTMLDivElement>;
}

export function squareOfElement(target: EventTarget | null): SquareName | null {
  if (!(target instanceof Element)) return null;
  return target.closest("[data-square]")?.getAttribute("data-square") ?? null;
}

function focusSquare(board: HTMLElement, square: SquareName, focusVisible: boolean): void {
  board
    .querySelector<HTMLElement>(`[data-square="${square}"]`)
    ?.focus({ preventScroll: true, focusVisible });
}

function cellAfterKey(key: string, { x, y }: Cell, geometry: Geometry): Cell | undefined {
  const cells: Record<string, Cell> = {
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y - 1 },
    ArrowDown: { x, y: y + 1 },
    Home: { x: 0, y },
    End: { x: geometry.files - 1, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: geometry.ranks - 1 },
  };
  return cells[key];
}

/** Turns pointer and key events into presses and drops. `onGrab` runs as a drag begins. */
export function useBoardInput(
  board: BoardProps,
  geometry: Geometry,
  onGrab: () => void,
): BoardInputState {
  const [lastFocused, setLastFocused] = useState<SquareName | null>(null);
  const [pointed, setPointed] = useState<SquareName | null>(null);
  const [dragged, setDragged] = useState<SquareName | null>(null);
  const grip = useRef<Grip | null>(null);
  const cursor =
    lastFocused && geometry.squareAt(geometry.cellOf(lastFocused))
      ? lastFocused
      : geometry.rows[Math.max(0, geometry.ranks - 2)][Math.floor(geometry.files / 2)];

  function cellUnder(event: PointerEvent<HTMLElement>): Cell {
    const box = event.currentTarget.getBoundingClientRect();
    return {
      x: ((event.clientX - box.left) / box.width) * geometry.files,
      y: ((event.clientY - box.top) / box.height) * geometry.ranks,
    };
  }

  function letGo(): void {
    grip.current = null;
    setDragged(null);
  }

  function cancel(): void {
    letGo();
    setPointed(null);
    board.onCancel?.();
  }

  const handlers: BoardInputState["handlers"] = {
    onPointerDown(event) {
      const square = squareOfElement(event.target);
      if (!square || event.button !== 0 || !event.isPrimary) return;
      const deferred = square === board.selected;
      grip.current = { square, clientX: event.clientX, clientY: event.clientY, deferred };
      // Otherwise a flick that leaves the board in one step would never be seen to move.
      if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
      focusSquare(event.currentTarget, square, false);
      if (!deferred) board.onPress?.(square);
    },
    // The press may have opened a prompt, from which the browser would now take the focus back.
    onMouseDown(event) {
      if (squareOfElement(event.target)) event.preventDefault();
    },
    onPointerMove(event) {
      const cell = cellUnder(event);
      setPointed(geometry.squareAt(cell));
      if (event.buttons === 0) grip.current = null;
      const held = grip.current;
      if (!held) return;
      if (!dragged) {
        const strayed = Math.hypot(event.clientX - held.clientX, event.clientY - held.clientY);
        if (strayed < DRAG_THRESHOLD_PX || !board.canDrag?.(held.square)) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setDragged(held.square);
        onGrab();
      }
      // Set directly, so that following the pointer costs no render.
      event.currentTarget.style.setProperty("--drag-x", String(cell.x - 0.5));
      event.currentTarget.style.setProperty("--drag-y", String(cell.y - 0.5));
    },
    onPointerUp(event) {
      const held = grip.current;
      letGo();
      if (!held) return;
      const to = geometry.squareAt(cellUnder(event));
      if (dragged && to !== held.square) board.onDrop?.(held.square, to);
      else if (!dragged && held.deferred) board.onPress?.(held.square);
    },
    onPointerCancel: letGo,
    onPointerLeave(event) {
      // A finger leaves as it lifts, which is when its owner wants to read the tooltip.
      if (event.pointerType !== "touch") setPointed(null);
    },
    onContextMenu(event) {
      event.preventDefault();
      cancel();
    },
    onClick(event) {
      // A real click was dealt with as it went down. This one is a key's or a screen reader's.
      const square = squareOfElement(event.target);
      if (square && event.detail === 0) board.onPress?.(square);
    },
    onFocus(event) {
      const square = squareOfElement(event.target);
      setPointed(square);
      if (square) setLastFocused(square);
    },
    onBlur: () => setPointed(null),
    onKeyDown(event) {
      const square = squareOfElement(event.target);
      if (!square) return;
      const cell = cellAfterKey(event.key, geometry.cellOf(square), geometry);
      if (cell && !event.altKey && !event.metaKey) {
        event.preventDefault();
        focusSquare(event.currentTarget, geometry.squareAt(cell) ?? square, true);
      } else if (event.key === "Escape") cancel();
      else board.onKey?.(square, event);
    },
  };
  return { cursor, pointed, dragged, handlers };
}
