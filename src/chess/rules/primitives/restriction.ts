import type { JsonObject } from "../../../kit/json.js";
import { colorOf, makeCell, sideOf, typeOf } from "../../board/cell.js";
import type { Probe } from "../../board/compiled-rules.js";
import { DROP, fromOf, hasMover, kindOf, moveTypeOf, toOf } from "../../board/encoded-move.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { MAX_LOOK_AHEADS } from "../../board/look-ahead.js";
import { destinationOf, victimOf } from "../../board/make-move.js";
import { handSizeSlot, type Position } from "../../board/position.js";
import type { Refusal } from "../../types/moves.js";
import type { Expression } from "../language/context.js";
import { needsWholeMove, probeOf, probing } from "../language/event-facts.js";
import {
  flag,
  itemsOf,
  listOf,
  nested,
  oneOf,
  optional,
  seeing,
  value,
  withDefault,
  word,
} from "../language/fields.js";
import { toColors } from "../language/values.js";
import { checkNotPawnAsKing, declareLayer } from "./attribute-layers.js";
import { PASSIVE, PIECE_PASSIVE, type Primitive, primitive } from "./definition.js";
import type { PassiveBuilder } from "./passive-builder.js";

const CLASSES = {
  "capture-if-possible": "must-capture",
  "advance-if-possible": "must-advance",
  "move-to-square": "must-move-to-square",
  "drop-if-possible": "must-drop",
} as const satisfies Record<string, Refusal>;
type MoveClass = keyof typeof CLASSES;

function advances(pos: Position, move: number): boolean {
  if (!hasMover(move)) return false;
  const side = sideOf(pos.mem[fromOf(move)]);
  return pos.geometry.rankFor(side, toOf(move)) > pos.geometry.rankFor(side, fromOf(move));
}

/** Null for both sides, which spares asking at every list of moves. */
function boundSide(color: Expression, raw: JsonObject): Expression | null {
  return (raw.color ?? "both") === "both" ? null : color;
}

/** Whether the passive is about the piece that makes a move or is dropped. */
function isAboutMover(builder: PassiveBuilder, pos: Position, move: number): boolean {
  if (hasMover(move)) return builder.applies(pos, pos.mem[fromOf(move)], fromOf(move));
  return (
    kindOf(move) === DROP &&
    builder.applies(pos, makeCell(moveTypeOf(move), pos.turn, 0), toOf(move))
  );
}

function oblige(
  builder: PassiveBuilder,
  refusal: Refusal,
  color: Expression | null,
  isWanted: (pos: Position, move: number) => boolean,
): void {
  const binds = (pos: Position, side: Expression): boolean =>
    builder.guarded(pos, false, () =>
      toColors(pos, side(builder.context(pos))).includes(colorOf(pos.turn)),
    );
  const isAbout = (pos: Position, move: number): boolean =>
    hasMover(move)
      ? builder.applies(pos, pos.mem[fromOf(move)], fromOf(move))
      : builder.isUniversal || (refusal === "must-drop" && isAboutMover(builder, pos, move));
  const isIdle = (pos: Position): boolean =>
    refusal === "must-drop" && pos.mem[handSizeSlot(pos.turn)] === 0;
  builder.add("obligations", {
    refusal,
    originIn: () => builder.passive.scope.origin,
    testIn: (pos) =>
      !isIdle(pos) && (color === null || binds(pos, color))
        ? (move) => isWanted(pos, move) && isAbout(pos, move)
        : null,
  });
}

function movesAs(kind: string, attr: string, summary: string): Primitive {
  return primitive({
    kind,
    category: "restriction",
    summary,
    shape: { ...PIECE_PASSIVE, asType: value("piece-type", "The type whose moves they get.") },
    amount: "asType",
    check: (raw, inspect) => checkNotPawnAsKing(raw, inspect, "asType"),
    declare: (p, builder, raw) => declareLayer(builder, attr, "set", p.asType, raw, "asType"),
  });
}

