import type { Ending } from "../../chess/index.js";
import { describeEvents, type Names, reasonText } from "../../messages/index.js";
import type { HistoryStep } from "./source.js";

/** Why the game ended. Of a fallen royal it tells how: captured, blown up, or pushed off the board. */
export function endingReason(
  ending: Ending,
  history: readonly HistoryStep[],
  names: Names,
): string {
  if (ending.reasonKey !== "chess.win.royal-captured") return reasonText(ending, names);
  const royals = history.at(-2)?.view?.pieces.filter(({ royal }) => royal) ?? [];
  const fall = history
    .at(-1)
    ?.events.findLast(
      (event) =>
        (event.type === "piece-captured" || event.type === "piece-destroyed") &&
        royals.some(({ id }) => id === event.piece.id),
    );
  return fall ? describeEvents([fall], names)[0].text : reasonText(ending, names);
}
