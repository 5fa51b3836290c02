import type { Json, JsonObject } from "../../../kit/json.js";
import { BLACK, idOf, type Side, sideFor, sideOf, typeOf, WHITE } from "../../board/cell.js";
import type { Dependence } from "../../board/compiled-rules.js";
import { firstSquare, ROYALS, SETS } from "../../board/occupancy.js";
import type { Scalar } from "../../types/state.js";
import { askBorneOn, type Bearing } from "./attack-questions.js";
import { burn, type Context, forChooser, type PieceFilter, withCandidate } from "./context.js";
import { flag, form, nested, oneOf, optional, type Params, seeing, value } from "./fields.js";
import { arranged, isFixed, isRefined, passesWhere, REFINEMENT } from "./refinement.js";
import { impliedSide } from "./sides.js";
import { firstOf, isPiece, pieceValue, scalars, toColor, toColors, toPieceIds } from "./values.js";

/** Scanning the board costs about this many steps of fuel. */
export const SCAN_COST = 8;

/** A scan works out its filter's `square` again for each piece, so a long one costs more. */
function coverCost(square: Json | undefined): number {
  return Math.min(100, JSON.stringify(square ?? 0).length >> 1);
}

const SHAPE = {
  pieceType: optional(value("piece-type", "One type or a list of them.")),
  exceptType: optional(value("piece-type", "Types to leave out.")),
  color: optional(value("color", "Whose pieces.")),
  relation: optional(
    oneOf(
      ["ally", "enemy"],
      "To `self`, else to the player who is asked, else to the implied side.",
    ),
  ),
  excludeKing: flag("Leaves out royal pieces."),
  royal: flag("Only royal pieces."),
  square: optional(nested("square-set", "Where they stand: squares or a square filter.")),
  attackedBy: optional(
    seeing(
      "candidate",
      nested("piece-filter", "Only those that such an enemy attacks. Each is `it` in turn."),
    ),
  ),
  defendedBy: optional(
    seeing(
      "candidate",
      nested("piece-filter", "Only those that such a piece of their own side defends."),
    ),
  ),
  evenIfForbidden: flag("For those two: a piece counts even where a rule forbids it to capture."),
  among: optional(value("piece", "Only these pieces.")),
  except: optional(value("piece", "Pieces to leave out.")),
  ...REFINEMENT,
};
type Filter = Params<typeof SHAPE>;

function allySide(ctx: Context): Side {
  if (ctx.ally !== null) return ctx.ally;
  const own = toColor(ctx.pos, firstOf(ctx.scope.event.self ?? null));
  return sideFor(own ?? ctx.asked ?? impliedSide(ctx));
}

/** Works out the filter's own values once, and returns the test of a piece's kind. */
function kindTest(p: Filter, ctx: Context): (cell: number) => boolean {
  const { pos } = ctx;
  const types = p.pieceType && scalars(p.pieceType(ctx));
  const leftOut = p.exceptType && scalars(p.exceptType(ctx));
  const colors = p.color && toColors(pos, p.color(ctx));
  const sides = colors
    ? (colors.includes("white") ? WHITE : 0) | (colors.includes("black") ? BLACK : 0)
    : WHITE | BLACK;
  const ally = p.relation && allySide(ctx);
  return (cell) =>
    (cell & sides) !== 0 &&
    (!types || types.includes(pos.types[typeOf(cell)].id)) &&
    !leftOut?.includes(pos.types[typeOf(cell)].id) &&
    (!ally || (sideOf(cell) === ally) === (p.relation === "ally")) &&
    !(p.excludeKing && pos.isRoyal(cell)) &&
    (!p.royal || pos.isRoyal(cell));
}

function isBorneOn(
  p: Filter,
  bearing: Bearing,
  by: PieceFilter,
  ctx: Context,
  cell: number,
  square: number,
): boolean {
  const accepts = by.tester(withCandidate(ctx, pieceValue(cell), p.as));
  return askBorneOn(ctx.pos, bearing, cell, square, p.evenIfForbidden, accepts);
}

