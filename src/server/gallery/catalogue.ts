import { createHash } from "node:crypto";
import { setImmediate as nextPass } from "node:timers/promises";
import { allRules } from "../../chess/catalog/shipped.js";
import { ENGINE_VERSION, resolveSetup, variants } from "../../chess/index.js";
import { type Design, gameOfDesign } from "../../designs/design.js";
import { shippedEntryId } from "../../protocol/gallery.js";
import { type DesignFacts, factsOf } from "../referee/examine.js";
import type { GalleryStore, Write } from "../store/gallery-store.js";

// The shipped designs have rows like any other, for their results and favourites. Each has one
// version, which is whatever the running release ships.

interface Shipped {
  readonly id: string;
  readonly file: object;
  readonly design: Design;
}

const SHIPPED: readonly Shipped[] = [
  ...variants.map((shipped): Shipped => {
    const { id, name, description = "" } = shipped;
    const variant = { name, description, setup: { variant: id } };
    const design = { kind: "variant", variant, shipped } as const;
    return { id: shippedEntryId("variant", id), file: shipped, design };
  }),
  ...allRules.map(
    (rule): Shipped => ({
      id: shippedEntryId("rule", rule.id),
      file: rule,
      design: { kind: "rule", rule },
    }),
  ),
];

let hash: string | undefined;

/** `place` stands for its date, so that the catalogue comes after every player's design, in its own order. */
async function storeShipped(
  { db, revision }: Write,
  { id, file, facts }: Shipped & { readonly facts: DesignFacts },
  place: number,
): Promise<void> {
  const row = { ...facts, state: "listed", created: place, updated: Date.now(), revision } as const;
  await db
    .insertInto("designs")
    .values({ ...row, id, version: 1, bytes: 0 })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
    .execute();
  const body = JSON.stringify(file);
  await db
    .insertInto("design_versions")
    .values({ design: id, version: 1, created: 0, body })
    .onConflict((conflict) => conflict.columns(["design", "version"]).doUpdateSet({ body }))
    .execute();
}

const ROWS_PER_WRITE = 10;

/** Makes the store's shipped designs those of this release. It works in steps, between which rooms are served. */
export async function followCatalogue(store: GalleryStore): Promise<void> {
  hash ??= createHash("sha256")
    .update(JSON.stringify([ENGINE_VERSION, SHIPPED.map(({ file }) => file)]))
    .digest("base64url");
  const { catalogue } = await store.read((db) =>
    db.selectFrom("gallery").select("catalogue").executeTakeFirstOrThrow(),
  );
  if (catalogue === hash) return;
  for (let from = 0; from < SHIPPED.length; from += ROWS_PER_WRITE) {
    const some: (Shipped & { facts: DesignFacts })[] = [];
    for (const each of SHIPPED.slice(from, from + ROWS_PER_WRITE)) {
      await nextPass();
      some.push({ ...each, facts: factsOf(each.design, resolveSetup(gameOfDesign(each.design))) });
    }
    await store.write(async (write) => {
      for (const [at, each] of some.entries())
        await storeShipped(write, each, SHIPPED.length - from - at);
    });
  }
  const ids = SHIPPED.map(({ id }) => id);
  await store.write(async ({ db, revision }) => {
    await db
      .updateTable("designs")
      .set({ state: "deleted", revision })
      .where("author", "is", null)
      .where("state", "=", "listed")
      .where("id", "not in", ids)
      .execute();
    await db.updateTable("gallery").set({ catalogue: hash }).execute();
  });
}
