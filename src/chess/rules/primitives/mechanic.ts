import { UNLIMITED } from "../../board/betza.js";
import { sideFor, sideOf } from "../../board/cell.js";
import { EDGE_MODES, MAX_BOARD_SIDE } from "../../board/geometry.js";
import { MOVE_TYPES, type MoveType, type PieceReading, type PieceTest } from "../../board/laws.js";
import { NO_TYPE, typeIndex } from "../../board/piece-types.js";
import type { Position } from "../../board/position.js";
import { MARKER_KINDS } from "../../types/basics.js";
import { type Context, guarded, type PieceFilter } from "../language/context.js";
import { a, counted, either, listed, phrase, possessive } from "../language/english.js";
import {
  flag,
  itemsOf,
  listOf,
  nested,
  oneOf,
  optional,
  whole,
  withDefault,
  word,
} from "../language/fields.js";
import type { Lawmaker } from "../lawmaker.js";
import { checkLayered, foldOf } from "./attribute-layers.js";
import { PIECE_PASSIVE, type Primitive, primitive } from "./definition.js";
import { leavesMovementAlone } from "./state.js";

const BLOCKED_WORDS: Readonly<Record<MoveType, string>> = {
  all: "move",
  quiet: "move without capturing",
  capture: "capture",
  forward: "move forward",
  backward: "move backward",
  sideways: "move sideways",
  slide: "slide more than one square",
  leap: "leap",
  "double-step": "step twice",
  "en-passant": "capture en passant",
  castle: "castle",
};
/** These take a move out of the piece's movement; the others are prohibitions. */
const PART_OF_MOVEMENT: readonly MoveType[] = ["double-step", "en-passant", "castle"];

interface Aura {
  readonly radius: number;
  readonly markerKind: string | null;
  readonly affects: PieceFilter | null;
}

