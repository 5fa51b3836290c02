import {
  checkSetup,
  type Layout,
  type PieceType,
  type Rule,
  type Setup,
} from "../../chess/index.js";
import type { LayoutToSave } from "../designs/own-layouts.js";
import { ownRulesDefining, rulesDefining, typesUnder } from "../setup/piece-types.js";
import {
  hasRule,
  type LayoutChoice,
  layoutOf,
  suggestedRules,
  withLayout,
  withoutLayout,
  withRules,
} from "../setup/selection.js";
import { layoutOfSketch, type Sketch } from "../setup/sketch.js";
import { sketchToFen } from "../setup/sketch-fen.js";
import { startOf } from "../setup/start.js";
import { t } from "./messages.js";

/** What the editor works on, and what undo brings back. */
export interface Drawing {
  readonly sketch: Sketch;
  /** Empty until the player names it. */
  readonly name: string;
  /** The shipped rules that go with the position, beyond those that its pieces call for. */
  readonly rules: readonly string[];
  /** The player's rules that a saved layout has brought, for the pieces that they define. */
  readonly ownRules?: readonly Rule[];
}

/** A drawing as a setup and the library hold it. */
export interface Drawn extends LayoutChoice {
  readonly layout: Layout;
  readonly fen: string;
}

export function drawingOf(setup: Setup): Drawing {
  const layout = layoutOf(setup);
  const { sketch } = startOf(setup);
  const automatic = rulesDefining(sketch.pieces, withoutLayout(setup));
  return {
    sketch,
    name: layout?.source === "custom" && layout.name !== t("name.unnamed") ? layout.name : "",
    rules: suggestedRules(setup).filter((id) => hasRule(setup, id) && !automatic.includes(id)),
  };
}

/** With a position that was read under `rules`. Those that its pieces call for come and go with them. */
export function withSketch(
  drawing: Drawing,
  { sketch, rules }: Pick<Drawing, "sketch" | "rules">,
  around: Setup,
): Drawing {
  const automatic = rulesDefining(sketch.pieces, around);
  return { ...drawing, sketch, rules: rules.filter((id) => !automatic.includes(id)) };
}

/** The piece types of the game that a drawing would make with the rest of a setup. */
export function typesOf({ sketch, rules }: Drawing, around: Setup): PieceType[] {
  const setup = withRules(around, rules);
  return typesUnder(setup, rulesDefining(sketch.pieces, setup));
}

export function drawn(drawing: Drawing, around: Setup): Drawn {
  const { sketch, name, rules } = drawing;
  const needed = new Set([...rules, ...rulesDefining(sketch.pieces, withRules(around, rules))]);
  return {
    layout: layoutOfSketch(sketch, name.trim() || t("name.unnamed"), [...needed]),
    fen: sketchToFen(sketch, typesOf(drawing, around)),
  };
}

/**
 * As `drawn`, fit to be played apart from this setup: where only the setup's rules made the
 * position legal, the layout suggests the rule that does, and it brings the player's rules that
 * define its pieces.
 */
export function drawnToKeep(drawing: Drawing, around: Setup): LayoutToSave {
  const here = drawn(drawing, around);
  const { pieces, hands } = drawing.sketch;
  const held = Object.keys({ ...hands.white, ...hands.black }).map((type) => ({ type }));
  const rules = ownRulesDefining([...pieces, ...held], around);
  const fixesUnder = (setup: Setup): string[] =>
    checkSetup({ ...withLayout(setup, here), draft: false }).errors.flatMap(
      ({ cure }) => cure ?? [],
    );
  const fixes = fixesUnder(around).length > 0 ? [] : fixesUnder({ rules });
  const kept = drawn({ ...drawing, rules: [...drawing.rules, ...fixes] }, around);
  return { ...kept, ...(rules.length > 0 && { rules }) };
}
