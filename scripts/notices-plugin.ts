import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { ICONS_BY_AUTHOR } from "../src/web/credits/icon-authors.js";

export const LICENCES_FILE = "licences.txt";

const PIECES = `## The chess pieces (BSD-3-Clause)

Drawn by Colin M. L. Burnett, who offers them under several licences at
https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces. We use this one.

Copyright (c) Cburnett

Redistribution and use in source and binary forms, with or without modification, are permitted
provided that the following conditions are met:

1. Redistributions of source code must retain the above copyright notice, this list of conditions
   and the following disclaimer.
2. Redistributions in binary form must reproduce the above copyright notice, this list of
   conditions and the following disclaimer in the documentation and/or other materials provided
   with the distribution.
3. Neither the name of Cburnett nor the names of its contributors may be used to endorse or
   promote products derived from this software without specific prior written permission.

This software is provided by Cburnett and contributors "as is" and any express or implied
warranties, including, but not limited to, the implied warranties of merchantability and fitness
for a particular purpose are disclaimed. In no event shall Cburnett and contributors be liable for
any direct, indirect, incidental, special, exemplary, or consequential damages (including, but not
limited to, procurement of substitute goods or services; loss of use, data, or profits; or business
interruption) however caused and on any theory of liability, whether in contract, strict liability,
or tort (including negligence or otherwise) arising in any way out of the use of this software,
even if advised of the possibility of such damage.`;

function chessboardNotice(): string {
  const licence = new URL("../node_modules/react-chessboard/LICENSE", import.meta.url);
  return [
    "## react-chessboard (MIT)",
    "The page takes its copy of the chess pieces from this package.",
    readFileSync(licence, "utf8").trim(),
  ].join("\n\n");
}

function charactersNotice(): string {
  return [
    "## Noto Serif CJK (OFL-1.1)",
    "The characters on pieces and in the river are traced from this font.",
    readFileSync(
      new URL("../src/web/pictures/characters-licence.txt", import.meta.url),
      "utf8",
    ).trim(),
  ].join("\n\n");
}

function iconsNotice(): string {
  return [
    "## game-icons.net (CC-BY-3.0)",
    "These icons from https://game-icons.net are recoloured, and used under\nhttps://creativecommons.org/licenses/by/3.0/.",
    ...Object.entries(ICONS_BY_AUTHOR).map(
      ([author, icons]) => `Icons made by ${author}: ${icons.join(", ")}.`,
    ),
  ].join("\n\n");
}

/** Vite lists the licences of bundled code. This adds those of the pictures, which it never sees. */
export function noticesPlugin(): Plugin {
  return {
    name: "houserules-notices",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const file = bundle[LICENCES_FILE];
        if (file?.type !== "asset") throw new Error(`${LICENCES_FILE} was not built.`);
        file.source = `${[file.source, PIECES, chessboardNotice(), iconsNotice(), charactersNotice()].join("\n\n")}\n`;
      },
    },
  };
}
