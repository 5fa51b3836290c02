import { type Rule, variants } from "../../chess/index.js";

/** Many cards do nothing to the start position. This one has captures, open lines and advanced pawns. */
const MIDDLEGAME = "r2qk2r/pp1n1ppp/2pb1n2/3pP3/2B3b1/2N2N2/PPP2PPP/R1BQK2R w KQkq - 0 9";

/** The address of a game that shows a rule at work. A timed card gets its longest length. */
export function tryLink({ id, card }: Rule): string {
  // A variant's rule may need the variant's board and pieces.
  const variant = variants.find((each) => each.id === id && each.rules.includes(id));
  if (variant && !card) return `/?${new URLSearchParams({ variant: variant.id })}`;
  const rules = card?.plies ? `${id}:${card.plies[1]}` : id;
  return `/?${new URLSearchParams(card ? { rules, fen: MIDDLEGAME } : { rules })}`;
}
