import { canonicalJson, type JsonObject } from "../../kit/json.js";
import type { Color } from "../types/basics.js";
import type { Rule } from "../types/rule.js";
import { ENGINE_VERSION, type Rulebook, type Secrets, type Step } from "../types/state.js";
import type { ResolvedRule, ResolvedSetup } from "./resolve.js";

export type Activation = Extract<Step, { step: "activate" }>;

export interface CollectedRules {
  readonly book: Omit<Rulebook, "board" | "layout">;
  readonly activations: readonly Activation[];
  readonly secretRules: Secrets["rules"];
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
  const activationOf = (
    { chooser = "white", plies, filter }: ResolvedRule,
    rule: number,
  ): Activation => ({
    step: "activate",
    rule,
    chooser,
    plies: plies ?? null,
    ...(filter && { filter: filters.push(filter) - 1 }),
  });
  const openly = (entry: ResolvedRule): Activation | null =>
    entry.secret ? null : activationOf(entry, indexOf(entry.rule));
  const ofVariant = setup.variant.rules.map(openly);
  const variantRules = rules.length;
  const open = [...ofVariant, ...setup.rules.map(openly)];
  const draft = setup.draft
    ? { ...setup.draft, deck: [...new Set(setup.draft.deck.map(indexOf))] }
    : null;
  // Secret rules come last and stand alone, so that no other rule's place or id tells of them.
  const secretRules: Record<string, Color> = {};
  const activations = [...setup.variant.rules, ...setup.rules].map((entry, at) => {
    const known = open[at];
    if (known) return known;
    const { rule, chooser = "white" } = entry;
    const namesake = given.get(rule.id)?.rule;
    const clashes = namesake && canonicalJson(namesake) !== canonicalJson(rule);
    const index =
      rules.push(
        clashes ? { ...rule, id: `${rule.id.slice(0, LONGEST_ID_STEM)}-${chooser}` } : rule,
      ) - 1;
    secretRules[index] = chooser;
    return activationOf(entry, index);
  });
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
    secretRules,
  };
}
