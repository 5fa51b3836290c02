import type { DesignKind, Sort } from "../../protocol/gallery.js";
import { type PostingList, Postings } from "./postings.js";
import { Ranking } from "./ranking.js";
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

/** Words of a query past this many are left out. */
const MOST_WORDS = 20;
const BY_SIZE = new Intl.Collator("en", { numeric: true });
const FILTERS = ["author", "kind", "board", "source"] as const;

/** Counts on those of a list's slots that have reached `from`. It has no branch, which would be unpredictable. */
function advance(met: Uint8Array, { slots, length }: PostingList, from: number): void {
  for (let at = 0; at < length; at++) met[slots[at]] += ((met[slots[at]] ^ from) - 1) >>> 31;
}

function countAbove(met: Uint8Array, bar: number): number {
  let count = 0;
  for (let slot = 0; slot < met.length; slot++) count += (bar - met[slot]) >>> 31;
  return count;
}

/** The first `wanted` slots in this order whose count is above `low`, and at most `high`. */
function firstBetween(
  order: Uint32Array,
  met: Uint8Array,
  low: number,
  high: number,
  wanted: number,
): number[] {
  const found: number[] = [];
  for (let place = 0; place < order.length && found.length < wanted; place++) {
    const slot = order[place];
    if (met[slot] > low && met[slot] <= high) found.push(slot);
  }
  return found;
}

/**
 * An inverted index of the listed designs. Each has a slot, which is its place in a few flat arrays,
 * and the slots are kept in each order. A search never sorts its matches, so a word that half the
 * gallery has costs little more than a rare one.
 */
export class DesignIndex {
  private readonly names = new Postings();
  private readonly texts = new Postings();
  private readonly facts = new Postings();
  private readonly boards = new Set<string>();
  /** An edition changes whenever the design's words may have. */
  private readonly known = new Map<string, { readonly slot: number; readonly edition: string }>();
  private readonly ids: string[] = [];
  private readonly created: number[] = [];
  private readonly played: number[] = [];
  private readonly favourites: number[] = [];
  private listed = new Uint8Array(1024);
  private readonly rankings: Readonly<Record<Exclude<Sort, "best">, Ranking>> = {
    new: this.rankingBy(this.created),
    played: this.rankingBy(this.played),
    favourites: this.rankingBy(this.favourites),
  };

  /** Among equals the newest comes first, and every node has the same order. */
  private rankingBy(figures: readonly number[]): Ranking {
    const { created, ids } = this;
    return new Ranking(
      (a, b) => figures[b] - figures[a] || created[b] - created[a] || (ids[a] < ids[b] ? -1 : 1),
    );
  }

  private newSlot(design: Indexed, edition: string): number {
    const slot = this.ids.push(design.id) - 1;
    if (slot === this.listed.length) {
      const larger = new Uint8Array(2 * slot);
      larger.set(this.listed);
      this.listed = larger;
    }
    this.known.set(design.id, { slot, edition });
    this.boards.add(design.board);
    this.names.add(withEndings(wordsOf(design.name)), slot);
    this.texts.add(design.words.split(" "), slot);
    this.texts.add(wordsOf(design.authorName), slot);
    this.facts.add(
      FILTERS.flatMap((key) => (design[key] ? `${key}=${design[key]}` : [])),
      slot,
    );
    return slot;
  }

  put(design: Indexed): void {
    const edition = `${design.version} ${design.updated} ${design.authorName}`;
    const old = this.known.get(design.id);
    if (old) this.listed[old.slot] = 0;
    if (!design.isListed) return;
    // Postings only grow, so new words take a new slot.
    const slot = old?.edition === edition ? old.slot : this.newSlot(design, edition);
    this.listed[slot] = 1;
    this.created[slot] = design.created;
    this.played[slot] = design.played;
    this.favourites[slot] = design.favourites;
    for (const ranking of Object.values(this.rankings)) ranking.move(slot);
  }

  /** For each listed slot, one more than the number of conditions that it meets before it fails one. */
  private meeting(conditions: readonly PostingList[][]): Uint8Array {
    const met = this.listed.slice(0, this.ids.length);
    for (const [done, lists] of conditions.entries()) {
      for (const list of lists) advance(met, list, done + 1);
    }
    return met;
  }

  /** Brings all the orders up to date, so that no later search finds a long backlog in its own. */
  private inOrder(sort: Sort): Uint32Array {
    for (const ranking of Object.values(this.rankings)) ranking.inOrder(this.ids.length);
    return this.rankings[sort === "best" ? "new" : sort].inOrder(this.ids.length);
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
    // A design that also meets these is among the best matches.
    const preferred = sort === "best" ? inName : [];
    const met = this.meeting([...conditions, ...preferred]);
    const order = this.inOrder(sort);
    const [needed, all] = [conditions.length, conditions.length + preferred.length];
    const total = countAbove(met, needed);
    const wanted = offset < total ? Math.min(total, offset + limit) : 0;
    const best = firstBetween(order, met, all, all + 1, wanted);
    const page = best.concat(firstBetween(order, met, needed, all, wanted - best.length));
    return { ids: page.slice(offset).map((slot) => this.ids[slot]), total, boards };
  }
}
