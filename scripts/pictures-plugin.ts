import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { defaultPieces } from "react-chessboard";
import { renderToStaticMarkup } from "react-dom/server";
import type { Plugin } from "vite";
import { INTERFACE_ICONS, MARKER_ICONS, SPARE_ICONS } from "../src/web/pictures/icon-names.js";
import { isDrawnByUs, SET_ICONS } from "../src/web/pictures/piece-sets.js";

const MODULE_ID = "virtual:pictures";
const RESOLVED_ID = `\0${MODULE_ID}`;
const DEV_SPRITE_PATH = "/pictures.svg";
const LETTERS = { king: "K", queen: "Q", rook: "R", bishop: "B", knight: "N", pawn: "P" };

type Icons = Readonly<Record<string, { readonly body: string }>>;

/** Every `picture` named at any depth of the catalogue's files. */
function cataloguePictures(folder: string): string[] {
  const names = new Set<string>();
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true }).map(String) : [];
  for (const file of files.filter((name) => name.endsWith(".json"))) {
    JSON.parse(readFileSync(join(folder, file), "utf8"), (key, value: unknown) => {
      if (key === "picture" && typeof value === "string") names.add(value);
      return value;
    });
  }
  return [...names];
}

/** The icons that go into the sprite. */
export function iconsInUse(catalogue: string): string[] {
  const wanted = [
    ...cataloguePictures(catalogue),
    ...Object.values(MARKER_ICONS),
    ...INTERFACE_ICONS,
    ...SPARE_ICONS,
    ...SET_ICONS,
  ];
  return [...new Set(wanted)].filter((name) => !(name in LETTERS) && !isDrawnByUs(name)).sort();
}

export function gameIcons(): Icons {
  return createRequire(import.meta.url)("@iconify-json/game-icons/icons.json").icons;
}

/** Drawn while building, so that none of react-chessboard's code reaches the page. */
function pieceImages(): Record<string, string> {
  const entries = ["white", "black"].flatMap((color) =>
    Object.entries(LETTERS).map(([type, letter]) => {
      const svg = renderToStaticMarkup(defaultPieces[`${color[0]}${letter}`]());
      return [`${color}-${type}`, `data:image/svg+xml,${svg.replaceAll("#", "%23")}`];
    }),
  );
  return Object.fromEntries(entries);
}

/**
 * Provides `virtual:pictures`. The icons in use go into one SVG sprite, so that they cost the
 * page one cacheable image and no script.
 */
export function picturesPlugin(catalogue: string): Plugin {
  let serving = false;

  function collect(): { names: string[]; sprite: string } {
    const icons = gameIcons();
    const names = iconsInUse(catalogue).filter((name) => Object.hasOwn(icons, name));
    const symbols = names.map(
      (name) => `<symbol id="${name}" viewBox="0 0 512 512">${icons[name].body}</symbol>`,
    );
    return { names, sprite: `<svg xmlns="http://www.w3.org/2000/svg">${symbols.join("")}</svg>` };
  }

  return {
    name: "houserules-pictures",
    configureServer(server) {
      serving = true;
      server.middlewares.use(DEV_SPRITE_PATH, (_request, response) => {
        response.setHeader("content-type", "image/svg+xml").end(collect().sprite);
      });
    },
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : null),
    load(id) {
      if (id !== RESOLVED_ID) return null;
      const { names, sprite } = collect();
      const url = serving
        ? JSON.stringify(DEV_SPRITE_PATH)
        : `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: "pictures.svg", source: sprite })}`;
      return [
        `export const spriteUrl = ${url};`,
        `export const iconNames = ${JSON.stringify(names)};`,
        `export const pieceImages = ${JSON.stringify(pieceImages())};`,
      ].join("\n");
    },
  };
}
