import { byId } from "../../chess/catalog/shipped.js";
import { findRule, type ResolvedSetup, type Setup, variants } from "../../chess/index.js";
import { oneLine } from "../../kit/one-line.js";
import type { SecretRule } from "../../protocol/messages.js";

type Entry = NonNullable<Setup["rules"]>[number];

function pileOf(entry: Entry): SecretRule["oneOf"] {
  if (typeof entry === "string" || !("oneOf" in entry)) return undefined;
  if (typeof entry.oneOf === "string") return entry.oneOf;
  return entry.oneOf
    .flatMap((source) => (typeof source === "string" ? (findRule(source) ?? []) : source))
    .map(({ id, name }) => ({ id, name: oneLine(name) }));
}

function entriesOf({ variant, rules = [] }: Setup): Entry[] {
  const own = typeof variant === "string" ? byId(variants, variant) : variant;
  return [...(own?.rules ?? []), ...rules];
}

/** The host knows what each secret rule was dealt from, so everybody is told. */
export function secretRulesOf(given: Setup, resolved: ResolvedSetup): SecretRule[] {
  const entries = entriesOf(given);
  return [...resolved.variant.rules, ...resolved.rules].flatMap(
    ({ secret, chooser = "white" }, at) => (secret ? { chooser, oneOf: pileOf(entries[at]) } : []),
  );
}

/** Whether the seed picks any of a game's rules. */
export function dealsRules(given: Setup): boolean {
  return entriesOf(given).some((entry) => pileOf(entry) !== undefined);
}
