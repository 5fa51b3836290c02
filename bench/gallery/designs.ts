import { randomInt } from "node:crypto";
import { sql } from "kysely";
import { allRules } from "../../src/chess/catalog/shipped.js";
import { type Rule, variants } from "../../src/chess/index.js";
import { type DesignFacts, examine } from "../../src/server/referee/examine.js";
import { newId } from "../../src/server/room/secrets.js";
import type { GalleryStore } from "../../src/server/store/gallery-store.js";

// Made-up designs: the shipped rules and variants under new names and descriptions. Their words come
// from a vocabulary in which a few are everywhere and most are rare.

const VOCABULARY = 50_000;
const DESIGNS_PER_AUTHOR = 10;
const ROWS_AT_ONCE = 1000;
const SYLLABLES = [..."bdfgklmnprstvz"].flatMap((start) => [..."aeiou"].map((end) => start + end));

export function pick<T>(items: readonly T[]): T {
  return items[randomInt(items.length)];
}

/** Zipf's law: the nth word comes up in proportion to 1/n. */
export function madeUpWord(): string {
  const rank = Math.floor(VOCABULARY ** Math.random());
  const digits = [1, SYLLABLES.length, SYLLABLES.length ** 2].map((unit) =>
    Math.floor(rank / unit),
  );
  return digits.map((digit) => SYLLABLES[digit % SYLLABLES.length]).join("");
}

function madeUpWords(count: number): string {
  return Array.from({ length: count }, madeUpWord).join(" ");
}

export function madeUpRule(): Rule {
  return { ...pick(allRules), name: madeUpWords(2), description: madeUpWords(12) };
}

export const MODELS: readonly { body: string; facts: DesignFacts }[] = [
  ...allRules,
  ...variants,
].map((file) => {
  const body = JSON.stringify(file);
  const facts = examine(body);
  if ("problems" in facts) throw new Error(`The gallery would refuse the shipped ${file.id}.`);
  return { body, facts };
});

/** Writes the rows that publishing would, in bulk. Gives the ids of the authors. */
export async function fill(store: GalleryStore, count: number): Promise<string[]> {
  const authors: string[] = [];
  const rare = (): number => Math.floor(1000 ** (Math.random() ** 3)) - 1;
  for (let done = 0; done < count; done += ROWS_AT_ONCE) {
    const length = Math.min(ROWS_AT_ONCE, count - done);
    const players = Array.from({ length: Math.ceil(length / DESIGNS_PER_AUTHOR) }, () => ({
      id: newId(),
      name: madeUpWords(1),
      created: 0,
    }));
    authors.push(...players.map(({ id }) => id));
    const made = Array.from({ length }, (_, at) => {
      const { body, facts } = pick(MODELS);
      const [name, description] = [madeUpWords(2), madeUpWords(12)];
      const created = Date.now() - 1000 * (count - done - at);
      const row = {
        ...{ ...facts, name, description, words: `${facts.words} ${description}` },
        ...{ id: newId(), author: pick(players).id, created, updated: created, bytes: body.length },
        ...{ white_wins: rare(), black_wins: rare(), favourites: rare(), revision: done + at + 1 },
        ...({ state: "listed", version: 1 } as const),
      };
      return { row, version: { design: row.id, version: 1, created, body } };
    });
    await store.write(async ({ db }) => {
      await db.insertInto("players").values(players).execute();
      await db
        .insertInto("designs")
        .values(made.map(({ row }) => row))
        .execute();
      await db
        .insertInto("design_versions")
        .values(made.map(({ version }) => version))
        .execute();
      await db
        .updateTable("gallery")
        .set({ revision: done + length })
        .execute();
    });
  }
  // PostgreSQL would have gathered its statistics long before a gallery grew so large.
  await store.write(({ db }) => sql`analyze designs`.execute(db));
  return authors;
}
