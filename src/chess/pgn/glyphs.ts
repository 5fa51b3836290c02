/** How each numeric annotation glyph is written, the usual way first. */
const SPELLINGS: Readonly<Record<number, string>> = {
  1: "!",
  2: "?",
  3: "!! ‼",
  4: "?? ⁇",
  5: "!? ⁉",
  6: "?! ⁈",
  7: "□",
  10: "=",
  13: "∞ ~",
  14: "+= ⩲ +/=",
  15: "=+ ⩱ =/+",
  16: "± +/-",
  17: "∓ -/+",
  18: "+- +− +–",
  19: "-+ −+ –+",
  20: "+--",
  21: "--+",
  22: "⨀ Z zz Zz",
  32: "⟳",
  36: "↑",
  40: "→",
  44: "=∞ =/∞ ~=",
  132: "⇆",
  138: "⊕",
  140: "∆ Δ",
  142: "⌓",
  145: "RR",
  146: "N TN",
  151: "BB",
  201: "D",
};

const NAGS = new Map(
  Object.entries(SPELLINGS).flatMap(([nag, spellings]) =>
    spellings.split(" ").map((spelling) => [spelling, Number(nag)] as const),
  ),
);

const GLYPH = new RegExp(
  [...NAGS.keys()]
    .sort((one, other) => other.length - one.length)
    .map((spelling) => spelling.replace(/[?+]/g, "\\$&"))
    .join("|"),
  "g",
);

/** A novelty, a diagram, an editor's remark, the bishop pair and the like, as Scid writes them. */
const LETTER_GLYPH = /^[!?]*(?:T?N|D|RR|BB|Z|[Zz]z|w\/o?|o[.^/]+o?|ch|mate|ff|[ΔΘ])[!?]*$/;
/** A longer run of signs is a ruled line. */
const LONGEST_MARKS = 9;

export function isLetterGlyph(word: string): boolean {
  return LETTER_GLYPH.test(word);
}

/** The glyphs among the marks after a move. A check's `+` or `#` is none. */
export function nagsOf(marks: string): number[] {
  if (marks.length > LONGEST_MARKS || /={2}|-{3}/.test(marks)) return [];
  return (marks.match(GLYPH) ?? []).flatMap((glyph) => NAGS.get(glyph) ?? []);
}

export function glyphOf(nag: number): string {
  return SPELLINGS[nag]?.split(" ")[0] ?? `$${nag}`;
}
