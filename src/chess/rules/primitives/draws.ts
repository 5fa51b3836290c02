import { BLACK, colorOf, type Side } from "../../board/cell.js";
import type { PieceTest } from "../../board/compiled-rules.js";
import type { Position } from "../../board/position.js";
import { type Context, type PieceFilter, withEvent } from "../language/context.js";
import {
  flag,
  fraction,
  listOf,
  nested,
  oneOf,
  optional,
  seeing,
  value,
  whole,
  withDefault,
  word,
} from "../language/fields.js";
import { toNumber } from "../language/values.js";
import { LIFETIME, type Primitive, primitive, refuseIdle } from "./definition.js";
import type { PassiveBuilder } from "./passive-builder.js";

// The endings that come from how a game has gone: repetitions and counts, and who wins a draw.

function contextFor(builder: PassiveBuilder, pos: Position, side: Side): Context {
  return withEvent(builder.context(pos), { player: colorOf(side) });
}

function pieceTest(builder: PassiveBuilder, filter: PieceFilter | null): PieceTest {
  return (pos, cell, square) => filter?.matches(builder.context(pos), cell, square) ?? true;
}

export const DRAWS: readonly Primitive[] = [
  primitive({
    kind: "set-repetition",
    category: "mechanic",
    summary: "Says how often a position must stand to end the game, and who then wins.",
    harmless: (raw) => (raw.result ?? "draw") === "draw",
    shape: {
      count: withDefault(whole(0, 20, "How many times; 0 for never."), 3),
      result: withDefault(
        oneOf(
          ["draw", "win", "loss", "white", "black"],
          "For the player who repeats it, or the side that wins.",
        ),
        "draw",
      ),
      byPlacement: flag(
        "Pieces with one letter and one way of moving are alike, whatever has moved or been promoted, and the last move does not matter.",
      ),
      lifetime: LIFETIME,
    },
    check: (raw, inspect) => {
      if (raw.count === 1)
        inspect.report(
          "invalid-params",
          "count",
          "A position is repeated when it stands twice or more.",
        );
      if (raw.count === 0 && raw.result !== "draw")
        refuseIdle(raw, inspect, ["result", "byPlacement"], "when no repetition ends the game");
      if (raw.result === "white" || raw.result === "black") inspect.uneven("result");
    },
    declare: ({ count, result, byPlacement }, builder) =>
      builder.changeGame(({ repetition }) => ({
        repetition: { ...repetition, count, result, byPlacement },
      })),
  }),
  primitive({
    kind: "forbid-perpetual-check",
    category: "restriction",
    summary:
      "When a repetition ends the game, a player who alone has checked with every move of it loses.",
    harmless: true,
    shape: { lifetime: LIFETIME },
    declare: (_, builder) =>
      builder.changeGame(({ repetition }) => ({
        repetition: { ...repetition, perpetualCheck: true },
      })),
  }),
  primitive({
    kind: "forbid-perpetual-chase",
    judgesEnding: true,
    category: "restriction",
    summary:
      "When a repetition ends the game, a player loses who alone has threatened anew, with every move of it, one piece that is undefended or worth more than its attacker.",
    harmless: true,
    shape: {
      chasers: optional(
        nested("piece-filter", "The pieces whose threats count; all but royals when left out."),
      ),
      victims: optional(
        nested("piece-filter", "The pieces that may not be chased; all but royals when left out."),
      ),
      lifetime: LIFETIME,
    },
    declare: (p, builder) => {
      const chase = { by: pieceTest(builder, p.chasers), of: pieceTest(builder, p.victims) };
      builder.changeGame(({ repetition }) => ({ repetition: { ...repetition, chase } }));
    },
  }),
  primitive({
    kind: "set-move-limit",
    category: "mechanic",
    summary: "Replaces the fifty-move rule. A capture always restarts the count.",
    harmless: true,
    shape: {
      moves: withDefault(
        whole(0, 500, "Moves by each side that draw the game; 0 for no limit."),
        50,
      ),
      pieceTypes: optional(
        listOf(
          word(
            "piece-type",
            "Types whose move restarts it, unless they could move back. Pawns when left out.",
          ),
          0,
        ),
      ),
      drops: flag("Every drop restarts it."),
      promotions: flag("Every promotion that cannot be undone restarts it."),
      checks: optional(
        whole(0, 500, "Only this many checks by one side count as moves, as in xiangqi."),
      ),
      lifetime: LIFETIME,
    },
    check: (raw, inspect) => {
      if (raw.moves === 0) refuseIdle(raw, inspect, ["checks"], "without a limit");
    },
    declare: ({ moves, pieceTypes, drops, promotions, checks }, builder) => {
      const types = pieceTypes && builder.typesOf(pieceTypes);
      builder.changeGame(() => ({
        moveLimit: { plies: 2 * moves, types, drops, promotions, checks },
      }));
    },
  }),
  primitive({
    kind: "count-down",
    judgesEnding: true,
    category: "mechanic",
    summary:
      "Starts a count that draws the game unless it is won in time, as in makruk. After a capture or a pawn's move, the first such block that holds for a player gives the limit. Only a player left with one piece starts a second count.",
    harmless: true,
    shape: {
      condition: seeing("player", nested("condition", "Holds for the `player` who counts.")),
      moves: whole(1, 500, "The count's last number."),
      fromPieces: flag("It starts from the number of pieces on the board, and not from 0."),
      lifetime: LIFETIME,
    },
    declare: ({ condition, moves, fromPieces }, builder) => {
      const holdsFor = (pos: Position, side: Side): boolean => {
        pos.refuel();
        return condition(contextFor(builder, pos, side));
      };
      builder.changeGame(({ counting }) => ({
        counting: [...counting, { holdsFor, moves, fromPieces }],
      }));
    },
  }),
  primitive({
    kind: "set-tiebreak",
    judgesEnding: true,
    category: "mechanic",
    summary: "A game that the rules would draw is won by the side with more points.",
    harmless: true,
    shape: {
      points: withDefault(
        seeing("player", value("number", "The points of the event's `player`.")),
        0,
      ),
      blackBonus: withDefault(fraction(-1000, 1000, "Points added to Black's."), 0),
      exceptDead: flag("A draw for lack of material stays a draw."),
      lifetime: LIFETIME,
    },
    check: (raw, inspect) => {
      if ((raw.blackBonus ?? 0) !== 0) inspect.uneven("blackBonus");
    },
    declare: (p, builder) => {
      const points = (pos: Position, side: Side): number =>
        (toNumber(pos, p.points(contextFor(builder, pos, side))) ?? 0) +
        (side === BLACK ? p.blackBonus : 0);
      builder.changeGame(() => ({ tiebreak: { points, exceptDead: p.exceptDead } }));
    },
  }),
];
