import { byId, defaults } from "../chess/catalog/shipped.js";
import { type Setup, type Variant, variants } from "../chess/index.js";

export const FILE_VERSION = 1;
export const VARIANT_FORMAT = "houserules-variant";
/** Of any variant that a player made. */
export const OWN_VARIANT_ID = "custom";

/** A name for a layout, rules and a deck. */
export interface OwnVariant {
  readonly name: string;
  readonly description: string;
  readonly setup: Setup;
}

export function variantFile(variant: OwnVariant): object {
  return { format: VARIANT_FORMAT, version: FILE_VERSION, ...variant };
}

/** A variant whose rules can each be changed or dropped. Its start stays with it, whatever its size. */
export function ownVariantOf({ rules, ...variant }: Variant): OwnVariant {
  const { name, description = "" } = variant;
  return { name, description, setup: { variant: { ...variant, rules: [] }, rules } };
}

/** The setup of a game that goes by the variant's name. */
export function gameOf({ name, description, setup }: OwnVariant): Setup {
  const { variant: source = defaults.variant, rules = [], ...rest } = setup;
  const found = typeof source === "string" ? byId(variants, source) : source;
  // An unknown variant is left for the engine to report.
  if (!found) return setup;
  const { aliases: _, ...base } = found;
  const variant = { ...base, id: OWN_VARIANT_ID, name: name.trim() || base.name, description };
  return { ...rest, variant: { ...variant, rules: [...(base.rules ?? []), ...rules] } };
}
