import { byId } from "../../chess/catalog/shipped.js";
import {
  type Color,
  type DealtRule,
  type Deck,
  decks,
  type RuleEntry,
  type Setup,
} from "../../chess/index.js";
import { isDealt } from "../setup/rule-entries.js";
import { variantOf } from "../setup/selection.js";

export const GRADES: readonly Deck[] = decks.filter(({ handicaps }) => handicaps);

function gradeOf(entry: RuleEntry): Deck | undefined {
  const isSecret = isDealt(entry) && entry.secret && typeof entry.oneOf === "string";
  return isSecret ? byId(GRADES, String(entry.oneOf)) : undefined;
}

export function isHandicap(entry: RuleEntry): boolean {
  return gradeOf(entry) !== undefined;
}

function indexIn(entries: readonly RuleEntry[], color: Color): number {
  return entries.findIndex(
    (entry) => isDealt(entry) && isHandicap(entry) && (entry.chooser ?? "white") === color,
  );
}

/** The deck from which a side is dealt its handicap, by the variant or by the setup's own rules. */
export function handicapOf(setup: Setup, color: Color): Deck | undefined {
  const entries = [...variantOf(setup).rules, ...(setup.rules ?? [])];
  const at = indexIn(entries, color);
  return at < 0 ? undefined : gradeOf(entries[at]);
}

/** Without a grade, the side has no handicap. One that the variant deals is changed in a copy of the variant. */
export function withHandicap(setup: Setup, color: Color, grade: Deck | undefined): Setup {
  const dealt: DealtRule[] = grade ? [{ oneOf: grade.id, chooser: color, secret: true }] : [];
  const changed = (entries: readonly RuleEntry[]): RuleEntry[] => {
    const at = indexIn(entries, color);
    return at < 0 ? [...entries, ...dealt] : entries.toSpliced(at, 1, ...dealt);
  };
  const variant = variantOf(setup);
  return indexIn(variant.rules, color) < 0
    ? { ...setup, rules: changed(setup.rules ?? []) }
    : { ...setup, variant: { ...variant, rules: changed(variant.rules) } };
}
