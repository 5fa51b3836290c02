import type { Rule, Setup } from "../../chess/index.js";
import { FORMS } from "../setup/forms.js";
import { rulesHeldBy, withRulesEdited } from "../setup/swap-rules.js";
import { type SavedLayout, withSetup } from "./own-layouts.js";
import { type OwnRule, playable, ruleLibrary } from "./own-rules.js";
import { variantLibrary } from "./own-variants.js";
import { changeBrowserLibrary, storedLayouts } from "./use-own-layouts.js";

/** Gives everything that holds a copy of the rule `id` this copy instead. */
function handOut(id: string, copy: Rule): void {
  const holds = (setup: Setup): boolean => rulesHeldBy(setup).some((rule) => rule.id === id);
  const renewed = (setup: Setup): Setup =>
    withRulesEdited(setup, (rule) => (rule.id === id ? copy : rule));
  const setupOf = ({ layout, fen, rules }: SavedLayout): Setup => ({ layout, fen, rules });

  for (const { key, item, updated } of variantLibrary.all()) {
    if (item && holds(item.setup))
      variantLibrary.put(key, { ...item, setup: renewed(item.setup) }, updated);
  }
  for (const form of Object.values(FORMS)) if (holds(form.get())) form.set(renewed(form.get()));
  if (storedLayouts().entries.map(setupOf).some(holds)) {
    changeBrowserLibrary((entries) =>
      entries.map((entry) => withSetup(entry, renewed(setupOf(entry)))),
    );
  }
}

/**
 * Stores a rule, or with null deletes it. Variants, layouts and forms follow a finished rule by its
 * id. When they no longer can, they are left with the rule as it last was, not as they first got it.
 */
export function saveRule(key: string, next: OwnRule | null): void {
  const stored = ruleLibrary.get(key)?.item;
  const [before, after] = [stored, next].map((item) => item && playable(item.rule));
  if (next) ruleLibrary.put(key, next);
  else ruleLibrary.remove(key);
  if (before && before.id !== after?.id) handOut(before.id, after ?? before);
}
