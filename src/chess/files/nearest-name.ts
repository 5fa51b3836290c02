import { distance } from "fastest-levenshtein";

const LONGEST_COMPARED = 80;

function plain(name: string): string {
  return name.slice(0, LONGEST_COMPARED).toLowerCase().replace(/[\s_]/g, "-");
}

/** The candidate that `name` is most likely a misspelling of; with `always`, however unlike. */
export function nearestName(
  name: string,
  candidates: Iterable<string>,
  always = false,
): string | null {
  const wanted = plain(name);
  let best: string | null = null;
  let bestScore = always ? Number.POSITIVE_INFINITY : Math.max(2, wanted.length / 3) + 0.5;
  for (const candidate of candidates) {
    const edits = distance(wanted, plain(candidate));
    const partOf = wanted.length > 2 && plain(candidate).includes(wanted);
    const score = partOf ? Math.min(edits, 2) : edits;
    if (score < bestScore) [best, bestScore] = [candidate, score];
  }
  return best;
}

/** A sentence to add to a message, or nothing. */
export function didYouMean(name: string, candidates: Iterable<string>, always = false): string {
  const nearest = nearestName(name, candidates, always);
  return nearest === null ? "" : ` Did you mean "${nearest}"?`;
}

/** Someone's text inside a message: quoted, short, and without control characters. */
export function shown(value: unknown): string {
  if (typeof value === "string")
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
