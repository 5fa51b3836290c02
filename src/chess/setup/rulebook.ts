import { canonicalJson, type JsonObject } from "../../kit/json.js";
import type { Rule } from "../types/rule.js";
import { ENGINE_VERSION, type Rulebook, type Step } from "../types/state.js";
import type { ResolvedRule, ResolvedSetup } from "./resolve.js";

export type Activation = Extract<Step, { step: "activate" }>;

export interface CollectedRules {
  readonly book: Omit<Rulebook, "board" | "layout">;
  readonly activations: readonly Activation[];
}

const LONGEST_ID_STEM = 58;

/** Gathers a setup's rules, each once. Of different rules with one id, the later ones get a number. */
export function collectRules(setup: ResolvedSetup): CollectedRules {
  const rules: Rule[] = [];
  const filters: JsonObject[] = [];
  /** By the id that each has in the game, the rule as it was given. */
  const given = new Map<string, { readonly rule: Rule; readonly index: number }>();
  const indexOf = (rule: Rule): number => {
    let { id } = rule;
    for (let copy = 2, taken = given.get(id); taken; taken = given.get(id)) {
      if (taken.rule === rule || canonicalJson(taken.rule) === canonicalJson(rule))
        return taken.index;
      id = `${rule.id.slice(0, LONGEST_ID_STEM)}-${copy++}`;
    }
    given.set(id, { rule, index: rules.length });
    return rules.push(id === rule.id ? rule : { ...rule, id }) - 1;
  };
  const activationOf = ({ rule, chooser = "white", plies, filter }: ResolvedRule): Activation => ({
    step: "activate",
    rule: indexOf(rule),
    chooser,
    plies: plies ?? null,
    ...(filter && { filter: filters.push(filter) - 1 }),
  });
  const ofVariant = setup.variant.rules.map(activationOf);
  const variantRules = rules.length;
  const activations = [...ofVariant, ...setup.rules.map(activationOf)];
  const draft = setup.draft
    ? { ...setup.draft, deck: [...new Set(setup.draft.deck.map(indexOf))] }
    : null;
  const chess960 = [setup.layout, setup.variant.layout].some(
    (layout) => layout?.shuffle === "chess960",
  );
  return {
    book: {
      engineVersion: ENGINE_VERSION,
      variant: setup.variant.id,
      chess960,
      rules,
      variantRules,
      filters,
      draft,
      automaticDraws: setup.automaticDraws,
    },
    activations,
  };
}
