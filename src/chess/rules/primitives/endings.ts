import { COLORS, type Color, otherColor } from "../../types/basics.js";
import type { Ending } from "../../types/moves.js";
import { withEvent } from "../language/context.js";
import {
  flag,
  listOf,
  nested,
  oneOf,
  optional,
  type Params,
  seeing,
  text,
  whole,
  withDefault,
  word,
} from "../language/fields.js";
import { LIFETIME, type Primitive, primitive, SIDES } from "./definition.js";

// The ways in which a position ends the game.

export const REASON = optional(text(120, "Why the game is over, for the players."));

export function endingBy(rule: string, winner: Color | null, reason: string | null): Ending {
  const why = reason === null ? { rule } : { rule, reason };
  if (winner === null) return { kind: "drawn", reasonKey: "chess.draw.rule", ...why };
  return { kind: "won", score: 1, winner, reasonKey: "chess.win.rule", ...why };
}

const DEAD_POSITION = {
  condition: optional(nested("condition", "Holds when neither side can win.")),
  harmless: optional(listOf(word("piece-type", "Types that never help to win. Nor do royals."), 0)),
  minor: optional(
    listOf(word("piece-type", "Types that cannot win without another piece on the board.")),
  ),
  colorBound: optional(
    listOf(word("piece-type", "Types that cannot win while all stand on one shade.")),
  ),
};
const STRICT = {
  strict: flag(
    "It replaces the usual test, holds on a board with holes too, and outranks mate and stalemate.",
  ),
};
export type DeadPosition = Params<typeof DEAD_POSITION & typeof STRICT>;

export const ENDINGS: readonly Primitive[] = [
  primitive({
    kind: "end-when",
    judgesEnding: true,
    category: "mechanic",
    summary:
      "A way for the game to end, which outranks mate and stalemate. If both sides would win, it is a draw.",
    shape: {
      color: SIDES,
      condition: seeing(
        "player",
        nested("condition", "Tested for each side in turn, as the event's `player`."),
      ),
      result: withDefault(oneOf(["win", "loss", "draw"], "What it means for that side."), "win"),
      reason: REASON,
      lifetime: LIFETIME,
    },
    declare: (p, builder) => {
      const colors = builder.colors(p.color);
      builder.add("endings", (pos) => {
        const met = colors.filter((player) =>
          p.condition(withEvent(builder.context(pos), { player })),
        );
        if (pos.fuel <= 0) pos.starved ??= builder.passive.scope.origin;
        if (met.length === 0) return null;
        const drawn = p.result === "draw" || met.length === COLORS.length;
        const winner = p.result === "win" ? met[0] : otherColor(met[0]);
        return endingBy(builder.passive.rule.id, drawn ? null : winner, p.reason);
      });
    },
  }),
  primitive({
    kind: "set-stalemate",
    category: "mechanic",
    summary: "Says what having no move means when not in check.",
    shape: {
      result: oneOf(["draw", "win", "loss"], "For the side that cannot move."),
      lifetime: LIFETIME,
    },
    declare: (p, builder) => {
      builder.amend((rules) => {
        rules.stalemate = p.result;
      });
    },
  }),
  primitive({
    kind: "set-checkmate",
    category: "mechanic",
    summary: "Says what having no move means when in check.",
    shape: {
      result: oneOf(["loss", "win", "draw"], "For the side that is mated."),
      lifetime: LIFETIME,
    },
    declare: (p, builder) => builder.changeGame(() => ({ checkmate: p.result })),
  }),
  primitive({
    kind: "set-dead-position",
    judgesEnding: true,
    category: "mechanic",
    summary:
      "Says when neither side can win under this rule: a draw by insufficient material. It holds only while no other rule in the game could change that.",
    topLevelOnly: true,
    harmless: (raw) => raw.strict !== true,
    shape: { ...DEAD_POSITION, ...STRICT },
    check: (raw, inspect) => {
      if (Object.keys(DEAD_POSITION).every((key) => raw[key] === undefined))
        inspect.report(
          "invalid-params",
          "condition",
          `This needs a "condition", or the types that cannot win.`,
        );
    },
  }),
  primitive({
    kind: "set-check-limit",
    category: "mechanic",
    summary: "Giving a number of checks wins. FEN then carries the checks left.",
    shape: { count: whole(1, 99, "How many checks."), lifetime: LIFETIME },
    declare: (p, builder) => {
      builder.amend((rules) => {
        rules.checkLimit = p.count;
      });
    },
  }),
];
