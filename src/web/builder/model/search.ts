import MiniSearch, { type SearchOptions } from "minisearch";
import { FILLERS, PHRASES, SYNONYMS } from "../words/synonyms.js";

export interface Searchable {
  readonly title: string;
  /** Further words by which it is meant to be found. */
  readonly keywords: string;
  /** Its sentences and its help. */
  readonly text: string;
}

const BOOSTS = { title: 4, keywords: 3, related: 2, text: 1 };

/** Enough stemming for "captures", "captured" and "capturing" to meet. */
function stemOf(word: string): string {
  const stem = word.replace(/(?:ing|ed|es|(?<!s)s|e)$/, "");
  return stem.length >= 3 ? stem : word;
}

/** The words of a text as they are searched: stemmed, and without those that say nothing. */
export function termsOf(text: string): string[] {
  const plain = text.toLowerCase().replace(/['’]/g, "");
  return PHRASES.reduce((joined, [phrase, word]) => joined.replace(phrase, word), plain)
    .split(/[^\p{L}\d]+/u)
    .filter((word) => word !== "" && !FILLERS.has(word))
    .map(stemOf);
}

const GROUPS = SYNONYMS.map(termsOf);

function relatedTo(text: string): string {
  const terms = new Set(termsOf(text));
  return GROUPS.filter((group) => group.some((term) => terms.has(term)))
    .flat()
    .join(" ");
}

/** Finds items by everyday words, the best match first. It forgives a typing slip and an unfinished word. */
export function searchOf<Item extends Searchable>(
  items: readonly Item[],
): (query: string) => Item[] {
  const index = new MiniSearch({
    fields: Object.keys(BOOSTS),
    tokenize: (text, field) =>
      field === "related" || field === "text" ? text.split(" ") : termsOf(text),
  });
  index.addAll(
    items.map(({ title, keywords, text }, id) => {
      const related = relatedTo(`${title} ${keywords}`);
      // Help often says what a block does not do, which is no reason to find it by "not".
      return {
        id,
        title,
        keywords,
        text: termsOf(text)
          .filter((term) => term !== "not")
          .join(" "),
        related,
      };
    }),
  );
  const prefix: SearchOptions["prefix"] = (term, at, terms) =>
    at === terms.length - 1 && term !== "not";
  // Each try is looser than the last. A whole sentence seldom has all its words in one item.
  const tries: SearchOptions[] = [
    { combineWith: "AND" },
    { combineWith: "AND", prefix },
    { combineWith: "AND", prefix, fuzzy: (term) => (term.length > 3 ? 0.25 : false) },
    { combineWith: "OR", prefix },
  ];
  return (query) => {
    for (const options of tries) {
      const found = index.search(query, { ...options, boost: BOOSTS });
      if (found.length > 0) return found.map(({ id }) => items[id]);
    }
    return [];
  };
}
