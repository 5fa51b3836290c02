import { isList, isRecord, type JsonObject } from "../../kit/json.js";
import { drawItem, seedRng } from "../../kit/rng.js";
import {
  allRules,
  byId,
  decks,
  defaults,
  isShipped,
  layouts,
  variants,
} from "../catalog/shipped.js";
import { didYouMean, shown } from "../files/nearest-name.js";
import { schemaProblems } from "../files/schema-problems.js";
import { factsOf } from "../rules/compiler/analysis.js";
import { jsonBytes, jsonValues, LIMITS } from "../rules/language/limits.js";
import { pathTo } from "../rules/validation/checker.js";
import {
  filterProblems,
  type ValidationOptions,
  validateRule,
} from "../rules/validation/validate.js";
import type { Problem } from "../types/basics.js";
import type { Rule } from "../types/rule.js";
import {
  type Layout,
  type RuleEntry,
  type RuleSetting,
  type RuleSource,
  type Setup,
  SetupError,
  type Variant,
} from "../types/setup.js";
import { parseSetup, ruleSettingSchema } from "./setup-schema.js";

export interface ResolvedRule extends RuleSetting {
  readonly rule: Rule;
}

/** A setup that names nothing: it gives the same game whatever the catalogue holds by then. */
export interface ResolvedSetup extends Setup {
  readonly seed: NonNullable<Setup["seed"]>;
  readonly variant: Omit<Variant, "layout" | "rules"> & {
    readonly layout?: Layout;
    readonly rules: readonly ResolvedRule[];
  };
  readonly layout?: Layout;
  readonly rules: readonly ResolvedRule[];
  readonly draft:
    | false
    | {
        readonly deck: readonly Rule[];
        readonly every: number;
        readonly hand: number;
        readonly hold?: true;
      };
  readonly automaticDraws: boolean;
}

const DRAFT_EVERY = 3;
const HAND_SIZE = 3;

function isSetting(entry: unknown): entry is { rule: unknown } {
  return isRecord(entry) && "rule" in entry && !("primitives" in entry);
}

function isDealt(entry: unknown): entry is { oneOf: unknown } {
  return isRecord(entry) && "oneOf" in entry && !("primitives" in entry);
}

/** The parameters of the top-level primitives of one kind, in rules that have not been validated. */
function paramsIn(rules: readonly unknown[], kind: string): Readonly<Record<string, unknown>>[] {
  return rules
    .flatMap((rule) => (isRecord(rule) && isList(rule.primitives) ? rule.primitives : []))
    .flatMap((node) =>
      isRecord(node) && node.kind === kind && isRecord(node.params) ? [node.params] : [],
    );
}

function ruleOf(entry: unknown): unknown {
  return isSetting(entry) ? entry.rule : entry;
}

/** The ids of the piece types that players' own rules define, which the other rules may then name. */
export function definedTypeIds(entries: readonly unknown[]): string[] {
  return paramsIn(entries.map(ruleOf), "define-piece")
    .map(({ id }) => id)
    .filter((id) => typeof id === "string");
}

/** The types that are royal for both sides, where the rules change that. */
function royalTypeIds(entries: readonly unknown[]): string[] | undefined {
  const rules = entries
    .map(ruleOf)
    .map((rule) => (typeof rule === "string" ? byId(allRules, rule) : rule));
  const last = paramsIn(rules, "set-royalty").findLast(
    ({ pieceTypes }) => pieceTypes !== undefined,
  );
  if (!last) return undefined;
  return (last.color ?? "both") === "both" ? [last.pieceTypes].flat().map(String) : [];
}

class Resolver {
  readonly problems: Problem[] = [];
  options: ValidationOptions = {};
  private room: number = LIMITS.setupValues;

  report(problems: readonly Problem[], within: string): void {
    this.problems.push(...problems.map((one) => ({ ...one, path: pathTo(within, one.path) })));
  }

  named<T extends { readonly id: string }>(
    kind: string,
    shipped: readonly T[],
    id: string,
    path: string,
  ): T | undefined {
    const found = byId(shipped, id);
    if (found) return found;
    const hint = didYouMean(
      id,
      shipped.map((item) => item.id),
      true,
    );
    this.problems.push({
      code: `setup.unknown-${kind}`,
      path,
      message: `There is no ${kind} called ${shown(id)}.${hint}`,
    });
    return undefined;
  }

  layout(source: string | Layout | undefined, path: string): { layout?: Layout } {
    const layout =
      typeof source === "string" ? this.named("layout", layouts, source, path) : source;
    return layout ? { layout } : {};
  }

