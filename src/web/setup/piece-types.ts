import {
  findRule,
  type Look,
  type PieceType,
  type Rule,
  type Setup,
  shippedPieceTypes,
  shippedRules,
} from "../../chess/index.js";
import { factsOf, pieceTypesFor } from "../../chess/rules/compiler/analysis.js";
import { lookOf } from "../../chess/rules/primitives/look.js";
import { fixedSettings, ruleOf } from "./rule-entries.js";
import { variantOf } from "./selection.js";

function rulesUnder(setup: Setup, added: readonly string[]): Rule[] {
  const entries = [...variantOf(setup).rules, ...added, ...(setup.rules ?? [])];
  return fixedSettings(entries).flatMap(({ rule }) => ruleOf(rule) ?? []);
}

/** The piece types of a setup's variant and rules, with the shipped rules `added`. */
export function typesUnder(setup: Setup, added: readonly string[] = []): PieceType[] {
  return pieceTypesFor(rulesUnder(setup, added));
}

export function lookUnder(setup: Setup, added: readonly string[] = []): Look | undefined {
  return lookOf(rulesUnder(setup, added));
}

/** Whether a FEN's castling field can mean more than a king and a rook on the first rank. */
export function hasOtherRights(setup: Setup, added: readonly string[]): boolean {
  return rulesUnder(setup, added)
    .flatMap(({ primitives }) => primitives)
    .some(({ kind }) => kind === "set-castling" || kind === "allow-gating");
}

export function hasDrops(setup: Setup, added: readonly string[]): boolean {
  return rulesUnder(setup, added).some((rule) => factsOf(rule).usesHands);
}

/** `types`, followed by the shipped fairy types that are not among them. */
export function withFairies(types: readonly PieceType[]): PieceType[] {
  return [...types, ...shippedPieceTypes].filter(
    (type, index, all) => all.findIndex(({ id }) => id === type.id) === index,
  );
}

/** Those of `rules` that make these pieces what they are. A later definition replaces an earlier. */
export function definingRules(
  pieces: readonly { readonly type: string }[],
  rules: readonly Rule[],
): Rule[] {
  const definers = pieces.map(({ type }) =>
    rules.findLast((rule) => factsOf(rule).pieceTypes.some(({ id }) => id === type)),
  );
  return rules.filter((rule) => definers.includes(rule));
}

/** The rules of a setup that define these pieces and are not shipped, so that only a copy brings them. */
export function ownRulesDefining(
  pieces: readonly { readonly type: string }[],
  setup: Setup,
): Rule[] {
  return definingRules(pieces, rulesUnder(setup, [])).filter((rule) => findRule(rule.id) !== rule);
}

/** The shipped rules that make these pieces what they are under a setup, whether it has them or not. */
export function rulesDefining(
  pieces: readonly { readonly type: string }[],
  setup: Setup,
): string[] {
  const isUsed = ({ id }: PieceType): boolean => pieces.some(({ type }) => type === id);
  const known = typesUnder(setup);
  const present = rulesUnder(setup, []).filter(
    (rule) => findRule(rule.id) === rule && factsOf(rule).pieceTypes.some(isUsed),
  );
  const missing = shippedPieceTypes.filter(
    (type) => isUsed(type) && !known.some(({ id }) => id === type.id),
  );
  return [...new Set([...present.map(({ id }) => id), ...missing.map(({ rule }) => rule)])];
}

/**
 * The sets of shipped rules that could explain a FEN's letters, the likeliest first: a letter is sooner
 * a guest piece than one of another game, and few rules are likelier than many.
 */
export function letterRuleSets(): string[][] {
  const usual = pieceTypesFor([]).map(({ letter }) => letter);
  const guests = [...new Set(shippedPieceTypes.map(({ rule }) => rule))];
  const guestSets = guests
    .reduce<string[][]>((sets, id) => sets.concat(sets.map((set) => [...set, id])), [[]])
    .sort((one, other) => one.length - other.length);
  const others = shippedRules
    .filter((rule) => factsOf(rule).pieceTypes.some(({ letter }) => !usual.includes(letter)))
    .filter(({ id }) => !guests.includes(id))
    .sort((one, other) => one.primitives.length - other.primitives.length);
  return [...guestSets, ...others.map(({ id }) => [id])];
}
