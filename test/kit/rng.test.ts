import { describe, expect, test } from "vitest";
import {
  clampDifficulty,
  type Draw,
  drawChance,
  drawInt,
  drawItem,
  drawSample,
  ENDLESS_DIFFICULTY,
  hashSeed,
  nextUint32,
  type Rng,
  rowFor,
  seedRng,
  shuffle,
} from "../../src/kit/index.js";
import { mix32 } from "../../src/kit/rng.js";

function draws<T>(start: Rng, count: number, draw: (rng: Rng) => Draw<T>): T[] {
  let rng = start;
  return Array.from({ length: count }, () => {
    const [value, next] = draw(rng);
    rng = next;
    return value;
  });
}

function expectEven(values: unknown[], kinds: number) {
  const counts = new Map<string, number>();
  for (const value of values.map(String)) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  for (const count of counts.values()) expect(count / values.length).toBeCloseTo(1 / kinds, 1.6);
}

describe("pinned values", () => {
  test("sfc32", () => {
    expect(draws(seedRng(1), 5, nextUint32)).toEqual([
      1828152527, 3394835397, 2967886022, 2251045104, 4148684523,
    ]);
  });

  test("Mulberry32", () => {
    expect(draws(seedRng(1, "mulberry32"), 5, nextUint32)).toEqual([
      2693262067, 11749833, 2265367787, 4213581821, 4159151403,
    ]);
  });

  test("hashSeed", () => {
    expect(["", "a", "tasks:2026-09-26"].map(hashSeed)).toEqual([
      0x811c9dc5, 0xe40c292c, 2847463752,
    ]);
  });

  test("four words are the generator's own, and are not folded into one", () => {
    const word = (step: number) => mix32((1 + step * 0x9e3779b9) >>> 0);
    expect(seedRng([word(1), word(2), word(3), word(4)])).toEqual(seedRng(1));
  });

  test("a text seeds as its hash does", () => {
    expect(seedRng("daily")).toEqual(seedRng(hashSeed("daily")));
  });

  test.each(["sfc32", "mulberry32"] as const)("each of four words counts for %s", (algorithm) => {
    const seeds = [
      [1, 2, 3, 4],
      [9, 2, 3, 4],
      [1, 9, 3, 4],
      [1, 2, 9, 4],
      [1, 2, 3, 9],
    ] as const;
    expect(new Set(seeds.map((seed) => nextUint32(seedRng(seed, algorithm))[0])).size).toBe(5);
  });
});

describe("draws", () => {
  test("a range includes both ends, evenly", () => {
    const values = draws(seedRng(2), 20_000, (rng) => drawInt(rng, -2, 3));
    expectEven(values, 6);
    expect([Math.min(...values), Math.max(...values)]).toEqual([-2, 3]);
  });

  test("a range that does not divide 2^32 does not favour small results", () => {
    const third = 2 ** 30;
    const values = draws(seedRng(3), 20_000, (rng) => drawInt(rng, 0, 3 * third - 1));
    expectEven(
      values.map((value) => Math.floor(value / third)),
      3,
    );
  });

  test("the narrowest and the widest range", () => {
    expect(drawInt(seedRng(1), 4, 4)[0]).toBe(4);
    expect(drawInt(seedRng(1), 0, 2 ** 32 - 1)[0]).toBe(1828152527);
  });

  test.each([
    [3, 2],
    [0.5, 2],
    [0, 2.5],
    [0, 2 ** 32],
  ])("%d to %d is refused", (min, max) => {
    expect(() => drawInt(seedRng(1), min, max)).toThrow(`from ${min} to ${max}`);
  });

  test("picks and shuffles are even", () => {
    expectEven(
      draws(seedRng(4), 20_000, (rng) => drawItem(rng, ["a", "b", "c"])),
      3,
    );
    expectEven(
      draws(seedRng(5), 20_000, (rng) => shuffle(rng, ["a", "b", "c"])),
      6,
    );
  });

  test("a sample has no repeats, and takes all when there are too few", () => {
    expect(new Set(drawSample(seedRng(1), [1, 2, 3, 4], 3)[0]).size).toBe(3);
    expect(drawSample(seedRng(1), [1, 2], 5)[0].sort()).toEqual([1, 2]);
  });

  test("a chance hits its odds", () => {
    const hits = draws(seedRng(6), 20_000, (rng) => drawChance(rng, 0.25)).filter(Boolean);
    expect(hits.length / 20_000).toBeCloseTo(0.25, 1.6);
  });
});

describe("difficulty", () => {
  test("is clamped to a whole number from 0 to 100", () => {
    const given = [-5, -0.2, 49.5, 250, Number.POSITIVE_INFINITY, Number.NaN, undefined];
    expect(given.map(clampDifficulty)).toEqual([0, 0, 50, ENDLESS_DIFFICULTY, 100, 30, 30]);
  });

  test("rows share the scale evenly", () => {
    const rows = [0, 24, 25, 74, 75, 99, 100].map((level) => rowFor(["a", "b", "c", "d"], level));
    expect(rows.join("")).toBe("aabcddd");
    expect(() => rowFor([], 5)).toThrow("at least one row");
  });
});
