import type { DesignKind, Sort } from "../../protocol/gallery.js";
import { withEndings, wordsOf } from "./words.js";

/** What a search needs of a design. */
export interface Indexed {
  readonly id: string;
  readonly isListed: boolean;
  readonly name: string;
  /** From `wordsOf`, with spaces between them. */
  readonly words: string;
  readonly author: string | null;
  readonly authorName: string;
  readonly kind: DesignKind;
  readonly board: string;
  readonly source: string | null;
  readonly version: number;
  readonly updated: number;
  readonly created: number;
  readonly played: number;
  readonly favourites: number;
}

export interface Query {
  readonly text: string;
  readonly filters: Partial<Pick<Indexed, "author" | "kind" | "board" | "source">>;
  readonly sort: Sort;
  readonly offset: number;
  readonly limit: number;
}

export interface Found {
  readonly ids: readonly string[];
  readonly total: number;
  readonly boards: readonly string[];
}

interface Slot {
  readonly id: string;
  /** It changes whenever the words may have. */
  readonly edition: string;
  readonly at: number;
  isListed: boolean;
  created: number;
  played: number;
  favourites: number;
}

type Order = Exclude<Sort, "best">;

/** Words of a query past this many are left out. */
const MOST_WORDS = 20;
const BY_SIZE = new Intl.Collator("en", { numeric: true });
const FILTERS = ["author", "kind", "board", "source"] as const;

const newest = (a: Slot, b: Slot): number => b.created - a.created || (a.id < b.id ? -1 : 1);
const ORDERS: Readonly<Record<Order, (a: Slot, b: Slot) => number>> = {
  new: newest,
  played: (a, b) => b.played - a.played || newest(a, b),
  favourites: (a, b) => b.favourites - a.favourites || newest(a, b),
};

/** For each word, the slots that have it. Words are grouped by their first letter. */
class Postings {
  private readonly groups = new Map<string, Map<string, number[]>>();

  add(words: readonly string[], at: number): void {
    for (const word of words) {
      const group = this.groups.get(word[0]) ?? new Map<string, number[]>();
      if (group.size === 0) this.groups.set(word[0], group);
      const slots = group.get(word);
      if (slots) slots.push(at);
      else group.set(word, [at]);
    }
  }

  exactly(word: string): number[][] {
    return [this.groups.get(word[0])?.get(word) ?? []];
  }

  beginningWith(prefix: string): number[][] {
    const lists: number[][] = [];
    this.groups.get(prefix[0])?.forEach((slots, word) => {
      if (word.startsWith(prefix)) lists.push(slots);
    });
    return lists;
  }
}

/**
 * An inverted index of the listed designs, with the slots kept in each order. A search never sorts
 * its matches, so a word that half the gallery has costs little more than a rare one.
 */
export class DesignIndex {
  private readonly names = new Postings();
  private readonly texts = new Postings();
  private readonly facts = new Postings();
  private readonly slots = new Map<string, Slot>();
  private readonly sorted: Record<Order, Slot[]> = { new: [], played: [], favourites: [] };
  private readonly unsorted = new Set<Order>();
  private readonly boards = new Set<string>();
  private count = 0;

  put(design: Indexed): void {
    const { id, isListed, version, updated, authorName, created, played, favourites } = design;
    const edition = `${version} ${updated} ${authorName}`;
    const old = this.slots.get(id);
    for (const order of ["new", "played", "favourites"] as const) this.unsorted.add(order);
    if (old?.edition === edition) {
      Object.assign(old, { isListed, created, played, favourites });
      return;
    }
    // Postings only grow, so new words take a new slot.
    if (old) old.isListed = false;
    this.slots.delete(id);
    if (!isListed) return;
    const slot = { at: this.count++, id, isListed, edition, created, played, favourites };
    this.slots.set(id, slot);
    this.boards.add(design.board);
    for (const slots of Object.values(this.sorted)) slots.push(slot);
    this.names.add(withEndings(wordsOf(design.name)), slot.at);
    this.texts.add([...design.words.split(" "), ...wordsOf(authorName)], slot.at);
    const facts = FILTERS.flatMap((key) => (design[key] ? `${key}=${design[key]}` : []));
    this.facts.add(facts, slot.at);
  }

  /** For each slot, how many of the conditions it meets before the first that it does not. */
  private meeting(conditions: readonly number[][][]): Uint8Array {
    const met = new Uint8Array(this.count);
    for (const [done, lists] of conditions.entries())
      for (const list of lists) for (const at of list) if (met[at] === done) met[at]++;
    return met;
  }

  /** Few slots have moved since the last search, and the sort is quick on what is nearly in order. */
  private inOrder(order: Order): readonly Slot[] {
    if (this.unsorted.delete(order)) this.sorted[order].sort(ORDERS[order]);
    return this.sorted[order];
  }

  /** Every word of the text must begin a word of the design. The best matches have them all in their names. */
  search({ text, filters, sort, offset, limit }: Query): Found {
    const words = wordsOf(text).slice(0, MOST_WORDS);
    const boards = [...this.boards].sort(BY_SIZE.compare);
    if (words.length === 0 && text.trim() !== "") return { ids: [], total: 0, boards };
    const inName = words.map((word) => this.names.beginningWith(word));
    const conditions = [
      ...words.map((word, at) => inName[at].concat(this.texts.beginningWith(word))),
      ...FILTERS.filter((key) => filters[key]).map((key) =>
        this.facts.exactly(`${key}=${filters[key]}`),
      ),
    ];
    const met = this.meeting(conditions);
    const named = sort === "best" ? this.meeting(inName) : null;
    const [first, rest]: string[][] = [[], []];
    let total = 0;
    for (const slot of this.inOrder(sort === "best" ? "new" : sort)) {
      if (met[slot.at] !== conditions.length || !slot.isListed) continue;
      total++;
      const ids = named?.[slot.at] === words.length ? first : rest;
      if (ids.length < offset + limit) ids.push(slot.id);
    }
    return { ids: first.concat(rest).slice(offset, offset + limit), total, boards };
  }
}
