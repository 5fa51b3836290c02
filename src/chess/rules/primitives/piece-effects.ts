import {
  CASTLING_BITS,
  CROWN_BITS,
  CROWNED,
  MOVED,
  makeCell,
  PROMOTED,
  SIDE_BITS,
  sideFor,
  sideOf,
  typeOf,
  UNCROWNED,
  withSide,
} from "../../board/cell.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { pieceRef } from "../../board/piece-record.js";
import {
  addToHand,
  arrived,
  convert,
  destroy,
  lift,
  MAX_IN_HAND,
  newPiece,
  promoteIfDue,
} from "../../board/pieces.js";
import type { Position } from "../../board/position.js";
import type { Value } from "../../types/state.js";
import { ATTRIBUTES, readAttribute } from "../language/attributes.js";
import { type Expression, withCandidate } from "../language/context.js";
import { a, counted, phrase, possessive } from "../language/english.js";
import {
  flag,
  oneOf,
  optional,
  seeing,
  value,
  whole,
  withDefault,
  word,
} from "../language/fields.js";
import { isFixed } from "../language/refinement.js";
import {
  firstOf,
  toCell,
  toColor,
  toColors,
  toPieceIds,
  toSquare,
  toSquares,
  toTypes,
} from "../language/values.js";
import { checkNotPawnAsKing, declareLayer, runLayer } from "./attribute-layers.js";
import { LIFETIME, type Primitive, primitive, type Run } from "./definition.js";
import {
  captureByEffect,
  moveAtOnce,
  moveIfOpen,
  moveInTurn,
  moveTogether,
  settle,
} from "./displace.js";
import { leavesMovementAlone, saySetting } from "./state.js";

/** Does `effect` on the square of each target that is still alive when its turn comes. */
function forLiving(
  run: Run,
  target: Expression,
  effect: (square: number, id: number) => void,
): void {
  run.each(toPieceIds(run.pos, target(run.ctx)), (id) => {
    const square = run.pos.squareOf(id);
    if (square !== NO_SQUARE) effect(square, id);
  });
}

function place(pos: Position, model: number, square: number, replaces: boolean): void {
  if (pos.isRoyal(model) || pos.isBlocked(square)) return;
  if (pos.mem[square] !== 0 && !(replaces && destroy(pos, square, "effect"))) return;
  const cell = newPiece(pos, typeOf(model), sideOf(model)) | (model & PROMOTED);
  pos.write(square, pos.isPawn(cell) ? arrived(pos, cell, square) : cell);
  pos.log?.push({ what: "placed", cell, square });
  settle(pos, square);
}

function recolor(pos: Position, square: number, to: Value): void {
  const cell = pos.mem[square];
  const color = toColor(pos, firstOf(to));
  if (color === null || sideFor(color) === sideOf(cell)) return;
  const turned = withSide(cell, sideFor(color));
  if (pos.isRoyal(cell) || pos.isRoyal(turned)) return;
  lift(pos, square);
  pos.write(square, pos.isPawn(turned) ? arrived(pos, turned, square) : turned);
  pos.log?.push({ what: "recolored", cell, square });
  promoteIfDue(pos, square);
}

function setIntrinsic(pos: Position, square: number, attr: string, to: Value): void {
  const cell = pos.mem[square];
  if (attr === "Color") recolor(pos, square, to);
  if (attr === "Position") moveIfOpen(pos, square, toSquare(pos, firstOf(to)));
  if (attr === "PieceType")
    for (const type of toTypes(pos, firstOf(to))) convert(pos, square, type);
  if (attr === "HasMoved" && typeof to === "boolean")
    pos.write(square, to ? (cell | MOVED) & ~CASTLING_BITS : cell & ~MOVED);
}

function isIntrinsic(attr: string): boolean {
  return ATTRIBUTES.get(attr)?.change === "intrinsic";
}

