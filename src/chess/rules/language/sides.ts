import { WHITE } from "../../board/cell.js";
import { TURN } from "../../board/position.js";
import { COLORS, type Color } from "../../types/basics.js";
import type { Scalar, Scope } from "../../types/state.js";
import type { Context } from "./context.js";
import { treatsSidesAlike } from "./context.js";
import { firstOf, isMarker, toColor, toSquare } from "./values.js";

/** The side that a block is about: its piece's or move's, or that of the player whose turn it is. */
export function actingSide({ pos, scope: { event } }: Context): Color | null {
  const marker = firstOf(event.marker ?? null);
  return (
    toColor(pos, firstOf(event.side ?? event.self ?? null)) ??
    toColor(pos, firstOf(event.player ?? null)) ??
    (isMarker(marker) ? marker.owner : null)
  );
}

/** The side that is meant where a rule leaves one out. */
export function impliedSide(ctx: Context): Color {
  return (treatsSidesAlike(ctx) ? actingSide(ctx) : null) ?? ctx.scope.chooser;
}

/** The side from whose edge squares are taken in order. */
export function viewpoint(ctx: Context): Color {
  if (!treatsSidesAlike(ctx)) return "white";
  // As a rule begins its event's player is its chooser, who must make no difference.
  const side = ctx.scope.event.begins ? null : actingSide(ctx);
  return side ?? (ctx.pos.mem[TURN] === WHITE ? "white" : "black");
}

/** Puts things that are in square order into the order of the rule's viewpoint. */
export function inOrder<T extends Scalar>(ctx: Context, items: T[]): T[] {
  if (items.length < 2 || viewpoint(ctx) === "white") return items;
  const { pos } = ctx;
  const keyed = items.map((item) => ({ item, rank: pos.geometry.rankOf(toSquare(pos, item)) }));
  return keyed.sort((one, other) => other.rank - one.rank).map(({ item }) => item);
}

export function ranksInOrder<T>(ctx: Context, ranks: T[]): T[] {
  return viewpoint(ctx) === "white" ? ranks : ranks.toReversed();
}

export function bothSides(ctx: Context): readonly Color[] {
  return viewpoint(ctx) === "white" ? COLORS : COLORS.toReversed();
}

/** The scope of one of two players who are both asked. Each takes the part of the chooser. */
export function scopeFor(ctx: Context, player: Color): Scope {
  const { scope } = ctx;
  const event = treatsSidesAlike(ctx)
    ? { ...scope.event, side: player, begins: null }
    : scope.event;
  return { ...scope, chooser: player, event };
}
