import type { Setup } from "../../chess/index.js";
import type { Guessing } from "../game/use-guesses.js";
import { fixedSettings, pileOf } from "../setup/rule-entries.js";
import { variantOf } from "../setup/selection.js";

/** What each secret rule of a game was dealt from. */
export function dealtPiles(setup: Setup): Guessing["piles"] {
  return fixedSettings([...variantOf(setup).rules, ...(setup.rules ?? [])]).flatMap(
    ({ chooser: owner = "white", secret, dealtFrom }) =>
      secret && dealtFrom ? { owner, rules: pileOf(dealtFrom) } : [],
  );
}
