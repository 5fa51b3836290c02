// Written by `npm run generate`. To add to the catalogue, add a JSON file and run that.
import cards_all_on_red from "./cards/all-on-red.json" with { type: "json" };
import cards_ice_physics from "./cards/ice-physics.json" with { type: "json" };
import cards_kamikaze from "./cards/kamikaze.json" with { type: "json" };
import cards_mind_control from "./cards/mind-control.json" with { type: "json" };
import cards_minefield from "./cards/minefield.json" with { type: "json" };
import cards_mr_freeze from "./cards/mr-freeze.json" with { type: "json" };
import cards_no_mans_land from "./cards/no-mans-land.json" with { type: "json" };
import cards_parry from "./cards/parry.json" with { type: "json" };
import cards_religious_conversion from "./cards/religious-conversion.json" with { type: "json" };
import rules_coin_flip_restriction from "./rules/coin-flip-restriction.json" with { type: "json" };
import rules_frozen_column from "./rules/frozen-column.json" with { type: "json" };
import rules_religious_bishop from "./rules/religious-bishop.json" with { type: "json" };
import rules_simple_mine from "./rules/simple-mine.json" with { type: "json" };
import rules_vampire_on_capture from "./rules/vampire-on-capture.json" with { type: "json" };
import variants_chess from "./variants/chess.json" with { type: "json" };
import variants_chess960 from "./variants/chess960.json" with { type: "json" };
import layouts_chess960 from "./layouts/chess960.json" with { type: "json" };
import layouts_classic from "./layouts/classic.json" with { type: "json" };
import decks_all from "./decks/all.json" with { type: "json" };
import defaults from "./defaults.json" with { type: "json" };
import templates from "./templates.json" with { type: "json" };

export const cards: readonly unknown[] = [
  cards_all_on_red,
  cards_ice_physics,
  cards_kamikaze,
  cards_mind_control,
  cards_minefield,
  cards_mr_freeze,
  cards_no_mans_land,
  cards_parry,
  cards_religious_conversion,
];
export const rules: readonly unknown[] = [
  rules_coin_flip_restriction,
  rules_frozen_column,
  rules_religious_bishop,
  rules_simple_mine,
  rules_vampire_on_capture,
];
export const variants: readonly unknown[] = [
  variants_chess,
  variants_chess960,
];
export const layouts: readonly unknown[] = [
  layouts_chess960,
  layouts_classic,
];
export const decks: readonly unknown[] = [
  decks_all,
];
export { defaults, templates };
