import { byId } from "../../chess/catalog/shipped.js";
import {
  findRule,
  type Layout,
  layouts,
  type Rule,
  resolveSetup,
  type Setup,
  type Variant,
  variants,
} from "../../chess/index.js";
import { isEntryFor } from "./rule-entries.js";

export const POSITION_COUNT = 960;

/** The part of a setup that says where the game starts. With neither, it starts as its variant does. */
export interface LayoutChoice {
  readonly layout?: string | Layout;
  /** Beside a layout, it has the last word: only a FEN holds en passant, hands and clocks. */
  readonly fen?: string;
}

export const USUAL_VARIANT = resolveSetup({}).variant;

export function variantOf({ variant = USUAL_VARIANT.id }: Setup): Variant {
  return (typeof variant === "string" ? byId(variants, variant) : variant) ?? USUAL_VARIANT;
}

function lookUp(source: string | Layout | undefined): Layout | undefined {
  return typeof source === "string" ? byId(layouts, source) : source;
}

/** Undefined when the game starts from nothing but a FEN. */
export function layoutOf(setup: Setup): Layout | undefined {
  if (setup.layout !== undefined || setup.fen !== undefined) return lookUp(setup.layout);
  const { layout, fen } = variantOf(setup);
  return fen === undefined ? lookUp(layout ?? USUAL_VARIANT.layout) : undefined;
}

export function hasRule({ rules = [] }: Pick<Setup, "rules">, id: string): boolean {
  return rules.some((entry) => isEntryFor(entry, id));
}

/** The rules that the picked layout suggests and that the variant does not bring by itself. */
export function suggestedRules(setup: Setup): string[] {
  const suggested = lookUp(setup.layout)?.suggestedPresets ?? [];
  return suggested.filter((id) => findRule(id) && !hasRule(variantOf(setup), id));
}

/** They go first, so that the player's own rules act on the game that they make. */
export function withRules(setup: Setup, ids: readonly string[]): Setup {
  const added = ids.filter((id) => !hasRule(setup, id)).map((rule) => ({ rule }));
  return added.length === 0 ? setup : { ...setup, rules: [...added, ...(setup.rules ?? [])] };
}

/** With the rules that a saved layout brings by value, unless the setup has them already. */
export function withOwnRules(setup: Setup, rules: readonly Rule[] = []): Setup {
  const added = rules.filter(({ id }) => !hasRule(setup, id) && !hasRule(variantOf(setup), id));
  if (added.length === 0) return setup;
  return { ...setup, rules: [...added.map((rule) => ({ rule })), ...(setup.rules ?? [])] };
}

export function withoutRules(setup: Setup, ids: readonly string[]): Setup {
  const rules = setup.rules?.filter((entry) => !ids.some((id) => isEntryFor(entry, id)));
  return rules ? { ...setup, rules } : setup;
}

/** Without its layout, and without the rules that came with the layout. */
export function withoutLayout(setup: Setup): Setup {
  const { layout: _, fen: __, positionNumber: ___, ...rest } = setup;
  return withoutRules(rest, suggestedRules(setup));
}

/** A shuffled layout gets a position, never the one that it had before. */
export function reshuffled(setup: Setup, before = setup.positionNumber): Setup {
  if (!layoutOf(setup)?.shuffle) return setup;
  const drawn = crypto.getRandomValues(new Uint32Array(1))[0] % POSITION_COUNT;
  return drawn === before ? reshuffled(setup, before) : { ...setup, positionNumber: drawn };
}

export function withLayout(setup: Setup, choice: LayoutChoice): Setup {
  const bare = withoutLayout(setup);
  const isVariantsOwn = choice.fen === undefined && lookUp(choice.layout) === layoutOf(bare);
  const picked = isVariantsOwn ? bare : { ...bare, ...choice };
  return reshuffled(withRules(picked, suggestedRules(picked)), setup.positionNumber);
}

/** A variant that starts from the usual position leaves the picked layout as it is. */
export function withVariant(setup: Setup, variant: string | Variant): Setup {
  const keepsLayout = layoutOf({ variant })?.id === USUAL_VARIANT.layout?.id;
  if (!keepsLayout || (setup.layout === undefined && setup.fen === undefined)) {
    return reshuffled({ ...withoutLayout(setup), variant }, setup.positionNumber);
  }
  const [before, next] = [suggestedRules(setup), { ...setup, variant }];
  const after = suggestedRules(next);
  const [gone, come] = [
    before.filter((id) => !after.includes(id)),
    after.filter((id) => !before.includes(id)),
  ];
  return withRules(withoutRules(next, gone), come);
}
