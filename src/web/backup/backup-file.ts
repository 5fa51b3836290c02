import * as z from "zod/mini";
import { isList, isRecord } from "../../kit/json.js";
import type { GameFacts, Save, StoredGame } from "../library/stored-game.js";
import { t } from "./messages.js";
import { SavePacker, unpackSave } from "./packed-save.js";

export const BACKUP_FORMAT = "houserules-backup";
export const MAX_BACKUP_MEGABYTES = 256;
const BACKUP_VERSION = 1;

/** All that is kept in localStorage, by key. Each text has a version of its own. */
export type Items = Readonly<Record<string, string>>;

export interface BackedUpGame {
  readonly game: string;
  readonly facts: GameFacts;
  readonly save: Save;
}

export interface Backup {
  readonly items: Readonly<Record<string, unknown>>;
  /** Each unpacks one game, or rejects. Hundreds would not fit in a phone's memory at once. */
  readonly games: readonly (() => Promise<BackedUpGame>)[];
}

const word = z.string().check(z.regex(/^[\w-]+$/));
const gameSchema = z.object({
  id: word,
  game: z.string(),
  revision: z
    .record(word, z.int().check(z.gte(1)))
    .check(z.refine((all) => Object.keys(all).length > 0)),
  name: z.optional(z.string()),
  startedAt: z.optional(z.string()),
  playedAt: z.optional(z.string()),
  changedAt: z.number(),
  isCopy: z.optional(z.boolean()),
  save: z.string(),
  originals: z.array(z.string()),
});

/** Summaries are left out, because the saves give them back. */
export async function writeBackup(items: Items, games: AsyncIterable<StoredGame>): Promise<string> {
  const packer = new SavePacker();
  const lines: string[] = [];
  for await (const { entry, save } of games) {
    const { summary: _, ...facts } = entry;
    const texts = [save.text, ...save.originals].map((text) => packer.pack(text));
    const [packed, ...originals] = await Promise.all(texts);
    lines.push(JSON.stringify({ ...facts, save: packed, originals }));
  }
  const madeAt = new Date().toISOString();
  const head = JSON.stringify(
    { format: BACKUP_FORMAT, version: BACKUP_VERSION, madeAt, items },
    null,
    2,
  );
  const list = (name: string, texts: readonly string[]): string =>
    `  "${name}": [${texts.map((text) => `\n    ${text}`).join(",")}\n  ]`;
  return `${head.slice(0, -2)},\n${list("gameRules", packer.rules)},\n${list("games", lines)}\n}\n`;
}

async function readGame(json: unknown, rules: readonly string[]): Promise<BackedUpGame> {
  const { game, save, originals, ...facts } = gameSchema.parse(json);
  const texts: string[] = [];
  for (const packed of [save, ...originals]) texts.push(await unpackSave(packed, rules));
  return { game, facts, save: { text: texts[0], originals: texts.slice(1) } };
}

/** A file of the backup's format, or why it cannot be read at all. */
export function readBackup(json: Readonly<Record<string, unknown>>): Backup | string {
  const { version, items, gameRules, games } = json;
  if (typeof version === "number" && version > BACKUP_VERSION) return t("newer");
  if (version !== BACKUP_VERSION) return t("damaged", { part: "version" });
  if (!isRecord(items)) return t("damaged", { part: "items" });
  if (!isList(games) || !isList(gameRules)) return t("damaged", { part: "games" });
  let rules: string[] | undefined;
  return {
    items,
    games: games.map((game) => async () => {
      rules ??= gameRules.map((rule) => JSON.stringify(rule));
      return readGame(game, rules);
    }),
  };
}
