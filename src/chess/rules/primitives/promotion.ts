import { isList } from "../../../kit/json.js";
import type { Side } from "../../board/cell.js";
import { type Geometry, MAX_BOARD_SIDE, MAX_SQUARES } from "../../board/geometry.js";
import { isInZone } from "../../board/zone.js";
import { flag, listOf, optional, type Params, whole, word } from "../language/fields.js";
import { LIFETIME, PIECE_PASSIVE, type Primitive, primitive, refuseIdle } from "./definition.js";
import { checkZone, ZONE } from "./zones.js";

const PROMOTION_ZONE = {
  lastRanks: optional(whole(1, MAX_BOARD_SIDE, "Promotes on this many ranks at the far end.")),
  squares: optional(listOf(word("square", "Promotes on these squares instead."))),
  mirrored: ZONE.mirrored,
};

function zoneTest(
  geometry: Geometry,
  { lastRanks, squares, mirrored }: Params<typeof PROMOTION_ZONE>,
): (square: number, side: Side) => boolean {
  if (squares)
    return (square, side) => isInZone(geometry, { ranks: [], squares, mirrored }, side, square);
  return (square, side) => geometry.rankFor(side, square) >= geometry.ranks - (lastRanks ?? 1);
}

export const PROMOTION: readonly Primitive[] = [
  primitive({
    kind: "override-promotion",
    category: "mechanic",
    summary: "Changes who promotes, where, and to what. Without a filter it is about pawns.",
    shape: {
      ...PIECE_PASSIVE,
      ...PROMOTION_ZONE,
      to: optional(listOf(word("piece-type", "The types on offer; none for no promotion."), 0)),
      optional: flag("The piece may also stay as it is."),
    },
    check: (raw, inspect) => {
      checkZone(raw, inspect);
      if (isList(raw.to) && raw.to.length === 0)
        refuseIdle(raw, inspect, ["optional", "mirrored"], "with no type to promote to");
    },
    // A filter or a target lets other pieces than pawns promote.
    harmless: (raw, atTopLevel) => atTopLevel && raw.filter === undefined,
    declare: (p, builder) => {
      const types = p.to && builder.typesOf(p.to);
      const singlesOut =
        builder.passive.filter !== null || typeof builder.passive.grant?.target === "number";
      builder.trait((traits) => {
        traits.promotes ||= singlesOut;
        traits.promotionIsOptional ||= p.optional;
        if (types) traits.promotions = types;
        if (p.squares || p.lastRanks) traits.promotionZone = zoneTest(builder.geometry, p);
      });
    },
  }),
  primitive({
    kind: "promote-pairs",
    category: "mechanic",
    summary:
      "A piece that has a promoted side, defined with `promotedFrom`, turns over to it in a zone, as in shogi.",
    shape: {
      ...PIECE_PASSIVE,
      ...PROMOTION_ZONE,
      optional: flag("The piece may also stay as it is."),
      onLeaving: flag("A move that starts in the zone promotes too."),
      onCapture: flag("Only a capture promotes."),
      demotes: flag("The promoted side turns back in the same way."),
    },
    check: (raw, inspect) => {
      checkZone(raw, inspect);
      if (raw.squares !== undefined) refuseIdle(raw, inspect, ["lastRanks"], `with "squares"`);
    },
    declare: (p, builder) => {
      const { optional, onLeaving, onCapture, demotes } = p;
      const zone = zoneTest(builder.geometry, p);
      builder.trait((traits) => {
        traits.pairPromotion = { zone, optional, onLeaving, onCapture, demotes };
      });
    },
  }),
  primitive({
    kind: "limit-promotion",
    category: "restriction",
    summary:
      "A side promotes to a type only while it has fewer than so many, as in games where a pawn becomes a piece that was lost.",
    harmless: true,
    shape: {
      pieceTypes: listOf(word("piece-type", "The type, or types that are counted together.")),
      count: whole(1, MAX_SQUARES, "The most that a side may have."),
      lifetime: LIFETIME,
    },
    declare: ({ pieceTypes, count }, builder) => {
      const limit = { types: builder.typesOf(pieceTypes), count };
      builder.changeGame((game) => ({ promotionLimits: [...game.promotionLimits, limit] }));
    },
  }),
  primitive({
    kind: "forbid-dead-ends",
    category: "restriction",
    summary: "A piece may not stay unpromoted, or be dropped, where it could never move again.",
    shape: PIECE_PASSIVE,
    declare: (_, builder) =>
      builder.trait((traits) => {
        traits.needsExit = true;
      }),
  }),
];
