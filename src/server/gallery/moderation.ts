import type { Author } from "../../protocol/gallery.js";
import { LIMITS } from "../limits/limits.js";
import { keyOf } from "../room/secrets.js";
import type { Db, Write } from "../store/gallery-store.js";
import { summaryOf } from "./entries.js";

export interface ReportedDesign {
  readonly id: string;
  readonly name: string;
  readonly author: Author | null;
  readonly reports: { readonly date: string; readonly reason: string }[];
}

/** A reporter's later report of a design replaces their earlier one. */
export async function addReport(
  db: Db,
  design: string,
  reporter: string,
  reason: string,
): Promise<void> {
  await summaryOf(db, design);
  const ofDesign = db.selectFrom("reports").select("reporter").where("design", "=", design);
  // With this many, the host has heard.
  if ((await ofDesign.execute()).length >= LIMITS.reportsPerDesign) return;
  const report = { reason, created: Date.now() };
  await db
    .insertInto("reports")
    .values({ design, reporter, ...report })
    .onConflict((conflict) => conflict.columns(["design", "reporter"]).doUpdateSet(report))
    .execute();
}

/** The most reported first. */
export async function openReports(db: Db): Promise<ReportedDesign[]> {
  const rows = await db
    .selectFrom("reports")
    .innerJoin("designs", "designs.id", "design")
    .leftJoin("players", "players.id", "author")
    .select(["designs.id", "designs.name", "author", "players.name as authorName"])
    .select(["reason", "reports.created"])
    .where("hidden", "=", 0)
    .orderBy("reports.created")
    .execute();
  const designs = new Map<string, ReportedDesign>();
  for (const { id, name, author, authorName, reason, created } of rows) {
    const by = author === null ? null : { id: author, name: authorName ?? "" };
    const design = designs.get(id) ?? { id, name, author: by, reports: [] };
    design.reports.push({ date: new Date(created).toISOString(), reason });
    designs.set(id, design);
  }
  return [...designs.values()].sort((a, b) => b.reports.length - a.reports.length);
}

/** Gives how many there were. */
export async function dismissReports({ db }: Write, design: string): Promise<number> {
  const query = db.deleteFrom("reports").where("design", "=", design).returning("reporter");
  return (await query.execute()).length;
}

/** Hides one design or all of an author's, or shows them again. Gives their names. */
export async function setHidden(
  { db, revision }: Write,
  which: "id" | "author",
  value: string,
  isHidden: boolean,
): Promise<string[]> {
  const rows = await db
    .updateTable("designs")
    .set({ hidden: Number(isHidden), revision })
    .where(which, "=", value)
    .where("state", "!=", "deleted")
    .returning("name")
    .execute();
  return rows.map(({ name }) => name);
}

/** `who` is a player's id, one of their keys, or the id of one of their designs. */
export function setBlocked(
  { db }: Write,
  who: string,
  isBlocked: boolean,
): Promise<Author | undefined> {
  const holder = db.selectFrom("player_keys").select("player").where("hash", "=", keyOf(who));
  const author = db.selectFrom("designs").select("author").where("designs.id", "=", who);
  return db
    .updateTable("players")
    .set({ blocked: Number(isBlocked) })
    .where((row) => row.or([row("id", "=", who), row("id", "in", holder), row("id", "in", author)]))
    .returning(["id", "name"])
    .executeTakeFirst();
}
