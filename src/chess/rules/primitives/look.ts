import { MAX_BOARD_SIDE } from "../../board/geometry.js";
import { BOARD_STYLES, type Look, TILES, TINTS } from "../../types/look.js";
import type { Rule } from "../../types/rule.js";
import { itemsOf, listOf, oneOf, optional, text, whole, word } from "../language/fields.js";
import { type Primitive, primitive } from "./definition.js";

const MAX_SIDE_NAME = 20;

export const SET_LOOK: Primitive = primitive({
  kind: "set-look",
  category: "mechanic",
  summary:
    "Says how the board and the pieces are drawn, and what the sides are called. It changes nothing in play.",
  topLevelOnly: true,
  harmless: true,
  shape: {
    board: optional(oneOf(BOARD_STYLES, "With `points`, pieces stand where the lines cross.")),
    river: optional(whole(1, MAX_BOARD_SIDE - 1, "The rank above which a river runs.")),
    crosses: optional(
      listOf(word("square", "In pairs: opposite corners of an area whose diagonals are drawn.")),
    ),
    marks: optional(
      listOf(
        word("square", "Points that get a mark, or squares with a dot at the far right corner."),
      ),
    ),
    tiles: optional(oneOf(TILES, "What every piece is drawn on. Wedges point at the opponent.")),
    whiteName: optional(text(MAX_SIDE_NAME, "What players call White.")),
    blackName: optional(text(MAX_SIDE_NAME, "What players call Black.")),
    whiteTint: optional(oneOf(TINTS, "The colour of White's pieces.")),
    blackTint: optional(oneOf(TINTS, "The colour of Black's pieces.")),
  },
  check: (raw, inspect) => {
    if (itemsOf(raw.crosses).length % 2 === 1)
      inspect.report(
        "invalid-params",
        "crosses",
        "Each cross needs two squares: its opposite corners.",
      );
    if ((raw.whiteTint ?? "white") === (raw.blackTint ?? "black")) {
      const key = raw.blackTint === undefined ? "whiteTint" : "blackTint";
      inspect.report("invalid-params", key, "The two sides need different colours.");
    }
    const [white, black] = [raw.whiteName ?? "White", raw.blackName ?? "Black"];
    if (String(white).trim().toLowerCase() === String(black).trim().toLowerCase()) {
      const key = raw.blackName === undefined ? "whiteName" : "blackName";
      inspect.report("invalid-params", key, "The two sides need different names.");
    }
  },
});

function lastLook(rules: readonly Partial<Pick<Rule, "primitives">>[]): Look | undefined {
  const params = rules
    .flatMap(({ primitives = [] }) => primitives)
    .findLast(({ kind }) => kind === SET_LOOK.kind)?.params;
  if (!params) return undefined;
  // Validation has checked the fields against the shape above.
  return Object.fromEntries(
    Object.entries(SET_LOOK.shape).flatMap(([key, { spec }]) =>
      params[key] === undefined
        ? []
        : [[key, spec.type === "list" ? itemsOf(params[key]) : params[key]]],
    ),
  );
}

const looks = new WeakMap<object, Look | undefined>();

/** The look of a game with these rules. The last one given replaces any earlier. */
export function lookOf(rules: readonly Partial<Pick<Rule, "primitives">>[]): Look | undefined {
  if (!looks.has(rules)) looks.set(rules, lastLook(rules));
  return looks.get(rules);
}