/** How many of an aura's sources reach a piece. */
function sourcesNear(
  law: Lawmaker,
  aura: Aura,
  pos: Position,
  cell: number,
  square: number,
): number {
  const wrap = pos.laws.edges === "wrap";
  const { chooser } = law.mandate.scope;
  const reaches = (ally: Context["ally"]): boolean =>
    !aura.affects ||
    guarded(
      pos,
      false,
      () => aura.affects?.matches({ ...law.context(pos), ally }, cell, square) === true,
    );
  if (aura.markerKind !== null) {
    return pos.extras.markers.filter(
      (marker) =>
        marker.kind === aura.markerKind &&
        pos.geometry.distance(marker.square, square, wrap) <= aura.radius &&
        reaches(sideFor(marker.owner ?? chooser)),
    ).length;
  }
  return pos.geometry
    .around(square, aura.radius, wrap)
    .filter(
      (near) =>
        pos.mem[near] && law.applies(pos, pos.mem[near], near) && reaches(sideOf(pos.mem[near])),
    ).length;
}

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
    say: (w, raw) => {
      const delta = Number(raw.delta ?? 0);
      const change = `steps and slides ${counted(Math.abs(delta), "square")} ${delta > 0 ? "further" : "less far"}`;
      const parts = [
        delta !== 0 && change,
        w.max && `moves no further than ${counted(w.max, "square")}`,
      ];
      return `${w.subject} ${listed(parts.filter((part) => part !== false && part !== "") as string[], "and") || "keeps its range"}`;
    },
    declare: (p, law) => {
      const read: PieceReading = (pos, cell, square) =>
        law.applies(pos, cell, square) ? p.delta : null;
      if (p.delta !== 0)
        law.modify(
          "RangeBonus",
          { owner: "piece", read, fold: foldOf("add", "RangeBonus") },
          law.depends,
        );
      law.trait((traits) => {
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
    say: (w, raw) =>
      `${w.subject} cannot ${listed(
        itemsOf(raw.moveType).map((type) => BLOCKED_WORDS[type as MoveType]),
        "or",
      )}`,
    declare: (p, law) => {
      law.bill.prohibits ||= p.moveType.some((type) => !PART_OF_MOVEMENT.includes(type));
      law.trait((traits) => {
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
    harmless: true,
    say: (w, raw) => {
      const who = w.subject === "every piece" ? "every pawn" : w.subject;
      if (raw.to !== undefined && w.to === "") return `${who} does not promote`;
      const far =
        w.lastRanks &&
        (w.lastRanks === "1" ? "on the far rank" : `on the last ${w.lastRanks} ranks`);
      return phrase(
        who,
        "promotes",
        w.squares ? `on ${either(w.squares)}` : far,
        w.to && `to ${a(either(w.to))}`,
      );
    },
    declare: (p, law) => {
      const { geometry } = law;
      const types =
        p.to &&
        [...new Set(p.to.map((id) => typeIndex(law.types, id)))].filter((type) => type !== NO_TYPE);
      const singlesOut =
        law.mandate.filter !== null || typeof law.mandate.grant?.target === "number";
      const { lastRanks, squares } = p;
      law.trait((traits) => {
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
    kind: "absorb-damage-with-attribute",
    category: "mechanic",
    summary: "A counter takes damage before hit points do, and is used up by it.",
    shape: { ...PIECE_PASSIVE, attr: word("attribute", "A piece counter of this rule.") },
    harmless: true,
    check: (raw, inspect) => {
      const attribute = inspect.attribute(raw.attr);
      if (attribute && (attribute.of !== "piece" || !attribute.declared)) {
        inspect.report(
          "invalid-params",
          "attr",
          "Only a piece counter that this rule declares can absorb damage.",
        );
      }
    },
    say: (w) => `${possessive(w.subject, w.attr)} absorbs damage first`,
    declare: (p, law) => {
      law.bill.hasDamage = true;
      law.trait((traits) => traits.shields.push(p.attr));
    },
  }),
  primitive({
    kind: "reflect-damage",
    category: "mechanic",
    summary: "An attacker takes a share of the damage that it deals, rounded.",
    shape: { ...PIECE_PASSIVE, percent: withDefault(whole(1, 1000, "The share."), 100) },
    harmless: true,
    say: (w) => `${w.subject} deals ${w.percent}% of any blow back to its attacker`,
    declare: (p, law) => {
      law.bill.hasDamage = true;
      law.trait((traits) => {
        traits.reflectPercent += p.percent;
      });
    },
  }),
  primitive({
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
    say: (w) =>
      `${w.markerKind ? `every ${w.markerKind} marker` : w.subject} adds ${w.delta} to the ${w.attr} of every ${w.affects || "piece"} within ${counted(w.radius, "square")}`,
    declare: (p, law) => {
      const read: PieceReading = (pos, cell, square) =>
        sourcesNear(law, p, pos, cell, square) * p.delta || null;
      law.bill.auras.push(() =>
        law.modify(p.attr, { owner: "piece", read, fold: foldOf("add", p.attr) }, "position"),
      );
    },
  }),
  primitive({
    kind: "set-capture-result",
    category: "mechanic",
    summary:
      "Changes what a capture by these pieces does. King safety sees it, and it may take a royal.",
    shape: {
      ...PIECE_PASSIVE,
      attacker: withDefault(
        oneOf(["moves", "stays", "dies"], "What becomes of the attacker."),
        "moves",
      ),
      blastRadius: withDefault(
        whole(0, MAX_BOARD_SIDE, "Pieces this near the capture die too."),
        0,
      ),
      blastFilter: optional(nested("piece-filter", "Which of them; `relation` is to the chooser.")),
      toHand: flag("The captor's side may drop the captured piece; a promoted one as a pawn."),
    },
    say: (w, raw) => {
      const results = [
        raw.attacker === "stays" && "it stays where it is",
        raw.attacker === "dies" && "it dies too",
        w.blastRadius !== "0" &&
          `every ${w.blastFilter || "piece"} within ${counted(w.blastRadius, "square")} dies`,
        raw.toHand === true && "its side takes the captured piece in hand",
      ].filter((result) => result !== false);
      return `when ${w.subject.replace(/^every (.*)/, (_, noun: string) => a(noun))} captures, ${listed(results, "and") || "it takes the square"}`;
    },
    declare: (p, law) => {
      const { blastFilter, blastRadius, attacker, toHand } = p;
      const { origin } = law.mandate.scope;
      const blastHits: PieceTest = (pos, cell, square) =>
        !blastFilter ||
        guarded(pos, false, () => blastFilter.matches(law.context(pos), cell, square));
      law.bill.oddCaptures ||= attacker !== "moves" || blastRadius > 0;
      law.trait((traits) => {
        // Results combine, so that a blast and a hand can both be in force.
        const earlier = traits.captureResult;
        const blast = earlier && blastRadius === 0 ? earlier : { blastRadius, blastHits, origin };
        traits.captureResult = {
          ...blast,
          attacker: attacker === "moves" && earlier ? earlier.attacker : attacker,
          toHand: toHand || earlier?.toHand === true,
        };
      });
    },
  }),
  primitive({
    kind: "set-edges",
    category: "mechanic",
    summary: "Joins the left and right edges, or makes sliding pieces rebound off them.",
    shape: { ...PIECE_PASSIVE, mode: oneOf(EDGE_MODES, "How the side edges behave.") },
    say: (w, raw) =>
      raw.mode === "bounce"
        ? `${w.subject} rebounds off the left and right edges`
        : phrase(
            "the left and right edges are",
            raw.mode === "wrap" ? "joined" : "solid",
            w.subject !== "every piece" && `for ${w.subject}`,
          ),
    declare: (p, law) => {
      if (law.isUniversal) law.bill.edges = p.mode;
      law.trait((traits) => {
        traits.edges = p.mode;
      });
    },
  }),
];
