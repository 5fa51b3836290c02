import { UNLIMITED } from "../../board/betza.js";
import { MOVE_TYPES, type MoveType, type PieceReading } from "../../board/compiled-rules.js";
import { EDGE_MODES, MAX_BOARD_SIDE } from "../../board/geometry.js";
import { NO_TYPE, typeIndex } from "../../board/piece-types.js";
import { itemsOf, listOf, oneOf, optional, whole, withDefault, word } from "../language/fields.js";
import { foldOf } from "./attribute-layers.js";
import { PIECE_PASSIVE, type Primitive, primitive } from "./definition.js";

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
    kind: "override-promotion",
    category: "mechanic",
    summary: "Changes who promotes, where, and to what. Without a filter it is about pawns.",
    shape: {
      ...PIECE_PASSIVE,
      lastRanks: optional(whole(1, MAX_BOARD_SIDE, "Promotes on this many ranks at the far end.")),
      squares: optional(listOf(word("square", "Promotes on these squares instead."))),
      to: optional(listOf(word("piece-type", "The types on offer; none for no promotion."), 0)),
    },
    check: (raw, inspect) => {
      if (raw.squares !== undefined) inspect.uneven("squares");
    },
    // A filter or a target lets other pieces than pawns promote.
    harmless: (raw, atTopLevel) => atTopLevel && raw.filter === undefined,
    declare: (p, builder) => {
      const { geometry } = builder;
      const types =
        p.to &&
        [...new Set(p.to.map((id) => typeIndex(builder.types, id)))].filter(
          (type) => type !== NO_TYPE,
        );
      const singlesOut =
        builder.passive.filter !== null || typeof builder.passive.grant?.target === "number";
      const { lastRanks, squares } = p;
      builder.trait((traits) => {
        traits.promotes ||= singlesOut;
        if (types) traits.promotions = types;
        if (squares) traits.promotionZone = (square) => squares.includes(geometry.names[square]);
        else if (lastRanks)
          traits.promotionZone = (square, side) =>
            geometry.rankFor(side, square) >= geometry.ranks - lastRanks;
      });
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
