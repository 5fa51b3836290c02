import { NO_TYPE, typeIndex } from "../../board/piece-types.js";
import { COLORS, type Color, otherColor } from "../../types/basics.js";
import type { Ending } from "../../types/moves.js";
import { withEvent } from "../language/context.js";
import {
  flag,
  fraction,
  listOf,
  nested,
  oneOf,
  optional,
  picture,
  seeing,
  text,
  whole,
  withDefault,
  word,
} from "../language/fields.js";
import { LIFETIME, type Primitive, primitive } from "./definition.js";

// Mechanics that are about the game as a whole rather than about pieces.

export const SIDE_WORDS = [
  "both",
  "white",
  "black",
  "chooser",
  "opponent",
  "its-side",
  "its-enemy",
] as const;
const SIDES = withDefault(oneOf(SIDE_WORDS, "The side that it holds for."), "both");
export const REASON = optional(text(120, "Why the game is over, for the players."));

export function endingBy(rule: string, winner: Color | null, reason: string | null): Ending {
  const why = reason === null ? { rule } : { rule, reason };
  if (winner === null) return { kind: "drawn", reasonKey: "chess.draw.rule", ...why };
  return { kind: "won", score: 1, winner, reasonKey: "chess.win.rule", ...why };
}

export const GAME_SHAPE: readonly Primitive[] = [
  primitive({
    kind: "define-piece",
    category: "mechanic",
    summary: "Adds a piece type to the game from its start, or redefines one by reusing its id.",
    topLevelOnly: true,
    harmless: true,
    shape: {
      id: word("name", "What rules and layouts call it."),
      name: text(40, "What players call it."),
      letter: text(1, "Its letter in FEN and SAN."),
      betza: word("betza", "How it moves, in Betza notation."),
      value: withDefault(fraction(0, 100, "Its worth in pawns."), 3),
      picture: optional(
        picture("An icon's name, a usual piece's id, or a small PNG as a data URL."),
      ),
      pawn: flag(
        "It promotes, makes first moves from its second rank, and takes part in en passant.",
      ),
    },
    check: (raw, inspect) => {
      if (typeof raw.letter === "string" && !/^[A-Za-z]$/.test(raw.letter)) {
        inspect.report("invalid-params", "letter", "A piece's letter is one of A to Z.");
      }
      if (raw.id === "pawn" && raw.pawn === undefined)
        inspect.refuse(
          "invalid-params",
          "pawn",
          `This redefines the pawn. Say whether it is still a pawn, which promotes: set "pawn" to true or false.`,
        );
    },
  }),
  primitive({
    kind: "set-royalty",
    category: "mechanic",
    summary: "Says which pieces are royal, and whether they are checkmated or captured.",
    shape: {
      color: SIDES,
      pieceTypes: optional(listOf(word("piece-type", "The royal types; none for no royal."), 0)),
      by: optional(
        oneOf(["check", "capture"], "With `capture` there is no check, and taking a royal wins."),
      ),
      several: flag("A side may start with more than one piece of a royal type."),
      lifetime: LIFETIME,
    },
    declare: (p, builder) => {
      const types = p.pieceTypes
        ?.map((id) => typeIndex(builder.types, id))
        .filter((type) => type !== NO_TYPE);
      for (const color of builder.colors(p.color)) {
        builder.amend(({ royalty }) => {
          const before = royalty[color];
          royalty[color] = {
            types: types ?? before.types,
            by: p.by ?? before.by,
            several: p.several || before.several,
          };
        });
      }
    },
  }),
  primitive({
    kind: "set-turn",
    category: "mechanic",
    summary: "Sets how many moves a turn has.",
    shape: {
      color: SIDES,
      moves: whole(1, 8, "Moves in a turn."),
      firstTurn: optional(whole(1, 8, "Moves in the game's first turn, if that differs.")),
      checkEndsTurn: flag("Giving check ends the turn early."),
      lifetime: LIFETIME,
    },
    declare: ({ color, moves, firstTurn, checkEndsTurn }, builder) => {
      for (const side of builder.colors(color))
        builder.amend((rules) => {
          rules.turns[side] = { moves, firstTurn: firstTurn ?? moves, checkEndsTurn };
        });
    },
  }),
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
    kind: "set-dead-position",
    judgesEnding: true,
    category: "mechanic",
    summary:
      "Says when neither side can win under this rule: a draw by insufficient material. It holds only while no other rule in the game could change that.",
    topLevelOnly: true,
    harmless: true,
    shape: { condition: nested("condition", "Holds when neither side can win.") },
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
