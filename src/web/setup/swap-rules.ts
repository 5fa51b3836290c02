import type { Layout, PieceType, Rule, RuleEntry, RuleSource, Setup } from "../../chess/index.js";
import { factsOf } from "../../chess/rules/compiler/analysis.js";
import { isJsonObject, isList, type Json, type JsonObject } from "../../kit/json.js";
import { isDealt, type SetRule, settingOf } from "./rule-entries.js";
import { relettered } from "./sketch-fen.js";

type Swap = (rule: Rule) => Rule;
type TypeChange = readonly [before: PieceType, after: PieceType];

function withSettings(setup: Setup, change: (setting: SetRule) => SetRule): Setup {
  const { variant, rules } = setup;
  const changed = (entries: readonly RuleEntry[]): SetRule[] => entries.map(settingOf).map(change);
  return {
    ...setup,
    ...(typeof variant === "object" && {
      variant: { ...variant, rules: changed(variant.rules ?? []) },
    }),
    ...(rules && { rules: changed(rules) }),
  };
}

/** Swaps each rule that a setup holds by value: in its variant, in force, in a pile or in its deck. */
export function withRulesSwapped(setup: Setup, swap: Swap): Setup {
  const source = (rule: RuleSource): RuleSource => (typeof rule === "string" ? rule : swap(rule));
  const swapped = (setting: SetRule): SetRule => {
    if (!isDealt(setting)) return { ...setting, rule: source(setting.rule) };
    const { oneOf } = setting;
    return typeof oneOf === "string" ? setting : { ...setting, oneOf: oneOf.map(source) };
  };
  const { draft } = setup;
  return {
    ...withSettings(setup, swapped),
    ...(typeof draft === "object" &&
      typeof draft.deck === "object" && { draft: { ...draft, deck: draft.deck.map(source) } }),
  };
}

/** Each rule that a setup holds by value. */
export function rulesHeldBy(setup: Setup): Rule[] {
  const held: Rule[] = [];
  withRulesSwapped(setup, (rule) => {
    held.push(rule);
    return rule;
  });
  return held;
}

/** A designed piece's id follows its name, so a piece is also known by its letter or its place. */
function typeChanges(old: Rule, edited: Rule): TypeChange[] {
  const [before, after] = [old, edited].map((rule) => factsOf(rule).pieceTypes);
  const fresh = after.filter(({ id }) => !before.some((type) => type.id === id));
  return before.flatMap((type, at): TypeChange[] => {
    const next =
      after.find(({ id }) => id === type.id) ??
      fresh.find(({ letter }) => letter === type.letter) ??
      fresh.find((other) => before.length === after.length && other === after[at]);
    return next && (next.id !== type.id || next.letter !== type.letter) ? [[type, next]] : [];
  });
}

function withTypesChanged(setup: Setup, changes: readonly TypeChange[]): Setup {
  const idOf = (id: string): string => changes.find(([from]) => from.id === id)?.[1].id ?? id;
  const letterOf = (letter: string): string => {
    const next = changes.find(([from]) => from.letter === letter.toUpperCase())?.[1].letter;
    return letter === letter.toUpperCase() ? (next ?? letter) : (next?.toLowerCase() ?? letter);
  };
  const inFilter = (json: Json, key = ""): Json => {
    if (isList(json)) return json.map((item) => inFilter(item, key));
    if (!isJsonObject(json))
      return typeof json === "string" && /Types?$/.test(key) ? idOf(json) : json;
    return Object.fromEntries(
      Object.entries(json).map(([name, item]) => [name, inFilter(item, name)]),
    );
  };
  const onBoard = <T extends { layout?: string | Layout; fen?: string }>(holder: T): T => {
    const { layout, fen } = holder;
    return {
      ...holder,
      ...(typeof layout === "object" && {
        layout: {
          ...layout,
          pieces: layout.pieces.map((piece) => ({ ...piece, type: idOf(piece.type) })),
        },
      }),
      // A FEN's first field has the board and the hands.
      ...(fen && { fen: fen.replace(/\S+/, (pieces) => pieces.replace(/[a-z]/gi, letterOf)) }),
    };
  };
  const next = withSettings(onBoard(setup), (setting) =>
    setting.filter ? { ...setting, filter: inFilter(setting.filter) as JsonObject } : setting,
  );
  return typeof next.variant === "object" ? { ...next, variant: onBoard(next.variant) } : next;
}

/** As `withRulesSwapped`, for edited rules: the position and the filters follow their pieces. */
export function withRulesEdited(setup: Setup, edit: Swap): Setup {
  const changes: TypeChange[] = [];
  const swapped = withRulesSwapped(setup, (rule) => {
    const edited = edit(rule);
    if (edited !== rule) changes.push(...typeChanges(rule, edited));
    return edited;
  });
  return relettered(changes.length > 0 ? withTypesChanged(swapped, changes) : swapped);
}
