import { variantGroups } from "../../chess/catalog/shipped.js";
import { type Variant, variants } from "../../chess/index.js";
import { folded } from "../cards/rule-groups.js";
import { USUAL_VARIANT } from "../setup/selection.js";

export interface VariantGroup {
  readonly name: string;
  readonly variants: readonly Variant[];
}

const SHIPPED = variants.toSorted(
  (one, other) =>
    Number(other.id === USUAL_VARIANT.id) - Number(one.id === USUAL_VARIANT.id) ||
    one.name.localeCompare(other.name),
);

const groupOf = ({ group }: Variant): string => group ?? variantGroups[0];

export const SHIPPED_GROUPS: readonly VariantGroup[] = [
  ...new Set([...variantGroups, ...SHIPPED.map(groupOf)]),
].map((name) => ({
  name,
  variants: SHIPPED.filter((variant) => groupOf(variant) === name),
}));

/** The groups with only those variants that hold every word of the query. */
export function searchVariants(groups: readonly VariantGroup[], query: string): VariantGroup[] {
  const words = folded(query).split(/\s+/);
  const matches = ({ id, name, aliases = [], description = "", group = "" }: Variant): boolean => {
    const text = folded([id, name, ...aliases, description, group].join(" "));
    return words.every((word) => text.includes(word));
  };
  return groups
    .map((group) => ({ ...group, variants: group.variants.filter(matches) }))
    .filter((group) => group.variants.length > 0);
}
