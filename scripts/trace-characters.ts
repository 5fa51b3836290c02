import { writeFileSync } from "node:fs";
import { type Font, openSync } from "fontkit";
import { characterId, RIVER_WORDS, SET_PIECES } from "../src/web/pictures/piece-sets.js";

// Traces the characters on pieces from a font, so that the page needs none of the player's.

const [file = "/usr/share/fonts/opentype/noto/NotoSerifCJK-Bold.ttc"] = process.argv.slice(2);
const font = openSync(file, "NotoSerifCJKjp-Bold") as Font;
/** The top of an ideograph's square, in the font's 1,000 units. */
const TOP = 880;

function symbolOf(character: string): string {
  const { id, path } = font.glyphForCodePoint(character.charCodeAt(0));
  if (id === 0) throw new Error(`The font has no ${character}.`);
  const outline = path.scale(1, -1).translate(0, TOP).toSVG();
  // The stroke keeps a serif's hairlines visible on a phone.
  return `<symbol id="${characterId(character)}" viewBox="0 0 1000 1000"><path stroke="currentColor" stroke-width="14" d="${outline}"/></symbol>`;
}

const written = [...SET_PIECES.values()].map(({ characters = "" }) => characters);
const lines = [
  '<svg xmlns="http://www.w3.org/2000/svg">',
  "<title>Characters from Noto Serif CJK, under the SIL Open Font License 1.1</title>",
  `<!-- ${font.copyright} Written by \`npm run trace:characters\`. -->`,
  ...[...new Set([...written, ...RIVER_WORDS].join(""))].map(symbolOf),
  "</svg>\n",
];
writeFileSync(new URL("../src/web/pictures/characters.svg", import.meta.url), lines.join("\n"));
