import {
  type Rule,
  type RuleEntry,
  type Setup,
  type Variant,
  variants,
} from "../../chess/index.js";
import type { OwnVariant } from "../../designs/variant-file.js";
import type { JsonObject } from "../../kit/json.js";
import { sameJson } from "../../kit/same-json.js";
import { isEditable } from "../setup/editable.js";
import { isDealt, ruleOf, settingOf } from "../setup/rule-entries.js";
import { withRulesEdited, withRulesSwapped } from "../setup/swap-rules.js";
import { Library } from "./library.js";
import { t } from "./messages.js";
import { finishedRules } from "./own-rules.js";

/** Its setup may be invalid: it is kept all the same, to be mended. */
function readStored({ name, description, setup }: JsonObject): OwnVariant | null {
  if (typeof name !== "string" || typeof description !== "string" || !isEditable(setup))
    return null;
  return { name, description, setup: withRulesSwapped(setup, (rule) => rule) };
}

export const variantLibrary = new Library("houserules:variant:", readStored);

export function variantAddress(key: string): string {
  return `/builder/variant/${key}`;
}

/** A setup follows edits to the player's rules. Its own copy serves for one deleted or unfinished. */
export function upToDate(setup: Setup, own: readonly Rule[] = finishedRules()): Setup {
  return withRulesEdited(setup, (rule) => own.find(({ id }) => id === rule.id) ?? rule);
}

/** A shipped variant taken apart, so that each of its rules can be changed or dropped. */
export function takenApart(shipped: Variant): OwnVariant {
  const { name, description = "", rules, layout, fen, turn } = shipped;
  const board: Setup = turn
    ? { variant: { ...shipped, rules: [] } }
    : { ...(layout && { layout }), ...(fen && { fen }) };
  return { name, description, setup: { ...board, rules } };
}

/** How a setup plays, whatever its rules are called. */
function substanceOf({ rules = [], draft, ...board }: Setup): unknown {
  const blocksOf = (entry: RuleEntry): unknown => {
    const setting = settingOf(entry);
    return isDealt(setting) ? setting : { ...setting, rule: ruleOf(setting.rule)?.primitives };
  };
  return { board, rules: rules.map(blocksOf), draft: draft || false };
}

/** Once it plays differently, a copy gives up the original's description, and its name with it. */
function asRemix(variant: OwnVariant): OwnVariant {
  const { name, description, setup } = variant;
  const original = variants.find((shipped) => shipped.description === description);
  if (!original || sameJson(substanceOf(takenApart(original).setup), substanceOf(setup)))
    return variant;
  return {
    name: name === original.name ? t("remix.name", { name }) : name,
    description: "",
    setup,
  };
}

/** A stored variant as it is shown, played and shared. */
export function current(variant: OwnVariant, own?: readonly Rule[]): OwnVariant {
  return asRemix({ ...variant, setup: upToDate(variant.setup, own) });
}