  rule(source: unknown, path: string): Rule[] {
    if (typeof source === "string") {
      const shipped = this.named("rule", allRules, source, path);
      return shipped ? [shipped] : [];
    }
    if (isShipped(source)) return [source];
    if (!this.hasRoomFor(source, path)) return [];
    const result = validateRule(source, this.options);
    if (result.ok) return [result.rule];
    this.report(result.problems, path);
    return [];
  }

  /** The entries with each `oneOf` replaced by the rule that the seed picks. */
  dealt(entries: readonly unknown[], path: string, seed: Setup["seed"]): unknown[] {
    return entries.flatMap((entry, index) => {
      if (!isDealt(entry)) return [entry];
      const { oneOf, ...setting } = entry;
      const at = `${path}[${index}].oneOf`;
      const pile = typeof oneOf === "string" ? this.named("deck", decks, oneOf, at)?.cards : oneOf;
      if (pile === undefined) return [];
      if (!isList(pile) || pile.length === 0 || pile.length > LIMITS.deckCards) {
        const message = `"oneOf" is a deck's id, or a list of 1 to ${LIMITS.deckCards} rules.`;
        this.problems.push({ code: "setup.invalid", path: at, message });
        return [];
      }
      const [rule] = drawItem(seedRng(`${at} ${JSON.stringify(seed)}`), pile);
      return [{ ...setting, rule, dealtFrom: oneOf }];
    });
  }

  /** Checking and compiling take time, so rules past the limit are refused unread. */
  private hasRoomFor(rule: unknown, path: string): boolean {
    if (this.options.stored) return true;
    if (this.room < 0) return false;
    const isFirst = this.room === LIMITS.setupValues;
    this.room -= jsonValues(rule, this.room);
    // One that is too large even alone is left to the validator, which says so.
    if (this.room >= 0 || (isFirst && jsonBytes(rule, LIMITS.ruleBytes) > LIMITS.ruleBytes))
      return true;
    const message = `A game's own rules and cards may hold at most ${LIMITS.setupValues} values in all, and this one goes past that. Leave some out.`;
    this.problems.push({ code: "setup.too-large", path, message });
    return false;
  }

  /** Every rule of a pile is checked, or a setup would be refused only for some seeds. */
  private pile(pile: string | readonly unknown[], path: string): RuleSetting["dealtFrom"] {
    if (typeof pile === "string") return pile;
    const message = `A rule is dealt from at most ${LIMITS.deckCards} rules, not ${pile.length}.`;
    if (!this.limit(pile.length, LIMITS.deckCards, path, message)) return [];
    return pile.flatMap((source, index): RuleSource[] => {
      if (typeof source === "string" && this.options.stored) return [source];
      const rules = this.rule(source, `${path}[${index}]`);
      return typeof source === "string" ? rules.map(({ id }) => id) : rules;
    });
  }

  entry(entry: unknown, path: string): ResolvedRule[] {
    if (!isSetting(entry)) return this.rule(entry, path).map((rule) => ({ rule }));
    const parsed = ruleSettingSchema.safeParse(entry);
    if (!parsed.success) {
      const found = schemaProblems(
        parsed.error.issues,
        "setup.invalid",
        "A rule's setting",
        Object.keys(ruleSettingSchema.shape),
      );
      this.report(found, path);
      return [];
    }
    const { chooser, plies, filter, secret, dealtFrom } = parsed.data;
    const wrong =
      filter === undefined ? [] : filterProblems(filter, `${path}.filter`, this.options);
    this.problems.push(...wrong);
    const confined: JsonObject | null =
      filter === undefined || wrong.length > 0 ? null : JSON.parse(JSON.stringify(filter));
    return this.rule(entry.rule, `${path}.rule`).map((rule) => ({
      rule,
      ...(chooser && { chooser }),
      ...(plies && { plies }),
      ...(confined && { filter: confined }),
      ...(secret && { secret }),
      ...(dealtFrom && { dealtFrom: this.pile(dealtFrom, `${path}.oneOf`) }),
    }));
  }

  limit(count: number, most: number, path: string, message: string): boolean {
    if (count > most) this.problems.push({ code: "setup.too-many", path, message });
    return count <= most;
  }

  entries(entries: readonly unknown[], path: string): ResolvedRule[] {
    const fits = this.limit(
      entries.length,
      LIMITS.setupRules,
      path,
      `A game may be set up with at most ${LIMITS.setupRules} rules, not ${entries.length}.`,
    );
    return fits ? entries.flatMap((entry, index) => this.entry(entry, `${path}[${index}]`)) : [];
  }

