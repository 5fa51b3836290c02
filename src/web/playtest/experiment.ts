import { defaults } from "../../chess/catalog/shipped.js";
import { type Color, cards, type Rule, type Setup } from "../../chess/index.js";
import { gameWith } from "../../designs/rule-games.js";
import { drawSample, seedRng } from "../../kit/index.js";
import { anyHomeOf, variantsFor } from "../designs/homes.js";

/** What the form asks for. */
export interface Experiment {
  readonly variant: string;
  /** The chooser of a rule that is in force from the start, or a place in a deck. */
  readonly use: Color | "draft";
  readonly games: number;
  readonly nodes: number;
  readonly seed: number | undefined;
}

/** In a whole shipped deck the card would come up too seldom to be judged. */
export const RIVAL_CARDS = 8;

export function usualVariant(rule: Rule | null): string {
  return (rule && anyHomeOf(rule)?.id) ?? defaults.variant;
}

export function setupOf(rule: Rule, { variant: id, use, seed = 1 }: Experiment): Setup {
  const variant = variantsFor(rule).find((each) => each.id === id);
  const base = gameWith(rule, id === defaults.variant ? null : variant);
  if (use !== "draft") {
    const plies = rule.card?.plies?.[1];
    return { ...base, rules: [{ rule, chooser: use, ...(plies && { plies }) }] };
  }
  const others = cards.map((card) => card.id).filter((card) => card !== rule.id);
  const [rivals] = drawSample(seedRng(seed), others, RIVAL_CARDS);
  return { ...base, rules: [], draft: { deck: [rule, ...rivals] } };
}
