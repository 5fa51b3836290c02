import { expect, test } from "vitest";
import { gameIcons, iconsInUse } from "../../scripts/pictures-plugin.js";
import { ICONS_BY_AUTHOR } from "../../src/web/credits/icon-authors.js";

const used = iconsInUse("src/catalog");

test("every picture that the catalogue or the page names exists", () => {
  expect(used).toContain("penguin");
  const icons = gameIcons();
  expect(used.filter((name) => !(name in icons))).toEqual([]);
});

test("the credits name one author for each icon in use, and for no other", () => {
  expect(Object.values(ICONS_BY_AUTHOR).flat().sort()).toEqual(used);
});
