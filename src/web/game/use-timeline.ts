import { useState } from "react";
import type { ChessEvent, ChessView, SquareName } from "../../chess/index.js";
import type { GameSource, HistoryStep } from "./source.js";

/** A jump over more steps than this is shown at once. */
const MOST_STEPS_ANIMATED = 3;

export interface Timeline {
  readonly index: number;
  readonly live: boolean;
  readonly view: ChessView;
  /** The events just stepped over, when going forwards. */
  readonly animation: readonly ChessEvent[] | undefined;
  /** How many steps those events come from. */
  readonly crossed: number;
  readonly lastMove: readonly SquareName[];
  /** Indexes of the steps that can be shown, in order. */
  readonly stops: readonly number[];
  goTo(index: number): void;
}

/** The squares that an event shows of a move that was not seen whole. */
function glimpsedSquares(event: ChessEvent): SquareName[] {
  if (event.type === "piece-lost") return [event.square];
  if (event.type === "piece-moved" && event.cause === "move") return [event.from, event.to];
  return event.type === "move-unseen" ? [event.from ?? event.to ?? []].flat() : [];
}

function lastMoveOf(steps: readonly HistoryStep[]): SquareName[] {
  const isRefusedBy = (step: HistoryStep | undefined): boolean =>
    step?.events.some((event) => event.type === "move-refused" && event.by) ?? false;
  const at = steps.findLastIndex(
    ({ notation }, index) => notation !== null && !isRefusedBy(steps[index + 1]),
  );
  const move = steps[at]?.move;
  if (move === null) return steps[at].events.flatMap(glimpsedSquares);
  if (move?.type === "drop") return [move.to];
  if (move?.type !== "move") return [];
  const stopped = steps[at].events.find((event) => event.type === "piece-moved" && event.aimedAt);
  return [move.from, stopped?.type === "piece-moved" ? stopped.to : move.to];
}

/** Which moment of the game is on the board. It follows the game until the player steps back. */
export function useTimeline({ history, view, perspective, seenBy }: GameSource): Timeline {
  const last = history.length - 1;
  const [chosen, setChosen] = useState<HistoryStep | null>(null);
  const chosenIndex = chosen ? history.indexOf(chosen) : -1;
  const index = chosenIndex < 0 ? last : chosenIndex;
  if (chosen && index === last) setChosen(null);

  const [shown, setShown] = useState({
    index,
    perspective,
    crossed: 0,
    animation: last === 0 ? history[0].events : undefined,
  });
  if (shown.perspective !== perspective) {
    // A replay stays at its moment. In a game, whoever comes to the screen is shown the latest step.
    const stays = seenBy && chosen && shown.index < last;
    const at = stays ? history.findLastIndex((step, i) => step.view && i <= shown.index) : last;
    setChosen(stays ? history[at] : null);
    const animation = stays || last === 0 ? undefined : history[last].events;
    setShown({ index: at, perspective, crossed: animation ? 1 : 0, animation });
  } else if (shown.index !== index) {
    const steps = history.slice(shown.index + 1, index + 1);
    const crossed = steps.length <= MOST_STEPS_ANIMATED ? steps.length : 0;
    const animation = crossed > 0 ? steps.flatMap((step) => step.events) : undefined;
    setShown({ index, perspective, crossed, animation });
  }

  return {
    index,
    live: index === last,
    view: index === last ? view : (history[index].view ?? view),
    animation: shown.animation,
    crossed: shown.crossed,
    lastMove: lastMoveOf(history.slice(0, index + 1)),
    stops: history.flatMap((step, at) => (step.view || at === last ? [at] : [])),
    goTo: (at) => setChosen(at === last ? null : history[at]),
  };
}
