import * as z from "zod/mini";
import { PLAYER_FORMAT } from "../../protocol/gallery.js";
import { LIBRARY_KEY, libraryText, parseLibrary } from "../designs/own-layouts.js";
import type { Items } from "./backup-file.js";
import { t } from "./messages.js";

const fileSchema = z.object({
  format: z.literal(PLAYER_FORMAT),
  version: z.literal(1),
  designs: z.array(z.object({ id: z.string(), design: z.unknown() })),
  items: z.array(z.object({ key: z.string().check(z.regex(/^\w+:/)), text: z.string() })),
});

interface PlayerFile {
  /** What was synced, as a backup would hold it. */
  readonly items: Items;
  /** The latest version of each published design. */
  readonly designs: readonly unknown[];
}

/** What a player downloaded from their profile, or why it cannot be read. */
export function readPlayerFile(json: Readonly<Record<string, unknown>>): PlayerFile | string {
  if (Number(json.version) > 1) return t("newer");
  const { data, error } = fileSchema.safeParse(json);
  if (error) return t("damaged", { part: String(error.issues[0].path[0]) });
  const isLayout = ({ key }: { key: string }): boolean => key.startsWith("layout:");
  const layouts = data.items.filter(isLayout).flatMap(({ text }) => parseLibrary(text).entries);
  const others = data.items.filter((item) => !isLayout(item));
  return {
    items: {
      ...Object.fromEntries(others.map(({ key, text }) => [`houserules:${key}`, text])),
      ...(layouts.length > 0 && { [LIBRARY_KEY]: libraryText(layouts) }),
    },
    designs: [...new Map(data.designs.map(({ id, design }) => [id, design])).values()],
  };
}
