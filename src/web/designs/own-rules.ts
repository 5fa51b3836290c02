import { useMemo } from "react";
import { findRule, narrate, type Rule, validateRule } from "../../chess/index.js";
import { isJsonObject, type JsonObject } from "../../kit/json.js";
import { draftFault } from "./files.js";
import { type Entry, Library, useEntries } from "./library.js";

/** A description that the player did not write, and a hash of the blocks that it speaks of. */
export interface GivenWords {
  readonly description: string;
  readonly blocks: string;
}

export interface OwnRule {
  /** It may be unfinished. */
  readonly rule: JsonObject;
  /** What was typed in the JSON tab and could not be read. */
  readonly typed?: string;
  readonly given?: GivenWords;
}

function readStored({ rule, typed, given }: JsonObject): OwnRule | null {
  if (!isJsonObject(rule) || draftFault(rule)) return null;
  const { description, blocks } = isJsonObject(given) ? given : ({} as JsonObject);
  return {
    rule,
    ...(typeof typed === "string" && { typed }),
    ...(typeof description === "string" &&
      typeof blocks === "string" && { given: { description, blocks } }),
  };
}

/** Change or delete a rule through `save-rule.ts`, so that what uses the rule follows. */
export const ruleLibrary = new Library("houserules:rule:", readStored);

const LONGEST_ID_STEM = 56;
const LONGEST_SUMMARY = 240;

export function withFreshId(rule: JsonObject, key: string): JsonObject {
  const stem = String(rule.id).slice(0, LONGEST_ID_STEM);
  return { ...rule, id: `${stem}-${key.replace(/\W/g, "").slice(0, 7)}` };
}

/** A rule's id tells it from the shipped ones and the player's others, in pickers and in variants. */
export function withOwnId(rule: JsonObject, key: string): JsonObject {
  const { id } = rule;
  if (typeof id !== "string") return rule;
  const isTaken =
    findRule(id) ||
    ruleLibrary.all().some((entry) => entry.key !== key && entry.item?.rule.id === id);
  return isTaken ? withFreshId(rule, key) : rule;
}

/** A rule with no description gets its own sentences for one, so that its card is never blank. */
export function described(rule: Rule): Rule {
  if (rule.description?.trim()) return rule;
  const text = narrate(rule)
    .replace(/:\n\s*(.)/g, (_, first: string) => `: ${first.toLowerCase()}`)
    .replace(/\s+/g, " ");
  const description =
    text.length > LONGEST_SUMMARY
      ? `${text.slice(0, LONGEST_SUMMARY).replace(/ \S*$/, "")}…`
      : text;
  const result = validateRule({ ...rule, description });
  return result.ok ? result.rule : rule;
}

const playables = new WeakMap<JsonObject, Rule | null>();

/** Null while it is unfinished. */
export function playable(rule: JsonObject): Rule | null {
  if (!playables.has(rule)) {
    const result = validateRule(rule);
    playables.set(rule, result.ok ? described(result.rule) : null);
  }
  return playables.get(rule) ?? null;
}

export function finishedRules(entries: readonly Entry<OwnRule>[] = ruleLibrary.all()): Rule[] {
  return entries.flatMap(({ item }) => (item && playable(item.rule)) ?? []);
}

/** The player's finished rules, to offer wherever shipped ones are. */
export function useOwnRules(): readonly Rule[] {
  const entries = useEntries(ruleLibrary);
  return useMemo(() => finishedRules(entries), [entries]);
}

export function ruleAddress(key: string): string {
  return `/builder/rule/${key}`;
}

/** Opens a copy of a shipped rule in the builder. */
export function remixAddress(id: string): string {
  return `${ruleAddress("new")}?${new URLSearchParams({ from: id })}`;
}
