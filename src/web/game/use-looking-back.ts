import { useState } from "react";
import { type ChessView, reachOf, type SquareName } from "../../chess/index.js";
import type { BoardInput, Highlights } from "../board/types.js";
import type { GameSource } from "./source.js";
import type { Timeline } from "./use-timeline.js";

/** The board's input at an earlier position: a piece shows how it could move there, but cannot. */
export function useLookingBack(
  game: GameSource,
  { index, view }: Timeline,
  refuse: () => void,
): BoardInput & Highlights {
  const [looked, setLooked] = useState<{ view: ChessView; square: SquareName } | null>(null);
  const state = game.stateAt?.(index);
  const selected = looked?.view === view ? looked.square : null;
  const reach = state && selected ? reachOf(state, selected).map(({ to }) => to) : undefined;

  function onPress(square: SquareName): void {
    const color = view.pieces.find((piece) => piece.square === square)?.color;
    const looks = state !== undefined && color !== undefined && square !== selected;
    setLooked(looks ? { view, square } : null);
    const triesToMove = color === view.turn || reach?.includes(square);
    if (game.localSeats.length > 0 && (!state || triesToMove)) refuse();
  }

  return { selected, reach, onPress, onCancel: () => setLooked(null) };
}