  draft(draft: Setup["draft"]): ResolvedSetup["draft"] {
    if (!draft) return false;
    const {
      deck = defaults.deck,
      every = DRAFT_EVERY,
      hand = HAND_SIZE,
      hold,
    } = draft === true ? {} : draft;
    const sources =
      typeof deck === "string"
        ? (this.named("deck", decks, deck, "draft.deck")?.cards ?? [])
        : deck;
    const fits = this.limit(
      sources.length,
      LIMITS.deckCards,
      "draft.deck",
      `A deck may have at most ${LIMITS.deckCards} cards, not ${sources.length}.`,
    );
    return {
      deck: fits
        ? sources.flatMap((source, index) => this.rule(source, `draft.deck[${index}]`))
        : [],
      every,
      hand,
      ...(hold && { hold }),
    };
  }
}

export function rulesOfVariant({ rules }: ResolvedSetup["variant"]): Rule[] {
  return rules.map(({ rule }) => rule);
}

function rulesIn({ variant, rules, draft }: ResolvedSetup): Rule[] {
  return [...[...variant.rules, ...rules].map(({ rule }) => rule), ...(draft ? draft.deck : [])];
}

function resolve(given: Setup, stored: boolean): ResolvedSetup {
  const parsed = parseSetup(given);
  if (!parsed.ok) throw new SetupError(parsed.problems);
  const {
    seed = 0,
    rng,
    variant: source = defaults.variant,
    layout,
    positionNumber,
    fen,
    rules = [],
    draft,
    automaticDraws = true,
  } = parsed.setup;
  const resolver = new Resolver();
  const variant =
    typeof source === "string" ? resolver.named("variant", variants, source, "variant") : source;
  if (!variant) throw new SetupError(resolver.problems);
  const ownDeck = typeof draft === "object" && isList(draft.deck) ? draft.deck : [];
  const ofVariant = resolver.dealt(variant.rules, "variant.rules", seed);
  const added = resolver.dealt(rules, "rules", seed);
  const inForce = [...ofVariant, ...added];
  resolver.options = {
    pieceTypes: definedTypeIds([...inForce, ...ownDeck]),
    royalTypes: royalTypeIds(inForce),
    stored,
  };
  const {
    layout: variantLayout = variant.fen === undefined ? defaults.layout : undefined,
    ...variantRest
  } = variant;
  const resolved: ResolvedSetup = {
    seed,
    ...(rng && { rng }),
    variant: {
      ...variantRest,
      ...resolver.layout(variantLayout, "variant.layout"),
      rules: resolver.entries(ofVariant, "variant.rules"),
    },
    ...resolver.layout(layout, "layout"),
    ...(positionNumber !== undefined && { positionNumber }),
    ...(fen !== undefined && { fen }),
    rules: resolver.entries(added, "rules"),
    draft: resolver.draft(draft),
    automaticDraws,
  };
  const bytes = rulesIn(resolved).reduce((sum, rule) => sum + factsOf(rule).bytes, 0);
  if (bytes > LIMITS.rulebookBytes) {
    resolver.problems.push({
      code: "setup.too-large",
      path: "rules",
      message: "A game's rules and deck may be at most 1 MB together.",
    });
  }
  if (resolver.problems.length > 0) throw new SetupError(resolver.problems);
  return resolved;
}

/** The setup with its dealt rules back in their piles, so that another seed deals them anew. */
export function undealt(setup: Setup): Setup {
  const returned = (entry: RuleEntry): RuleEntry => {
    if (typeof entry !== "object" || !("dealtFrom" in entry) || !entry.dealtFrom) return entry;
    const { rule: _, dealtFrom, ...setting } = entry;
    return { ...setting, oneOf: dealtFrom };
  };
  const { variant, rules } = setup;
  return {
    ...setup,
    ...(typeof variant === "object" && {
      variant: { ...variant, rules: variant.rules.map(returned) },
    }),
    ...(rules && { rules: rules.map(returned) }),
  };
}

const storedSetups = new WeakSet<Setup>();

/** Whether `reopenSetup` gave it. Its game has begun, so it is not refused for what a new one would be. */
export function isStored(setup: Setup): setup is ResolvedSetup {
  return storedSetups.has(setup);
}

/** The same game with its variant, layout, rules and deck by value. Throws a SetupError for a bad setup. */
export function resolveSetup(given: Setup): ResolvedSetup {
  return isStored(given) ? given : resolve(given, false);
}

/** As `resolveSetup`, for a game that was stored: whatever a release accepted is accepted. */
export function reopenSetup(given: Setup): ResolvedSetup {
  const resolved = resolve(given, true);
  storedSetups.add(resolved);
  return resolved;
}
