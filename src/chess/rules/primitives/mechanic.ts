import { UNLIMITED } from "../../board/betza.js";
import { MOVE_TYPES, type MoveType, type PieceReading } from "../../board/compiled-rules.js";
import { EDGE_MODES, MAX_BOARD_SIDE } from "../../board/geometry.js";
import { itemsOf, listOf, oneOf, optional, whole, withDefault } from "../language/fields.js";
import { foldOf } from "./attribute-layers.js";
import { PIECE_PASSIVE, type Primitive, primitive } from "./definition.js";
import { checkNeededZone, ZONE, zoneOf } from "./zones.js";

/** These take a move out of the piece's movement; the others are prohibitions. */
const PART_OF_MOVEMENT: readonly MoveType[] = ["double-step", "en-passant", "castle"];

export const MECHANIC: readonly Primitive[] = [
  primitive({
    kind: "modify-movement-range",
    category: "mechanic",
    summary: "Lengthens or shortens steps and slides, or caps the length of every move.",
    shape: {
      ...PIECE_PASSIVE,
      delta: withDefault(
        whole(-MAX_BOARD_SIDE, MAX_BOARD_SIDE, "Squares added to each step or slide."),
        0,
      ),
      max: optional(
        whole(1, MAX_BOARD_SIDE, "No move is longer than this, leaps and castling included."),
      ),
    },
    declare: (p, builder) => {
      const read: PieceReading = (pos, cell, square) =>
        builder.applies(pos, cell, square) ? p.delta : null;
      if (p.delta !== 0)
        builder.amend(
          builder.modifier(
            "RangeBonus",
            { owner: "piece", read, fold: foldOf("add", "RangeBonus") },
            builder.depends,
          ),
        );
      builder.reshape("takes", (traits) => {
        traits.maxDistance = Math.min(traits.maxDistance, p.max ?? UNLIMITED);
      });
    },
  }),
  primitive({
    kind: "block-move-type",
    category: "mechanic",
    summary: "Forbids pieces a type of move, or every move.",
    shape: { ...PIECE_PASSIVE, moveType: listOf(oneOf(MOVE_TYPES, "One type or a list of them.")) },
    harmless: (raw) =>
      itemsOf(raw.moveType).every((type) => PART_OF_MOVEMENT.includes(type as MoveType)),
    declare: (p, builder) => {
      if (p.moveType.some((type) => !PART_OF_MOVEMENT.includes(type))) builder.flag("prohibits");
      builder.reshape("takes", (traits) => {
        for (const type of p.moveType) traits.blocked.add(type);
      });
    },
  }),
  primitive({
    kind: "set-region",
    category: "mechanic",
    summary:
      "Keeps pieces to a part of the board: they move, capture, give check and are dropped only there.",
    shape: { ...PIECE_PASSIVE, ...ZONE },
    check: checkNeededZone,
    declare: (p, builder) => {
      const zone = zoneOf(p);
      if (zone) builder.reshape("takes", (traits) => traits.regions.push(zone));
    },
  }),
  primitive({
    kind: "set-edges",
    category: "mechanic",
    summary: "Joins the left and right edges, or makes sliding pieces rebound off them.",
    shape: { ...PIECE_PASSIVE, mode: oneOf(EDGE_MODES, "How the side edges behave.") },
    declare: (p, builder) => {
      if (builder.isUniversal)
        builder.amend((rules) => {
          rules.edges = p.mode;
        });
      builder.reshape("changes", (traits) => {
        traits.edges = p.mode;
      });
    },
  }),
];
