import type { PgnTags } from "./tags.js";

const SCORE = "1/2|½|0[.,]5|[01]F?|\\+|-";
const SCORES = new RegExp(`^(${SCORE}) ?[-–—:/] ?(${SCORE})(?: ?(?:ff|def))?$`, "i");
const HALF = /^(?:1\/2|½|0[.,]5)$/;
/** A forfeit is written with signs, or with an F. */
const POINTS: Readonly<Record<string, string>> = { "+": "1", "-": "0" };

/**
 * A result in the standard's spelling, or null. Arbiters also give scores that do not add up to
 * one, such as `0-0` and `1/2-0`.
 */
export function resultIn(text: string): string | null {
  if (text === "*") return text;
  if (text === "1/2" || text === "½") return "1/2-1/2";
  const scores = SCORES.exec(text)?.slice(1);
  const points = scores?.map((one) => (HALF.test(one) ? "1/2" : (POINTS[one] ?? one.charAt(0))));
  return points?.join("-") ?? null;
}

/** The tags with one `Result`: the tag's, or the movetext's where the tag gives none. */
export function withResult(tags: PgnTags, marker: string | null): PgnTags {
  const isResult = (name: string): boolean => name.toLowerCase() === "result";
  const name = Object.keys(tags).find(isResult);
  const tagged = name === undefined ? null : resultIn(tags[name].trim());
  const result = tagged === null || tagged === "*" ? (marker ?? tagged) : tagged;
  if (result === null) return tags;
  const renamed = Object.entries(tags).map(([key, value]) => [
    isResult(key) ? "Result" : key,
    value,
  ]);
  return { ...Object.fromEntries(renamed), Result: result };
}
