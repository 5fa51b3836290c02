import { useEffect, useEffectEvent, useState } from "react";
import type { SquareName } from "../../chess/index.js";
import type { GameSource } from "./source.js";

type Reach = readonly SquareName[] | undefined;

/** Where the piece on a square could go. Undefined until a game that runs elsewhere has said. */
export function useReach(game: GameSource, square: SquareName | undefined): Reach {
  const { view } = game;
  const [heard, setHeard] = useState<{ view: object; square: SquareName; reach: Reach }>();
  const ask = useEffectEvent((about: SquareName) => game.askReach?.(about));
  useEffect(() => {
    if (square) void ask(square)?.then((reach) => setHeard({ view, square, reach }));
  }, [view, square]);
  if (!square) return undefined;
  const isCurrent = heard?.view === view && heard.square === square;
  return game.reachOf?.(square) ?? (isCurrent ? heard.reach : undefined);
}
