import type { JsonObject } from "../../../kit/json.js";
import { regainCastling } from "../../board/castling.js";
import {
  CASTLING_BITS,
  CROWN_BITS,
  CROWNED,
  makeCell,
  PROMOTED,
  SIDE_BITS,
  sideFor,
  sideOf,
  typeOf,
  UNCROWNED,
} from "../../board/cell.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { pieceRef } from "../../board/piece-record.js";
import { addToHand, arrived, destroy, MAX_IN_HAND, newPiece } from "../../board/pieces.js";
import type { Position } from "../../board/position.js";
import { readAttribute } from "../language/attributes.js";
import {
  flag,
  type Inspection,
  itemsOf,
  optional,
  value,
  whole,
  withDefault,
  word,
} from "../language/fields.js";
import { firstOf, toCell, toColors, toPieceIds, toSquares, toTypes } from "../language/values.js";
import { checkNotPawnAsKing, checkTarget, declareLayer, runLayer } from "./attribute-layers.js";
import { LIFETIME, type Primitive, primitive } from "./definition.js";
import { settle } from "./displace.js";
import { isIntrinsic, setIntrinsic } from "./intrinsic.js";
import { leavesMovementAlone } from "./state.js";
import { forLiving, TARGET } from "./targets.js";

function place(
  pos: Position,
  model: number,
  square: number,
  replaces: boolean,
  castles: boolean,
): void {
  if (pos.isRoyal(model) || pos.isBlocked(square)) return;
  if (pos.mem[square] !== 0 && !(replaces && destroy(pos, square, "effect"))) return;
  const cell = newPiece(pos, typeOf(model), sideOf(model)) | (model & PROMOTED);
  pos.write(square, pos.isPawn(cell) ? arrived(pos, cell, square) : cell);
  if (castles) regainCastling(pos, square, true);
  pos.log?.push({ what: "placed", cell, square });
  settle(pos, square);
}

const CONVERTS_TO_KING = "No effect can turn a piece into a king.";

function checkNotRoyal(raw: JsonObject, inspect: Inspection, key: string): void {
  const royal = inspect.royalTypes.find((type) => itemsOf(raw[key]).includes(type));
  if (royal)
    inspect.refuse(
      "creates-royal",
      key,
      `A ${royal} is royal here, and no effect can make a royal piece.`,
    );
}

