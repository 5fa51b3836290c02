import type { Rule } from "../../chess/index.js";
import { sameJson } from "../../kit/same-json.js";
import { setAside } from "../../kit/storage.js";
import { apartFromOwn, isSameRule, ownCopyOf } from "../designs/adopt.js";
import type { Entry, Library } from "../designs/library.js";
import { LIBRARY_KEY, parseLibrary, restored } from "../designs/own-layouts.js";
import { type OwnRule, playable, ruleLibrary, withOwnId } from "../designs/own-rules.js";
import { current, variantLibrary } from "../designs/own-variants.js";
import { changeBrowserLibrary } from "../designs/use-own-layouts.js";
import { withRulesSwapped } from "../setup/swap-rules.js";
import { tryStorage } from "../ui/browser-storage.js";
import { freshKey } from "../ui/fresh-key.js";
import { t } from "./messages.js";
import type { Tally } from "./tally.js";

// Each design keeps its key, and so its address, unless something else here has it.

type Texts = readonly (readonly [key: string, text: string])[];
/** Gives a rule that a variant or a layout holds the id that it has in this browser. */
type Relink = (rule: Rule) => Rule;

function entriesFor<T extends object>(library: Library<T>, texts: Texts): Entry<T>[] {
  return texts
    .filter(([key]) => key.startsWith(library.prefix))
    .map(([key, text]) => library.parse(key.slice(library.prefix.length), text));
}

function freeKey<T extends object>(library: Library<T>, key: string): string {
  return library.get(key) || !/^\w+$/.test(key) ? freshKey() : key;
}

/** What cannot be read here may be readable later, so it is restored as it is. True if it is new. */
function restoreUnreadable<T extends object>(library: Library<T>, entry: Entry<T>): boolean {
  if (library.all().some(({ text }) => text === entry.text)) return false;
  library.store({ ...entry, key: freeKey(library, entry.key) });
  return true;
}

/** Two rules that differ only in their ids are both restored, unless one had to take a new id. */
function twinOf({ rule, typed }: OwnRule): OwnRule | undefined {
  const own = ruleLibrary.all().flatMap(({ item }) => item ?? []);
  const twins = own.filter(
    (other) =>
      other.typed === typed &&
      other.rule.description === rule.description &&
      isSameRule(other.rule, rule),
  );
  const isIdTaken = withOwnId(rule, "") !== rule;
  return twins.find((twin) => twin.rule.id === rule.id) ?? (isIdTaken ? twins.at(0) : undefined);
}

function restoreRules(texts: Texts, tally: Tally): Relink {
  const ids = new Map<unknown, unknown>();
  for (const entry of entriesFor(ruleLibrary, texts)) {
    const { item, updated } = entry;
    if (!item) {
      tally.count("rules", restoreUnreadable(ruleLibrary, entry));
      continue;
    }
    const twin = twinOf(item);
    const key = freeKey(ruleLibrary, entry.key);
    const rule = twin?.rule ?? withOwnId(item.rule, key);
    if (!twin) ruleLibrary.put(key, { ...item, rule }, updated);
    if (!twin && !playable(rule)) tally.unfinished++;
    ids.set(item.rule.id, rule.id);
    tally.count("rules", !twin);
  }
  return (rule) => {
    if (ids.has(rule.id)) return { ...rule, id: String(ids.get(rule.id)) };
    // Its rule was deleted. It stays a mere copy, unless its id means another rule here.
    return apartFromOwn(rule) === rule ? rule : ownCopyOf(rule).rule;
  };
}

function restoreVariants(texts: Texts, relink: Relink, tally: Tally): void {
  // Two equal variants in a backup are two variants, so each one here stands for only one of them.
  const here = variantLibrary.all().flatMap(({ item }) => (item ? [current(item)] : []));
  for (const entry of entriesFor(variantLibrary, texts)) {
    const { item, key, updated } = entry;
    if (!item) {
      tally.count("variants", restoreUnreadable(variantLibrary, entry));
      continue;
    }
    const variant = { ...item, setup: withRulesSwapped(item.setup, relink) };
    const shown = current(variant);
    const twin = here.findIndex((other) => sameJson(other, shown));
    if (twin < 0) variantLibrary.put(freeKey(variantLibrary, key), variant, updated);
    else here.splice(twin, 1);
    tally.count("variants", twin < 0);
  }
}

function restoreLayouts(text: string, relink: Relink, tally: Tally): void {
  const { entries: given, fault } = parseLibrary(text);
  const relinked = given.map((entry) =>
    entry.rules ? { ...entry, rules: entry.rules.map(relink) } : entry,
  );
  let fresh = relinked;
  const result = changeBrowserLibrary((here) => {
    fresh = relinked.filter(
      ({ layout, fen }) => !here.some((own) => own.fen === fen && sameJson(own.layout, layout)),
    );
    return fresh.reduce((entries, entry) => restored(entries, entry, entries.length), here);
  });
  if (result.kind === "failed") {
    tally.report(LIBRARY_KEY, t(result.fault === "too-new" ? "item.too-new" : "item.unstored"));
    return;
  }
  for (const entry of relinked) tally.count("layouts", fresh.includes(entry));
  if (!fault) return;
  const keptAs = tryStorage((storage) => setAside(storage, LIBRARY_KEY, text), null);
  tally.report(LIBRARY_KEY, t(keptAs ? "layouts.unreadable" : "item.unstored"));
}

export function isDesignKey(key: string): boolean {
  const prefixes = [ruleLibrary.prefix, variantLibrary.prefix];
  return key === LIBRARY_KEY || prefixes.some((prefix) => key.startsWith(prefix));
}

/** Restores the rules, variants and layouts among a backup's items. */
export function restoreDesigns(texts: Texts, tally: Tally): void {
  const relink = restoreRules(texts, tally);
  restoreVariants(texts, relink, tally);
  const layouts = texts.find(([key]) => key === LIBRARY_KEY);
  if (layouts) restoreLayouts(layouts[1], relink, tally);
}
