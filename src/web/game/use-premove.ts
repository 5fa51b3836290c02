import { useEffect, useEffectEvent, useState } from "react";
import type { Color, SquareName } from "../../chess/index.js";
import type { GameSource, HistoryStep } from "./source.js";

/** A move entered during the opponent's turn. Nothing is known of its legality until it is tried. */
export type Premove =
  | { readonly from: SquareName; readonly to: SquareName }
  | { readonly drop: string; readonly to: SquareName }
  | { readonly text: string };

interface Queued {
  readonly premove: Premove;
  /** The last step of the history when it was entered. */
  readonly after: HistoryStep | undefined;
}

export interface Premoves {
  /** The side that may enter one now. */
  readonly side: Color | null;
  readonly queued: Premove | null;
  set(premove: Premove | null): void;
}

/** A premove answers the opponent's next move, under the rules that the player knew. Anything else drops it. */
export function premoveFate(game: GameSource, after: Queued["after"]): "wait" | "play" | "drop" {
  const { history, view, moves, localSeats } = game;
  const at = after ? history.indexOf(after) : -1;
  const since = history.slice(at + 1);
  const hasNewRule = since.some(({ events }) =>
    events.some(({ type }) => type === "rule-activated"),
  );
  if (at < 0 || hasNewRule || view.outcome.kind !== "playing") return "drop";
  if (moves.length === 0) return "wait";
  const hasOpponentActed = since.some(
    ({ move, player = move?.player }) => player && !localSeats.includes(player),
  );
  return hasOpponentActed && !view.choice ? "play" : "drop";
}

export function usePremove(
  game: GameSource,
  onDue: (premove: Premove) => void,
  onDropped: () => void,
): Premoves {
  const [queued, setQueued] = useState<Queued | null>(null);
  const fate = queued ? premoveFate(game, queued.after) : "wait";
  const settle = useEffectEvent(() => {
    setQueued(null);
    if (queued && fate === "play") onDue(queued.premove);
    else if (game.view.outcome.kind === "playing") onDropped();
  });
  useEffect(() => {
    if (fate !== "wait") settle();
  }, [fate]);
  const isWaiting = game.moves.length === 0 && game.view.outcome.kind === "playing";
  return {
    side: (game.takesPremoves && isWaiting && game.localSeats[0]) || null,
    queued: queued?.premove ?? null,
    set: (premove) => setQueued(premove && { premove, after: game.history.at(-1) }),
  };
}

export function premoveSquares(premove: Premove | null): SquareName[] {
  if (!premove || "text" in premove) return [];
  return "from" in premove ? [premove.from, premove.to] : [premove.to];
}