function pieceTest(p: Filter, ctx: Context): (cell: number, square: number) => boolean {
  const isOfKind = kindTest(p, ctx);
  const among = p.among && toPieceIds(ctx.pos, p.among(ctx));
  const leftOut = p.except && toPieceIds(ctx.pos, p.except(ctx));
  return (cell, square) =>
    isOfKind(cell) &&
    (!among || among.includes(idOf(cell))) &&
    !leftOut?.includes(idOf(cell)) &&
    (!p.square || p.square.covers(ctx, square)) &&
    (!p.attackedBy || isBorneOn(p, "attacks", p.attackedBy, ctx, cell, square)) &&
    (!p.defendedBy || isBorneOn(p, "defends", p.defendedBy, ctx, cell, square)) &&
    passesWhere(p, ctx, pieceValue(cell));
}

/** A confined rule picks only among its own pieces, except on behalf of a piece that set it off. */
function isWithinConfines(ctx: Context, cell: number, square: number): boolean {
  const { confine } = ctx;
  if (confine === null || ctx.scope.event.self !== undefined) return true;
  return confine.matches(forChooser(ctx), cell, square);
}

function dependence(p: Filter, raw: JsonObject): Dependence {
  const fixed = [raw.pieceType, raw.exceptType, raw.color].every(isFixed);
  if (!fixed || isRefined(raw) || p.among || p.except || p.attackedBy || p.defendedBy)
    return "position";
  if (!p.square) return "kind";
  return p.square.depends === "position" ? "position" : "piece";
}

function build(p: Filter, raw: JsonObject): PieceFilter {
  const fixedKind = [raw.pieceType, raw.exceptType, raw.color].every(isFixed);
  const scanCost = SCAN_COST + coverCost(raw.square);
  const select = (ctx: Context, within = ctx.pos.geometry.squares): Scalar[] => {
    const { mem } = ctx.pos;
    if (!burn(ctx.pos, scanCost)) return [];
    const test = pieceTest(p, ctx);
    const found: Scalar[] = [];
    for (const square of within) {
      const cell = mem[square];
      if (cell !== 0 && test(cell, square) && isWithinConfines(ctx, cell, square))
        found.push(pieceValue(cell));
    }
    return arranged(p, ctx, found);
  };
  const some = (ctx: Context): boolean => {
    const { mem, sets, setsLength } = ctx.pos;
    if (p.limit) return select(ctx).length > 0;
    if (!burn(ctx.pos, scanCost)) return false;
    const test = pieceTest(p, ctx);
    for (let at = 0; at < setsLength; at += SETS) {
      const candidates = p.royal ? sets[at + ROYALS] : sets[at + WHITE] | sets[at + BLACK];
      for (let bits = candidates; bits !== 0; bits &= bits - 1) {
        const square = firstSquare(at, bits);
        if (test(mem[square], square) && isWithinConfines(ctx, mem[square], square)) return true;
      }
    }
    return false;
  };
  const tester: PieceFilter["tester"] = (ctx) => {
    if (!p.limit) return pieceTest(p, ctx);
    const picked = select(ctx);
    return (cell) => picked.some((item) => isPiece(item) && item.piece === idOf(cell));
  };
  const matches: PieceFilter["matches"] = (ctx, cell, square) => tester(ctx)(cell, square);
  return {
    of: "piece",
    depends: dependence(p, raw),
    select,
    some,
    matches,
    tester,
    covers: (ctx, square) => ctx.pos.mem[square] !== 0 && matches(ctx, ctx.pos.mem[square], square),
    concerns: (ctx, cell) => !fixedKind || kindTest(p, ctx)(cell),
  };
}

export const PIECE_FILTER = form({
  name: "piece-filter",
  help: "Picks out pieces. A binding may stand for it, meaning just those pieces.",
  shape: SHAPE,
  check: (raw, inspect) => {
    if (raw.relation !== undefined) inspect.impliesSide("relation");
  },
  build,
});
