import type { DesignRef } from "../../protocol/gallery.js";
import { RoomError } from "../../protocol/room-error.js";
import { LIMITS } from "../limits/limits.js";
import type { Quotas } from "../limits/quotas.js";
import { countBytes } from "../players/usage.js";
import type { DesignFacts } from "../referee/examine.js";
import { newId } from "../room/secrets.js";
import type { Db, Write } from "../store/gallery-store.js";
import { bodyOf, summariesOf, summaryOf } from "./entries.js";

/** A design that has been checked. */
export interface Submission {
  readonly author: string;
  readonly body: string;
  readonly facts: DesignFacts;
  readonly listed?: boolean;
}

/** A deleted design leaves a row, which is never freed. */
const BLANK_ROW_BYTES = 200;
const BLANK = { name: "", board: "", description: "", sentences: "", words: "", bytes: 0 };

function sizeOf({ body, facts }: Submission): number {
  return Buffer.byteLength(body) + Buffer.byteLength(JSON.stringify(facts)) + BLANK_ROW_BYTES;
}

export async function checkAuthor(db: Db, id: string, player: string): Promise<number> {
  const { author, version } = await summaryOf(db, id, player);
  if (author?.id === player) return version;
  throw new RoomError("FORBIDDEN", "Only a design's author may change it.", {
    reason: "design.not-yours",
  });
}

export async function checkCount(
  db: Db,
  author: string,
  { designsPerPlayer }: Quotas,
): Promise<void> {
  const { count } = await db
    .selectFrom("designs")
    .select((rows) => rows.fn.countAll().as("count"))
    .where("author", "=", author)
    .executeTakeFirstOrThrow();
  if (Number(count) < designsPerPlayer) return;
  const message = `A player may publish at most ${designsPerPlayer} designs here. Delete one first.`;
  throw new RoomError("QUOTA_EXCEEDED", message, { reason: "quota.designs" });
}

/** A source that has gone since the remix was begun is still credited, as one that has gone. */
async function sourceOf(db: Db, remixOf?: DesignRef): Promise<Required<DesignRef> | undefined> {
  if (!remixOf) return undefined;
  const [found] = await summariesOf(db, { ids: [remixOf.id] });
  const latest = found?.version ?? 1;
  return { id: remixOf.id, version: Math.min(remixOf.version ?? latest, latest) };
}

export async function publish(
  { db, revision }: Write,
  submission: Submission & { readonly remixOf?: DesignRef },
  quotas: Quotas,
): Promise<Required<DesignRef>> {
  const { author, body, facts, listed = true, remixOf } = submission;
  const [id, now, bytes] = [newId(), Date.now(), sizeOf(submission)];
  await checkCount(db, author, quotas);
  await countBytes(db, author, bytes, quotas);
  const source = await sourceOf(db, remixOf);
  await db
    .insertInto("designs")
    .values({
      ...facts,
      ...{ id, author, bytes, revision, version: 1, created: now, updated: now },
      state: listed ? "listed" : "unlisted",
      source: source?.id,
      source_version: source?.version,
    })
    .execute();
  await db
    .insertInto("design_versions")
    .values({ design: id, version: 1, body, created: now })
    .execute();
  return { id, version: 1 };
}

export async function setListed(
  { db, revision }: Write,
  id: string,
  listed: boolean,
): Promise<void> {
  const state = listed ? "listed" : "unlisted";
  await db.updateTable("designs").set({ state, revision }).where("id", "=", id).execute();
}

/** The same file again makes no new version, so a request may safely be repeated. */
export async function publishVersion(
  write: Write,
  id: string,
  submission: Submission,
  quotas: Quotas,
): Promise<Required<DesignRef>> {
  const { db, revision } = write;
  const { author, body, facts, listed } = submission;
  const latest = await checkAuthor(db, id, author);
  if (listed !== undefined) await setListed(write, id, listed);
  if ((await bodyOf(db, id, latest)) === body) return { id, version: latest };
  if (latest >= LIMITS.versions) {
    const message = `A design may have at most ${LIMITS.versions} versions. Publish it as a new one.`;
    throw new RoomError("QUOTA_EXCEEDED", message, { reason: "quota.versions" });
  }
  const [version, now, bytes] = [latest + 1, Date.now(), sizeOf(submission)];
  await countBytes(db, author, bytes, quotas);
  await db
    .updateTable("designs")
    .set((row) => ({ ...facts, version, revision, updated: now, bytes: row("bytes", "+", bytes) }))
    .where("id", "=", id)
    .execute();
  await db
    .insertInto("design_versions")
    .values({ design: id, version, body, created: now })
    .execute();
  return { id, version };
}

/** Deletes one of a player's designs, or all. Rooms have their own copies, and play on. */
export async function deleteDesigns(
  { db, revision }: Write,
  author: string,
  id?: string,
): Promise<void> {
  const own = db.selectFrom("designs").where("author", "=", author);
  const chosen = id === undefined ? own : own.where("id", "=", id);
  const sizes = await chosen.select("bytes").execute();
  const freed = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  await countBytes(db, author, -freed);
  await db
    .updateTable("gallery")
    .set((row) => ({ bytes: row("bytes", "+", sizes.length * BLANK_ROW_BYTES) }))
    .execute();
  const ids = chosen.select("id");
  for (const table of ["design_versions", "favourites", "reports"] as const)
    await db.deleteFrom(table).where("design", "in", ids).execute();
  await db
    .updateTable("designs")
    .set({ ...BLANK, state: "deleted", author: null, source: null, revision })
    .where("id", "in", ids)
    .execute();
}
