import type { Rule, RuleSource, Setup } from "../../chess/index.js";
import { isJsonObject, type JsonObject } from "../../kit/json.js";
import { settingOf } from "../setup/rule-entries.js";
import { variantOf } from "../setup/selection.js";
import { Library } from "./library.js";
import { finishedRules } from "./own-rules.js";

/** A name for a layout, rules and a deck. */
export interface OwnVariant {
  readonly name: string;
  readonly description: string;
  readonly setup: Setup;
}

/** A setup that is being edited may be invalid, but its lists must be sound: the library catches a throw. */
function readStored({ name, description, setup }: JsonObject): OwnVariant | null {
  if (typeof name !== "string" || typeof description !== "string" || !isJsonObject(setup))
    return null;
  return { name, description, setup: withRulesSwapped(setup, (rule) => rule) };
}

export const variantLibrary = new Library("houserules:variant:", readStored);

export function variantAddress(key: string): string {
  return `/builder/variant/${key}`;
}

/** Swaps each rule that a setup holds by value, in force or in its deck. */
export function withRulesSwapped(setup: Setup, swap: (rule: Rule) => Rule): Setup {
  const source = (rule: RuleSource): RuleSource => (typeof rule === "string" ? rule : swap(rule));
  const { rules, draft } = setup;
  return {
    ...setup,
    ...(rules && {
      rules: rules.map(settingOf).map((setting) => ({ ...setting, rule: source(setting.rule) })),
    }),
    ...(typeof draft === "object" &&
      typeof draft.deck === "object" && { draft: { ...draft, deck: draft.deck.map(source) } }),
  };
}

/** A setup follows edits to the player's rules. Its own copy serves for one deleted or unfinished. */
export function upToDate(setup: Setup, own: readonly Rule[] = finishedRules()): Setup {
  return withRulesSwapped(setup, (rule) => own.find(({ id }) => id === rule.id) ?? rule);
}

export function current(variant: OwnVariant): OwnVariant {
  return { ...variant, setup: upToDate(variant.setup) };
}

/** The setup of a game that goes by the variant's name. */
export function gameOf({ name, description, setup }: OwnVariant): Setup {
  const { aliases: _, ...base } = variantOf(setup);
  const { rules = [], ...rest } = setup;
  const variant = { ...base, id: "custom", name: name.trim() || base.name, description };
  return { ...rest, variant: { ...variant, rules: [...base.rules, ...rules] } };
}
