import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameIcons, iconsInUse } from "../../scripts/pictures-plugin.js";
import { create, pieceTypesOf, variants, view, withoutSecrets } from "../../src/index.js";
import { ICONS_BY_AUTHOR } from "../../src/web/credits/icon-authors.js";
import {
  characterId,
  isFigure,
  OUR_PICTURES,
  RIVER_WORDS,
  SET_PIECES,
} from "../../src/web/pictures/piece-sets.js";

const used = iconsInUse("src/catalog");

test("every picture that the catalogue or the page names exists", () => {
  expect(used).toContain("penguin");
  const icons = gameIcons();
  expect(used.filter((name) => !(name in icons))).toEqual([]);
});

test("the credits name one author for each icon in use, and for no other", () => {
  expect(Object.values(ICONS_BY_AUTHOR).flat().sort()).toEqual(used);
});

const symbolsIn = (file) =>
  [...readFileSync(`src/web/pictures/${file}`, "utf8").matchAll(/<symbol id="([^"]+)"/g)]
    .map(([, id]) => id)
    .sort();

test("the two images of our own hold exactly the figures and the characters that are named", () => {
  expect(symbolsIn("figures.svg")).toEqual(OUR_PICTURES.filter(isFigure).sort());
  const written = [
    ...[...SET_PIECES.values()].map(({ characters = "" }) => characters),
    ...RIVER_WORDS,
  ];
  expect(symbolsIn("characters.svg")).toEqual(
    [...new Set(written.join(""))].map(characterId).sort(),
  );
});

test.each(variants)("in $id, pieces that move differently look different", ({ id }) => {
  const state = withoutSecrets(create({ variant: id, seed: 1 }));
  const types = pieceTypesOf(state);
  expect(types.filter(({ picture }) => !picture)).toEqual([]);
  const inUse = new Set(view(state).pieces.map(({ type }) => type));
  const drawn = types.filter((type, at) => at >= 6 || inUse.has(type.id));
  for (const one of drawn)
    expect(
      drawn.filter((other) => other.picture === one.picture && other.betza !== one.betza),
    ).toEqual([]);
});
