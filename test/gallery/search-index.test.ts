import fc from "fast-check";
import { expect, test } from "vitest";
import { DesignIndex } from "../../src/server/search/design-index.js";

const word = fc.constantFrom("ab", "abc", "b", "ba", "c");
const few = fc.nat(3);
const change = fc.record({
  id: fc.nat(30).map(String),
  isListed: fc.constantFrom(true, true, true, false),
  name: word,
  words: fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(" ")),
  board: fc.constantFrom("8x8", "5x5"),
  isNewVersion: fc.boolean(),
  created: few,
  played: few,
  favourites: few,
});
const query = fc.record({
  words: fc.uniqueArray(fc.constantFrom("a", "ab", "abc", "b", "z"), { maxLength: 2 }),
  board: fc.constantFrom(undefined, "5x5"),
  sort: fc.constantFrom("best", "new", "played", "favourites"),
  offset: few,
});

test("after any changes, the index finds what filtering and sorting every design would", () => {
  const rounds = fc.array(fc.tuple(fc.array(change, { maxLength: 8 }), query), {
    maxLength: 12,
    size: "max",
  });
  const property = fc.property(rounds, (steps) => {
    const [index, designs] = [new DesignIndex(), new Map()];
    for (const [changes, { words, board, sort, offset }] of steps) {
      for (const { isNewVersion, ...next } of changes) {
        const old = designs.get(next.id);
        const kept = old && !isNewVersion && { name: old.name, words: old.words, board: old.board };
        const version = (old?.version ?? 0) + Number(!kept);
        designs.set(next.id, { ...next, ...kept, version, authorName: "" });
        index.put(designs.get(next.id));
      }
      const has = (text) =>
        words.every((start) => text.split(" ").some((each) => each.startsWith(start)));
      const figure = (design) => (sort === "best" ? Number(has(design.name)) : (design[sort] ?? 0));
      const expected = [...designs.values()]
        .filter(
          (each) =>
            each.isListed &&
            has(`${each.name} ${each.words}`) &&
            each.board === (board ?? each.board),
        )
        .sort((a, b) => figure(b) - figure(a) || b.created - a.created || (a.id < b.id ? -1 : 1));
      expect(
        index.search({ text: words.join(" "), filters: { board }, sort, offset, limit: 5 }),
      ).toMatchObject({
        ids: expected.slice(offset, offset + 5).map(({ id }) => id),
        total: expected.length,
      });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
