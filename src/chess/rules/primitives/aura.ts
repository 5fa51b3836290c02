import { BLACK, colorOf, type Side, sideFor, sideOf, WHITE } from "../../board/cell.js";
import type { PieceReading } from "../../board/compiled-rules.js";
import { MAX_BOARD_SIDE } from "../../board/geometry.js";
import { firstSquare, SETS } from "../../board/occupancy.js";
import type { Position } from "../../board/position.js";
import { MARKER_KINDS } from "../../types/basics.js";
import type { Value } from "../../types/state.js";
import { burn, type PieceFilter, withEvent } from "../language/context.js";
import { nested, oneOf, optional, whole, word } from "../language/fields.js";
import { checkLayered, foldOf } from "./attribute-layers.js";
import { PIECE_PASSIVE, primitive } from "./definition.js";
import type { PassiveBuilder } from "./passive-builder.js";
import { leavesMovementAlone } from "./state.js";

const ENOUGH = 1_000_000_000;

interface Aura {
  readonly radius: number;
  readonly markerKind: string | null;
  readonly affects: PieceFilter | null;
}

/** How many of an aura's sources reach a piece. */
function sourcesNear(
  builder: PassiveBuilder,
  aura: Aura,
  pos: Position,
  cell: number,
  square: number,
): number {
  if (!burn(pos, aura.markerKind ? 1 + (pos.extras.markers.length >> 3) : pos.geometry.size >> 3)) {
    pos.starved ??= builder.passive.scope.origin;
    return 0;
  }
  const wrap = pos.rules.edges === "wrap";
  const { chooser } = builder.passive.scope;
  const reaches = (ally: Side, source: number): boolean =>
    !aura.affects ||
    builder.guarded(pos, false, () => {
      const ctx =
        source === 0
          ? withEvent(builder.context(pos), { ...builder.passive.scope.event, side: colorOf(ally) })
          : builder.contextAbout(pos, source);
      return aura.affects?.matches({ ...ctx, ally }, cell, square) === true;
    });
  if (aura.markerKind !== null) {
    return pos.extras.markers.filter(
      (marker) =>
        marker.kind === aura.markerKind &&
        pos.geometry.distance(marker.square, square, wrap) <= aura.radius &&
        reaches(sideFor(marker.owner ?? chooser), 0),
    ).length;
  }
  let sources = 0;
  for (let at = 0; at < pos.setsLength; at += SETS) {
    for (let bits = pos.sets[at + WHITE] | pos.sets[at + BLACK]; bits !== 0; bits &= bits - 1) {
      const near = firstSquare(at, bits);
      const source = pos.mem[near];
      if (near === square || pos.geometry.distance(square, near, wrap) > aura.radius) continue;
      if (burn(pos) && builder.applies(pos, source, near) && reaches(sideOf(source), source))
        sources++;
    }
  }
  return sources;
}

export const ADD_AURA = primitive({
  kind: "add-aura",
  category: "mechanic",
  summary: "Pieces near a source gain or lose some of an attribute. `filter` picks the sources.",
  shape: {
    ...PIECE_PASSIVE,
    radius: whole(1, MAX_BOARD_SIDE, "How many king steps it reaches."),
    attr: word("attribute", "A number attribute."),
    delta: whole(-1000, 1000, "How much each source adds."),
    affects: optional(nested("piece-filter", "Who feels it; `relation` is to the source.")),
    markerKind: optional(oneOf(MARKER_KINDS, "Makes markers of this kind the sources instead.")),
  },
  harmless: leavesMovementAlone,
  check: (raw, inspect) => checkLayered(raw, inspect, true),
  declare: (p, builder) => {
    const read: PieceReading = (pos, cell, square) =>
      sourcesNear(builder, p, pos, cell, square) * p.delta || null;
    // Auras come last, so enough of one that lengthens moves outweighs all else.
    const widest = p.attr === "RangeBonus" ? (): Value => (p.delta > 0 ? ENOUGH : null) : null;
    builder.add(
      "auras",
      builder.modifier(
        p.attr,
        { owner: "piece", read, fold: foldOf("add", p.attr) },
        "position",
        widest,
      ),
    );
  },
});
