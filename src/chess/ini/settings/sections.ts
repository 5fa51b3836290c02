export interface Entry {
  readonly key: string;
  /** Null for a line without "=". */
  readonly value: string | null;
  readonly line: number;
}

export interface Section {
  /** Null when the heading has no closing bracket. */
  readonly name: string | null;
  readonly parent: string | null;
  readonly line: number;
  readonly entries: Entry[];
}

export interface IniText {
  /** The lines before the first section that look like options. */
  readonly strays: readonly Entry[];
  readonly sections: readonly Section[];
}

/** No value has "#" or ";" after a space, so a comment may also follow one. */
const COMMENT = /(?:^|\s)[#;]/;

function sectionOf(heading: string, line: number): Section {
  const end = heading.indexOf("]");
  const [name, ...parent] = heading.slice(1, end).split(":");
  return {
    name: end < 0 ? null : name.trim(),
    parent: parent.join(":").trim() || null,
    line,
    entries: [],
  };
}

function entryOf(text: string, line: number): Entry {
  const at = text.indexOf("=");
  if (at < 0) return { key: text, value: null, line };
  const value = text.slice(at + 1).trim();
  return { key: text.slice(0, at).trim(), value: value.replace(/\s+/g, " "), line };
}

/** Stops after one section more than `most`. */
export function splitSections(text: string, most: number): IniText {
  const strays: Entry[] = [];
  const sections: Section[] = [];
  for (const [index, written] of text.split(/\r\n|[\r\n]/).entries()) {
    const line = written.split(COMMENT, 1)[0].trim();
    if (line.startsWith("[")) sections.push(sectionOf(line, index + 1));
    else if (line !== "") (sections.at(-1)?.entries ?? strays).push(entryOf(line, index + 1));
    if (sections.length > most) break;
  }
  return { strays: strays.filter(({ value }) => value !== null), sections };
}