const TARGET = value("piece", "The piece, or the square that it stands on.");
const CONVERTS_TO_KING = "No effect can turn a piece into a king.";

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
    },
    check: (raw, inspect) => {
      for (const key of ["pieceType", "color"]) {
        if (raw[key] === undefined && raw.copyOf === undefined)
          inspect.report("invalid-params", key, `place-piece needs "${key}", or "copyOf".`);
      }
    },
    say: (w, raw) =>
      phrase(
        "put",
        w.pieceType
          ? isFixed(raw.pieceType)
            ? a(w.pieceType)
            : `a piece of ${w.pieceType}`
          : `a copy of ${w.copyOf}`,
        w.color && `for ${w.color}`,
        `on ${w.square}`,
        raw.replaceExisting === true && "in place of what is there",
      ),
    run: (p, run) => {
      const { pos, ctx } = run;
      const original = p.copyOf ? toCell(pos, firstOf(p.copyOf(ctx))) : null;
      if (original === 0 || (original !== null && pos.isRoyal(original))) return;
      const [type] = p.pieceType ? toTypes(pos, p.pieceType(ctx)) : [typeOf(original ?? 0)];
      const [side] = p.color ? toColors(pos, p.color(ctx)).map(sideFor) : [sideOf(original ?? 0)];
      if (type === undefined || side === undefined) return;
      const model = makeCell(type, side, 0) | (p.pieceType ? 0 : (original ?? 0) & PROMOTED);
      run.each(toSquares(pos, p.square(ctx)), (square) =>
        place(pos, model, square, p.replaceExisting),
      );
    },
  }),
  primitive({
    kind: "destroy-piece",
    category: "imperative",
    summary: "A piece dies, unless it is royal or immune. This is not a capture.",
    harmless: true,
    shape: { target: TARGET },
    say: (w) => `destroy ${w.target}`,
    run: (p, run) => forLiving(run, p.target, (square) => destroy(run.pos, square, "effect")),
  }),
  primitive({
    kind: "move-piece",
    category: "imperative",
    summary:
      "Moves a piece to an open square, or onto an enemy as a capture that cannot be cancelled.",
    shape: {
      from: TARGET,
      to: value("square", "Where to."),
      allowCapture: flag("It may capture what is there."),
    },
    say: (w, raw) =>
      `move ${w.from} to ${w.to}${raw.allowCapture === true ? ", capturing what is there" : ""}`,
    run: (p, run) => {
      const { pos } = run;
      const targets = toSquares(pos, p.to(run.ctx));
      forLiving(run, p.from, (_, id) =>
        run.each(targets, (to) => {
          const from = pos.squareOf(id);
          if (from !== NO_SQUARE && p.allowCapture && pos.mem[to] !== 0)
            captureByEffect(pos, from, to);
          else moveIfOpen(pos, from, to);
        }),
      );
    },
  }),
  primitive({
    kind: "swap-pieces",
    category: "imperative",
    summary: "Two pieces trade places.",
    shape: { a: TARGET, b: TARGET },
    say: (w) => `swap ${w.a} with ${w.b}`,
    run: (p, run) => {
      const { pos } = run;
      forLiving(run, p.a, (_, id) =>
        forLiving(run, p.b, (b) => {
          const first = pos.squareOf(id);
          if (first === NO_SQUARE || first === b || pos.isBlocked(first) || pos.isBlocked(b))
            return;
          moveTogether(pos, [
            { from: first, to: b },
            { from: b, to: first },
          ]);
        }),
      );
    },
  }),
  primitive({
    kind: "relocate",
    category: "imperative",
    summary:
      "Moves a set of pieces, each to its own target. Those furthest along their way go first.",
    shape: {
      target: value("piece", "The pieces."),
      to: seeing("candidate", value("square", "Where each piece, called `it`, goes.")),
      ifTaken: withDefault(
        oneOf(
          ["stay", "destroy", "nearest"],
          "When the square is not open: stay, destroy what is there, or take the nearest open one.",
        ),
        "stay",
      ),
      mode: withDefault(
        oneOf(
          ["once", "slide", "together"],
          "One after another, sliding on the same way as far as is open, or all at once.",
        ),
        "once",
      ),
    },
    say: (w) => {
      const taken = {
        stay: " if that is open",
        destroy: ", destroying what is there",
        nearest: ", or to the nearest open square",
      };
      const manner = { once: "", slide: ", and on as far as it can go", together: ", all at once" };
      return `move ${w.target} to ${w.to}${taken[w.ifTaken as keyof typeof taken]}${manner[w.mode as keyof typeof manner]}`;
    },
    run: (p, run) => {
      const { pos, ctx } = run;
      const trips = [...new Set(toPieceIds(pos, p.target(ctx)))]
        .map((id) => ({
          from: pos.squareOf(id),
          to: toSquare(pos, firstOf(p.to(withCandidate(ctx, { piece: id }, null)))),
        }))
        .filter(({ from, to }) => from !== NO_SQUARE && to !== NO_SQUARE && from !== to);
      run.spend(trips.length);
      if (p.mode === "together") moveAtOnce(pos, trips, p.ifTaken);
      else moveInTurn(pos, trips, p.ifTaken, p.mode === "slide");
    },
  }),
  primitive({
    kind: "convert-piece-type",
    category: "imperative",
    summary: "Changes a piece's type for good. Royals stay as they are.",
    shape: { target: TARGET, newType: value("piece-type", "The new type; never the king.") },
    check: (raw, inspect) => {
      if (raw.newType === "king") inspect.report("converts-to-king", "newType", CONVERTS_TO_KING);
    },
    say: (w, raw) => `turn ${w.target} into ${isFixed(raw.newType) ? a(w.newType) : w.newType}`,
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
    harmless: (raw) =>
      leavesMovementAlone(raw) && raw.attr !== "PieceType" && raw.attr !== "Position",
    check: (raw, inspect) => {
      if (inspect.attribute(raw.attr)?.change === "never")
        inspect.report("invalid-params", "attr", `${raw.attr} cannot be changed.`);
      if (raw.attr === "PieceType" && raw.value === "king")
        inspect.report("converts-to-king", "value", CONVERTS_TO_KING);
      if (raw.attr === "MovesAs" || raw.attr === "MovesAlsoAs")
        checkNotPawnAsKing(raw, inspect, "value");
    },
    say: (w, raw) => {
      const change =
        raw.attr === "Color"
          ? `${w.target} goes over to ${w.value}`
          : saySetting(w.target, w.attr, w.value, raw);
      return raw.lifetime === undefined ? change : `${change}, ${w.lifetime}`;
    },
    declare: (p, law, raw) => {
      if (!isIntrinsic(p.attr)) declareLayer(law, p.attr, "set", p.value, raw, "value");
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
    say: (w) => `hand the crown from ${w.from} to ${w.to}`,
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
    say: (w, raw) =>
      `add ${isFixed(raw.pieceType) ? counted(w.count, w.pieceType) : `${counted(w.count, "piece")} of ${w.pieceType}`} to ${possessive(w.color, "hand")}`,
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