export const RESTRICTION: readonly Primitive[] = [
  primitive({
    kind: "must-class",
    category: "restriction",
    summary:
      "A player who has a move of a class must make one. It never leaves a player without a move.",
    harmless: true,
    shape: {
      ...PASSIVE,
      class: oneOf(Object.keys(CLASSES) as MoveClass[], "The class of move."),
      color: withDefault(value("color", "The side that is bound."), "both"),
      square: optional(nested("square-set", "For `move-to-square`: the square or squares.")),
    },
    check: (raw, inspect) => {
      if (raw.class === "move-to-square" && raw.square === undefined) {
        inspect.report("invalid-params", "square", `"move-to-square" needs a "square".`);
      }
    },
    declare: (p, builder, raw) => {
      const goesThere = (pos: Position, move: number): boolean => {
        const ctx = hasMover(move)
          ? builder.contextAbout(pos, pos.mem[fromOf(move)])
          : builder.context(pos);
        return p.square?.covers(ctx, destinationOf(pos, move)) === true;
      };
      oblige(builder, CLASSES[p.class], boundSide(p.color, raw), (pos, move) => {
        if (p.class === "capture-if-possible") return victimOf(pos, move) !== NO_SQUARE;
        if (p.class === "drop-if-possible") return kindOf(move) === DROP;
        if (p.class === "advance-if-possible") return advances(pos, move);
        return kindOf(move) <= DROP && builder.guarded(pos, false, () => goesThere(pos, move));
      });
    },
  }),
  primitive({
    kind: "must-move",
    category: "restriction",
    summary:
      "A player who has a move or a drop for which a condition holds must make one. It never leaves a player without a move.",
    harmless: true,
    shape: {
      ...PASSIVE,
      where: seeing(
        "move",
        nested("condition", "A test of the move; `self` is the piece that would make it."),
      ),
      color: withDefault(value("color", "The side that is bound."), "both"),
    },
    declare: (p, builder, raw) =>
      oblige(builder, "must-move", boundSide(p.color, raw), (pos, move) => {
        const holds = (): boolean => p.where(probing(builder.context(pos), probeOf(pos, move)));
        return kindOf(move) <= DROP && builder.guarded(pos, false, holds);
      }),
  }),
  primitive({
    kind: "block-by-piece-type",
    category: "restriction",
    summary: "Pieces of these types cannot move, and so give no check.",
    shape: { ...PASSIVE, pieceTypes: listOf(word("piece-type", "The types; never the king.")) },
    check: (raw, inspect) => {
      if (itemsOf(raw.pieceTypes).includes("king")) {
        inspect.report("blocks-king", "pieceTypes", "The king cannot be blocked by type.");
      }
    },
    declare: (p, builder) => {
      builder.flag("prohibits");
      builder.trait(
        (traits) => traits.blocked.add("all"),
        (cell) => p.pieceTypes.includes(builder.types[typeOf(cell)].id),
      );
    },
  }),
  movesAs(
    "set-moves-as",
    "MovesAs",
    "Pieces move and capture as another type does, instead of their own way.",
  ),
  movesAs("set-moves-also-as", "MovesAlsoAs", "Pieces gain the moves of another type."),
  primitive({
    kind: "pawn-pushes-pieces",
    category: "restriction",
    summary:
      "A pawn may step into a taken square ahead and shift the whole chain; the last piece falls off the edge.",
    shape: PASSIVE,
    harmless: true,
    declare: (_, builder) =>
      builder.trait(
        (traits) => {
          traits.pushes = true;
        },
        (cell) => builder.types[typeOf(cell)].pawn,
      ),
  }),
  primitive({
    kind: "forbid-move",
    category: "restriction",
    summary:
      "Forbids every move, drop or capture for which a condition holds. A forbidden capture gives no check, unless the block has `stillChecks`, looks ahead or asks for the promotion.",
    shape: {
      ...PASSIVE,
      where: seeing(
        "move",
        nested("condition", "A test of the move; `self` is the piece that would make it."),
      ),
      stalemates: flag("A player that it leaves with no move is stalemated instead of passing."),
      stillChecks: flag(
        "It judges each move as it is listed, with its promotion, and lifts no check.",
      ),
    },
    declare: (p, builder, raw) => {
      const holds = (pos: Position, probe: Probe): boolean =>
        builder.guarded(pos, false, () => p.where(probing(builder.context(pos), probe)));
      if (p.stillChecks || needsWholeMove(raw.where)) {
        builder.add("vetoes", {
          refusal: "forbidden",
          stalemates: p.stalemates,
          testIn: (pos) =>
            pos.lookAheads >= MAX_LOOK_AHEADS
              ? null
              : (move) => isAboutMover(builder, pos, move) && holds(pos, probeOf(pos, move)),
        });
        return;
      }
      builder.flag("prohibits");
      builder.add("prohibitions", {
        stalemates: p.stalemates,
        forbids: (pos, probe) =>
          builder.applies(pos, probe.cell, probe.from === NO_SQUARE ? probe.to : probe.from) &&
          holds(pos, probe),
      });
    },
  }),
];
