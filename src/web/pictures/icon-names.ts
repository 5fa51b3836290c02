import type { MarkerKind } from "../../chess/types/basics.js";

export const MARKER_ICONS: Readonly<Record<MarkerKind, string>> = {
  "portal-end": "portal",
  "frozen-square": "snowflake-2",
  mine: "land-mine",
  pit: "hole",
  "death-square": "death-skull",
  tornado: "tornado",
  treasure: "open-treasure-chest",
  blocked: "brick-wall",
};

/** Shown for a rule whose picture is missing or not in the sprite. */
export const DEFAULT_ICON = "scroll-unfurled";

export const INTERFACE_ICONS: readonly string[] = [
  DEFAULT_ICON,
  ..."rock paper scissors crown two-coins card-pick domino-mask poker-hand".split(" "),
];

/** Icons of thin lines, which are drawn bolder when they stand for a piece. */
export const SPINDLY_ICONS: readonly string[] = ["cricket", "spider-alt"];

/** Beside the catalogue's own, for the rules and pieces that players make. */
export const SPARE_ICONS: readonly string[] = `
  anchor bat bow-arrow broadsword bullseye camel-head cannon castle catapult crossed-swords
  dragon-head eagle-head elephant-head fire fist flying-flag frog ghost hearts horse-head hourglass
  key lightning-arc lion magic-swirl moon padlock pointy-hat potion-ball round-star shield snake
  spider-alt sun unicorn unlit-bomb wolf-head`
  .trim()
  .split(/\s+/);
