import {
  type ChessState,
  checkSetup,
  create,
  type RuleEntry,
  type Setup,
} from "../../chess/index.js";
import { isDealt } from "../setup/rule-entries.js";
import { variantOf } from "../setup/selection.js";

function isOpen(entry: RuleEntry): boolean {
  return !isDealt(entry) && !(typeof entry === "object" && "secret" in entry && entry.secret);
}

/** A setup's first state without its draft, or any rule that is dealt or secret. Null if it has none. */
export function openStart(given: Setup): ChessState | null {
  const variant = variantOf(given);
  const setup = {
    ...given,
    variant: { ...variant, rules: variant.rules.filter(isOpen) },
    rules: given.rules?.filter(isOpen),
    draft: false,
    seed: 1,
  };
  return checkSetup(setup).errors.length === 0 ? create(setup) : null;
}
