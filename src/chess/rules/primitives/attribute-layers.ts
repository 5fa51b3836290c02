import type { JsonObject } from "../../../kit/json.js";
import { pieceNumber, setSpent } from "../../board/attributes.js";
import type { Modifier, PieceReading } from "../../board/compiled-rules.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { pieceRef } from "../../board/piece-record.js";
import { destroy } from "../../board/pieces.js";
import { COLORS } from "../../types/basics.js";
import type { Expiry, Scalar, Value } from "../../types/state.js";
import { ATTRIBUTES, readAttribute } from "../language/attributes.js";
import type { Context, Expression } from "../language/context.js";
import { fits, type Inspection } from "../language/fields.js";
import { isFixed } from "../language/refinement.js";
import { impliedSide } from "../language/sides.js";
import { firstOf, scalars, tidy, toColors, toPieceIds } from "../language/values.js";
import type { Run } from "./definition.js";
import { type PassiveBuilder, wider } from "./passive-builder.js";

// An attribute's value is a stack of layers, one for each passive or grant that touches it. When
// a rule ends its layers go, and nothing is left behind.

export type Layer = "set" | "add" | "multiply";

export function foldOf(layer: Layer, name: string): Modifier["fold"] {
  const start = ATTRIBUTES.get(name)?.start ?? 0;
  if (layer === "set" && name === "MovesAlsoAs") {
    return (current, next) => [...new Set([...scalars(current), ...scalars(next)])];
  }
  if (layer === "set") return (_, next) => firstOf(next);
  return (current, next) => {
    const [base, amount] = [current ?? start, firstOf(next)];
    if (typeof base !== "number" || typeof amount !== "number") return current;
    return tidy(layer === "add" ? base + amount : base * amount);
  };
}

export interface LayerParams {
  readonly attr: string;
  readonly target: Expression | null;
  readonly filter?: unknown;
  readonly lifetime: (ctx: Context) => Expiry;
}

function ownersOf(builder: PassiveBuilder, attr: string, raw: JsonObject): Modifier["owner"][] {
  const owner = builder.ownerOf(attr);
  if (owner !== "color") return [owner];
  const granted = builder.passive.grant?.target;
  if (typeof granted === "string") return [granted];
  return builder.colors(typeof raw.target === "string" ? raw.target : "both");
}

export function declareLayer(
  builder: PassiveBuilder,
  attr: string,
  layer: Layer,
  amount: Expression,
  raw: JsonObject,
  amountKey: string,
): void {
  const { grant } = builder.passive;
  const fixed = grant !== null || isFixed(raw[amountKey]);
  const fold = foldOf(layer, attr);
  for (const owner of ownersOf(builder, attr, raw)) {
    const read: PieceReading = (pos, cell, square) => {
      if (owner === "piece" && !builder.applies(pos, cell, square)) return null;
      if (grant) return grant.value;
      if (fixed) return amount(builder.context(pos));
      return builder.guarded(pos, null, () =>
        amount(owner === "piece" ? builder.contextAbout(pos, cell) : builder.context(pos)),
      );
    };
    builder.amend(
      builder.modifier(
        attr,
        { owner, read, fold },
        wider(builder.depends, fixed ? "kind" : "position"),
        attr === "MovesAlsoAs" && fixed
          ? (pos) => (grant ? grant.value : amount(builder.context(pos)))
          : null,
      ),
    );
  }
}

/** The pieces that a passive in a trigger is given to; null when its filter decides instead. */
export function granteesOf(
  run: Run,
  p: { target?: Expression | null; filter?: unknown },
): number[] | null {
  const { ctx, pos } = run;
  if (run.atTopLevel) return null;
  const named = p.target
    ? p.target(ctx)
    : p.filter || p.target === undefined
      ? undefined
      : ctx.scope.event.self;
  if (named === undefined) return null;
  return toPieceIds(pos, named).filter((id) => pos.squareOf(id) !== NO_SQUARE);
}

function announce(run: Run, attr: string, entity: Scalar, about: object): void {
  const value = firstOf(readAttribute(run.ctx, entity, attr));
  if (value !== null && typeof value !== "object")
    run.emit({ type: "attribute-changed", attr, value, ...about });
}

function layerOnPiece(
  run: Run,
  attr: string,
  layer: Layer,
  id: number,
  amount: Value,
  until: Expiry,
): void {
  const { pos } = run;
  const square = pos.squareOf(id);
  if (square === NO_SQUARE) return;
  const cell = pos.mem[square];
  run.grant(id, amount, until);
  if (layer === "set") setSpent(pos, cell, attr, 0);
  announce(
    run,
    attr,
    { piece: id },
    { piece: pieceRef(pos.types, cell), square: pos.geometry.names[square] },
  );
  if (attr === "Hp" && (pieceNumber(pos, attr, cell, square) ?? 1) <= 0)
    destroy(pos, square, "damage");
}

/** Adds a layer from inside a trigger, with the amount as it is now. */
export function runLayer(run: Run, p: LayerParams, layer: Layer, amount: Value): void {
  const { ctx, pos } = run;
  const until = p.lifetime(ctx);
  const first = firstOf(amount);
  if (first === null || typeof first === "object") return;
  const owner = run.ownerOf(p.attr);
  const grantees = owner === "piece" ? granteesOf(run, p) : null;
  if (grantees) run.each(grantees, (id) => layerOnPiece(run, p.attr, layer, id, first, until));
  else if (owner === "color") {
    const unnamed = run.atTopLevel ? COLORS : [impliedSide(ctx)];
    const players = p.target ? toColors(pos, p.target(ctx)) : unnamed;
    run.each(players, (player) => {
      run.grant(player, first, until);
      announce(run, p.attr, player, { player });
    });
  } else {
    run.grant(null, first, until);
    if (owner === "game") announce(run, p.attr, "game", {});
    else run.announceGrant(null, until);
  }
}

export function checkTarget(raw: JsonObject, inspect: Inspection): void {
  const attribute = inspect.attribute(raw.attr);
  if (raw.target === undefined && attribute?.of === "color" && inspect.trigger !== null)
    inspect.impliesSide("target");
  if (raw.target === undefined || !attribute || attribute.change === "never") return;
  const { name, of } = attribute;
  if (of === "game" || fits(inspect.typeOf(raw.target), of === "color" ? "color" : "piece")) return;
  const owner = of === "color" ? "a side" : "a piece";
  inspect.report("wrong-type", "target", `${name} is an attribute of ${owner}.`);
}

export function checkLayered(raw: JsonObject, inspect: Inspection, numeric: boolean): void {
  checkTarget(raw, inspect);
  const attribute = inspect.attribute(raw.attr);
  if (!attribute) return;
  if (attribute.change !== "layered") {
    const hint =
      attribute.change === "intrinsic" ? " by a passive; use set-piece-attr in a trigger" : "";
    inspect.report("invalid-params", "attr", `${attribute.name} cannot be changed${hint}.`);
  } else if (numeric && attribute.type !== "number") {
    inspect.report("wrong-type", "attr", `${attribute.name} is not a number.`);
  }
}

export function checkNotPawnAsKing(raw: JsonObject, inspect: Inspection, key: string): void {
  if (raw[key] !== "king") return;
  const subject = raw.target ?? (raw.filter === undefined ? "self" : undefined);
  if ([...inspect.pieceTypesOf(subject), ...inspect.pieceTypesOf(raw.filter)].includes("pawn")) {
    inspect.report("pawn-moves-as-king", key, "A pawn cannot be made to move as a king.");
  }
}
