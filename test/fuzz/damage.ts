import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";

export const sample = (name: string): string => readFileSync(`test/fixtures/${name}`, "utf8");

/** Short and seeded, unless PROPERTY_RUNS and PROPERTY_SEED ask for a hunt. */
export function fuzz<T>(runs: number, input: fc.Arbitrary<T>, check: (value: T) => void): void {
  const { PROPERTY_RUNS = runs, PROPERTY_SEED = 1 } = process.env;
  fc.assert(
    fc.property(input, (value) => void check(value)),
    { numRuns: Number(PROPERTY_RUNS), seed: Number(PROPERTY_SEED) },
  );
}

const ANYWHERE = [...'019 \n\r\t\0"\\/-%{}[](),:é\uFEFF\u00A0\uD83D', "😀", "999999999999"];
const place = fc.noBias(fc.nat());

/** One of the texts with up to three slips: a part cut, replaced or copied, or the end lost. */
export function damagedText(texts: readonly string[], words: readonly string[] = []) {
  const slip = fc.record({
    at: place,
    cut: fc.oneof({ weight: 9, arbitrary: fc.nat(4) }, { weight: 1, arbitrary: fc.nat(9999) }),
    added: fc.oneof(fc.constant(""), fc.constantFrom(...words, ...ANYWHERE), place),
  });
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(slip, { minLength: 1, maxLength: 3 }))
    .map(([whole, slips]) =>
      slips.reduce((text, { at, cut, added }) => {
        const start = at % (text.length + 1);
        const part =
          typeof added === "string" ? added : whole.slice(added % whole.length).slice(0, 6);
        return text.slice(0, start) + part + text.slice(start + cut);
      }, whole),
    );
}

function slotsOf(json: unknown): [holder: object, key: string][] {
  if (typeof json !== "object" || json === null) return [];
  return Object.entries(json).flatMap(([key, value]) => [[json, key], ...slotsOf(value)]);
}

const ODD_VALUES = [
  ...[undefined, null, true, false, 0, 1, 2, -1, 0.5, 63, 64, 1e9, 1e300, [], {}, [[]], [null]],
  ...["", " ", "e4", "l12", "white", "king", "amazon", "self", "constructor", "__proto__"],
];

/** JSON that is still well formed, with values removed, replaced, or copied from elsewhere in it. */
export function damagedJson(texts: readonly string[]) {
  const slip = fc.record({
    at: place,
    by: fc.oneof(fc.record({ value: fc.constantFrom(...ODD_VALUES) }), place),
  });
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(slip, { minLength: 1, maxLength: 2 }))
    .map(([text, slips]) => {
      const json = JSON.parse(text);
      for (const { at, by } of slips) {
        const slots = slotsOf(json);
        const [holder, key] = slots[at % slots.length];
        const [source, sourceKey] = slots[(typeof by === "number" ? by : 0) % slots.length];
        holder[key] = structuredClone(typeof by === "number" ? source[sourceKey] : by.value);
      }
      return JSON.stringify(json);
    });
}

export const damagedFile = (texts: readonly string[]) =>
  fc.oneof(damagedJson(texts), damagedText(texts));

/** At least one problem, and each a sentence for people, not a value that leaked from the code. */
export function expectExplained(problems: readonly { readonly message: string }[]): void {
  expect(problems).not.toEqual([]);
  for (const { message } of problems) {
    expect(message).toMatch(/^.{8,1500}[.?]$/s);
    expect(message).not.toMatch(/\bundefined\b|\bNaN\b|\[object /);
  }
}
