import { cardActionId } from "../rules/compiler/card-actions.js";
import type { Program } from "../rules/compiler/program.js";
import { offerOf } from "../rules/interpreter/draft.js";
import type { ByColor, Color } from "../types/basics.js";
import type { ChessState } from "../types/state.js";
import type { HeldCardsView } from "../types/view.js";

function byColor<T>(of: (color: Color) => T): ByColor<T> {
  return { white: of("white"), black: of("black") };
}

export function heldCardsView(
  program: Program,
  { extras: { secrets }, known, turns }: ChessState,
): HeldCardsView {
  const cards = byColor((color) =>
    (secrets?.cards[color] ?? []).map((card, slot) => ({
      ...offerOf(program, card),
      actionId: cardActionId(slot),
    })),
  );
  return {
    cards,
    counts: known?.cardCounts ?? byColor((color) => cards[color].length),
    waits: byColor((color) => Math.max(0, (secrets?.nextCardTurn[color] ?? 0) - turns)),
  };
}
