import { expect, test } from "vitest";
import { FFISH_BUILT_IN, teachFfish } from "../../scripts/oracles/engines/ffish.js";
import { compareImported } from "../../scripts/oracles/imported/compare.js";
import { madeUpSection } from "../../scripts/oracles/imported/made-up.js";
import { BUILT_IN_NAMES } from "../../src/chess/ini/settings/built-in.js";
import { gameOf, ownVariantOf } from "../../src/designs/variant-file.js";
import { checkSetup, narrate, readVariantsIni } from "../../src/index.js";

// `npm run oracles -- 4 imported` plays whole games, and many more sections.

const REFUSED = `ataxx bughouse cambodian flipello flipello10 flipersi janggimodern karouk koedem
  petrified shatar supply`.split(/\s+/);

test("the games that can be parents are Fairy-Stockfish's own", () => {
  expect([...BUILT_IN_NAMES].sort()).toEqual([...FFISH_BUILT_IN].sort());
});

test.each(FFISH_BUILT_IN)("%s opens as in ffish, or is refused for an option", (name) => {
  const { variants, problems } = readVariantsIni(`[${name}:${name}]`);
  if (REFUSED.includes(name)) {
    expect(variants).toEqual([]);
    expect(problems[0].message).toContain(problems[0].option);
    return;
  }
  expect(problems).toEqual([]);
  expect(compareImported(variants[0], name, 2, 12).difference).toBeNull();
});

test.each(["xiangqi", "shogi", "atomic", "spartan", "breakthrough"])(
  "%s is told in words, and takes the draft as a player's own variant",
  (name) => {
    const [variant] = readVariantsIni(`[mine:${name}]`).variants;
    expect(narrate(variant.rules[0])).not.toMatch(/undefined|null|NaN|something|\[object/);
    for (const setup of [{ variant }, gameOf(ownVariantOf(variant))])
      expect(checkSetup({ ...setup, draft: true }).errors).toEqual([]);
  },
);

test("a section made up from any mix of options plays as in ffish, or is refused", () => {
  let imported = 0;
  for (let seed = 0; seed < 60; seed++) {
    const { name, text } = madeUpSection(seed);
    const { variants, problems } = readVariantsIni(text);
    expect(variants.length === 0, text).toBe(problems.length > 0);
    if (variants.length === 0) continue;
    imported++;
    teachFfish(text);
    expect(compareImported(variants[0], name, 2, 60).difference, text).toBeNull();
  }
  expect(imported).toBeGreaterThan(15);
}, 120_000);
