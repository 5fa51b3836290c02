import { type Rule, type Setup, type Variant, variants } from "../../chess/index.js";
import { gameWith, homeOf } from "../../designs/rule-games.js";
import { OWN_VARIANT_ID } from "../../designs/variant-file.js";
import { isEntryFor, settingOf } from "../setup/rule-entries.js";
import { variantLibrary } from "./own-variants.js";

// An imported rule makes sense only on the board that came with it.

function ownHomeOf(rule: Rule): Variant | undefined {
  for (const { item } of variantLibrary.all()) {
    const { variant, rules = [] } = item?.setup ?? {};
    const hasRule = rules.some((entry) => isEntryFor(settingOf(entry), rule.id));
    if (item && hasRule && typeof variant === "object" && variant.fen !== undefined)
      return { ...variant, id: OWN_VARIANT_ID, name: item.name };
  }
  return undefined;
}

/** The variant whose board and pieces a rule needs, among the player's own and the shipped ones. */
export function anyHomeOf(rule: Rule): Variant | undefined {
  return ownHomeOf(rule) ?? homeOf(rule);
}

export function gameAtHome(rule: Rule): Setup {
  return gameWith(rule, anyHomeOf(rule) ?? null);
}

/** The variants that a rule can be tried in. */
export function variantsFor(rule: Rule | null): readonly Variant[] {
  const own = rule && ownHomeOf(rule);
  return own ? [own, ...variants] : variants;
}
