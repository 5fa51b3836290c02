import { BadFile } from "../io/errors.js";

export interface SuiteCase {
  readonly id: string;
  readonly fen: string;
  readonly counts: { readonly depth: number; readonly nodes: number }[];
}

/** Reads `id <name>`, `epd <position>` and `perft <depth> <nodes>` lines. `#` starts a comment. */
export function readSuite(text: string, file: string): SuiteCase[] {
  const cases: SuiteCase[] = [];
  let id: string | null = null;
  for (const [index, raw] of text.split(/\r\n|[\r\n]/).entries()) {
    const [word, ...values] = raw
      .replace(/(^|\s)[#%].*/, "")
      .trim()
      .split(/\s+/);
    const keyword = word.toLowerCase();
    const rest = values.join(" ");
    const count = /^(\d{1,2}) (\d+|\d{1,3}(?:,\d{3})+)$/.exec(rest);
    const current = id === null ? cases.at(-1) : undefined;
    if (keyword === "id") id = rest;
    else if (keyword === "epd") {
      cases.push({ id: id ?? `line ${index + 1}`, fen: rest, counts: [] });
      id = null;
    } else if (keyword === "perft" && count && current) {
      current.counts.push({ depth: Number(count[1]), nodes: Number(count[2].replaceAll(",", "")) });
    } else if (keyword !== "") {
      const expected = 'Expected "id <name>", then "epd <position>", then "perft <depth> <nodes>".';
      throw new BadFile(
        `${file}, line ${index + 1}: cannot read "${raw.trim().slice(0, 60)}". ${expected}`,
      );
    }
  }
  if (!cases.some(({ counts }) => counts.length > 0))
    throw new BadFile(`${file} has no perft counts.`);
  return cases;
}