export const PIECE_EFFECTS: readonly Primitive[] = [
  primitive({
    kind: "place-piece",
    category: "imperative",
    summary: "Puts a new piece on a square. It is never a royal.",
    shape: {
      pieceType: optional(value("piece-type", "Its type.")),
      color: optional(value("color", "Its side.")),
      copyOf: optional(
        value("piece", "A piece, living or dead, that gives the type and side left out."),
      ),
      square: value("square", "Where."),
      replaceExisting: flag("Destroys what is there, if it can be."),
      castles: flag(
        "A rook that is put on its home square may castle with a king that has not moved.",
      ),
    },
    check: (raw, inspect) => {
      for (const key of ["pieceType", "color"]) {
        if (raw[key] === undefined && raw.copyOf === undefined)
          inspect.report("invalid-params", key, `place-piece needs "${key}", or "copyOf".`);
      }
      checkNotRoyal(raw, inspect, "pieceType");
    },
    run: (p, run) => {
      const { pos, ctx } = run;
      const original = p.copyOf ? toCell(pos, firstOf(p.copyOf(ctx))) : null;
      if (original === 0 || (original !== null && pos.isRoyal(original))) return;
      const [type] = p.pieceType ? toTypes(pos, p.pieceType(ctx)) : [typeOf(original ?? 0)];
      const [side] = p.color ? toColors(pos, p.color(ctx)).map(sideFor) : [sideOf(original ?? 0)];
      if (type === undefined || side === undefined) return;
      const model = makeCell(type, side, 0) | (p.pieceType ? 0 : (original ?? 0) & PROMOTED);
      run.each(toSquares(pos, p.square(ctx)), (square) =>
        place(pos, model, square, p.replaceExisting, p.castles),
      );
    },
  }),
  primitive({
    kind: "destroy-piece",
    category: "imperative",
    summary: "A piece dies, unless it is royal or immune. This is not a capture.",
    harmless: true,
    shape: { target: TARGET },
    run: (p, run) => forLiving(run, p.target, (square) => destroy(run.pos, square, "effect")),
  }),
  primitive({
    kind: "convert-piece-type",
    category: "imperative",
    summary: "Changes a piece's type for good. Royals stay as they are.",
    shape: { target: TARGET, newType: value("piece-type", "The new type; never the king.") },
    check: (raw, inspect) => {
      if (raw.newType === "king") inspect.report("converts-to-king", "newType", CONVERTS_TO_KING);
      else checkNotRoyal(raw, inspect, "newType");
    },
    run: (p, run) => {
      const type = p.newType(run.ctx);
      forLiving(run, p.target, (square) => setIntrinsic(run.pos, square, "PieceType", type));
    },
  }),
  primitive({
    kind: "set-piece-attr",
    category: "imperative",
    summary:
      "Sets an attribute. `Color`, `PieceType`, `Position` and `HasMoved` change for good unless a lifetime is given.",
    shape: {
      target: value("entity", "The piece; or the side or `game`, for what they carry."),
      attr: word("attribute", "The attribute, or one of the rule's counters."),
      value: value("attribute", "The value."),
      lifetime: LIFETIME,
    },
    amount: "value",
    layer: "set",
    harmless: (raw) =>
      leavesMovementAlone(raw) && raw.attr !== "PieceType" && raw.attr !== "Position",
    check: (raw, inspect) => {
      checkTarget(raw, inspect);
      if (inspect.attribute(raw.attr)?.change === "never")
        inspect.report("invalid-params", "attr", `${raw.attr} cannot be changed.`);
      if (raw.attr === "PieceType" && raw.value === "king")
        inspect.report("converts-to-king", "value", CONVERTS_TO_KING);
      if (raw.attr === "MovesAs" || raw.attr === "MovesAlsoAs")
        checkNotPawnAsKing(raw, inspect, "value");
    },
    declare: (p, builder, raw) => {
      if (!isIntrinsic(p.attr)) declareLayer(builder, p.attr, "set", p.value, raw, "value");
    },
    run: (p, run, raw) => {
      const to = p.value(run.ctx);
      if (!isIntrinsic(p.attr)) return runLayer(run, p, "set", to);
      const until = raw.lifetime === undefined ? "permanent" : p.lifetime(run.ctx);
      return forLiving(run, p.target, (square, id) => {
        const [cell, before] = [run.pos.mem[square], readAttribute(run.ctx, { piece: id }, p.attr)];
        setIntrinsic(run.pos, square, p.attr, to);
        // The grant holds the old value, to put back when it lapses.
        if (until !== "permanent" && run.pos.mem[square] !== cell) run.grant(id, before, until);
      });
    },
    lapse: (p, pos, id, before) => {
      if (isIntrinsic(p.attr) && pos.squareOf(id) !== NO_SQUARE)
        setIntrinsic(pos, pos.squareOf(id), p.attr, before);
    },
  }),
  primitive({
    kind: "move-crown",
    category: "imperative",
    summary: "A royal piece hands its royalty to another piece of its side.",
    shape: {
      from: value("piece", "The royal piece."),
      to: value("piece", "The piece that becomes royal."),
    },
    run: (p, run) => {
      const { pos, ctx } = run;
      const [from, to] = [p.from, p.to].map((piece) =>
        pos.squareOf(toPieceIds(pos, piece(ctx))[0] ?? 0),
      );
      if (from === NO_SQUARE || to === NO_SQUARE) return;
      const [giver, heir] = [pos.mem[from], pos.mem[to]];
      if (!(giver & heir & SIDE_BITS) || !pos.isRoyal(giver) || pos.isRoyal(heir)) return;
      pos.write(from, (giver & ~(CROWN_BITS | CASTLING_BITS)) | UNCROWNED);
      pos.write(to, (heir & ~(CROWN_BITS | CASTLING_BITS)) | CROWNED);
      const { names } = pos.geometry;
      run.emit({
        type: "crown-moved",
        piece: pieceRef(pos.types, heir),
        square: names[to],
        from: names[from],
      });
    },
  }),
  primitive({
    kind: "add-to-hand",
    category: "imperative",
    summary:
      "Gives a player pieces to drop instead of moving. Pawns are not dropped on the end ranks.",
    shape: {
      pieceType: value("piece-type", "Their type; never a royal one."),
      color: withDefault(value("color", "Whose hand."), "chooser"),
      count: withDefault(whole(-MAX_IN_HAND, MAX_IN_HAND, "How many; negative to take away."), 1),
    },
    check: (raw, inspect) => checkNotRoyal(raw, inspect, "pieceType"),
    run: (p, run) => {
      const { pos, ctx } = run;
      for (const side of toColors(pos, p.color(ctx)).map(sideFor)) {
        const types = toTypes(pos, p.pieceType(ctx)).filter(
          (type) => !pos.isRoyal(makeCell(type, side, 0)),
        );
        run.each(types, (type) => addToHand(pos, side, type, p.count));
      }
    },
  }),
];
