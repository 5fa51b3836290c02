import type { Problem, Setup } from "../../chess/index.js";
import { type Design, gameOfDesign, readDesign } from "../../designs/design.js";
import type { DesignEntry } from "../../protocol/gallery.js";
import { described } from "../designs/own-rules.js";

/** An entry with its file read. A release that cannot read it gives the problems instead. */
export type Opened =
  | { readonly entry: DesignEntry; readonly design: Design; readonly game: Setup }
  | { readonly entry: DesignEntry; readonly problems: readonly Problem[] };

export type Readable = Extract<Opened, { design: Design }>;

export function openEntry(entry: DesignEntry): Opened {
  const read = readDesign(entry.design);
  if ("problems" in read) return { entry, ...read };
  const design = read.kind === "rule" ? { ...read, rule: described(read.rule) } : read;
  return { entry, design, game: gameOfDesign(design) };
}
