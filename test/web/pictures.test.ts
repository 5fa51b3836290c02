import { expect, test } from "vitest";
import { cataloguePictures, gameIcons } from "../../scripts/pictures-plugin.js";
import { INTERFACE_ICONS, MARKER_ICONS, SPARE_ICONS } from "../../src/web/pictures/icon-names.js";

test("every picture that the catalogue or the page names exists", () => {
  const named = cataloguePictures("src/catalog");
  expect(named.length).toBeGreaterThan(8);
  const icons = gameIcons();
  const all = [...named, ...Object.values(MARKER_ICONS), ...INTERFACE_ICONS, ...SPARE_ICONS];
  expect(all.filter((name) => !(name in icons))).toEqual([]);
});
