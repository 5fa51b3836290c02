import { getOrCompute } from "../../../kit/cache.js";
import { isJsonObject, type Json } from "../../../kit/json.js";
import { MAX_TYPES } from "../../board/cell.js";
import { USUAL_TYPES } from "../../board/piece-types.js";
import { MARKER_KINDS, type MarkerKind, type PieceType } from "../../types/basics.js";
import type { PrimitiveNode, Rule } from "../../types/rule.js";
import { itemsOf } from "../language/fields.js";
import { jsonBytes, LIMITS } from "../language/limits.js";
import { isFixed } from "../language/refinement.js";
import { PRIMITIVES } from "../primitives/index.js";
import { everyPrimitive } from "./rule-tree.js";

/** What can be told about a rule from its text alone. */
export interface RuleFacts {
  readonly bytes: number;
  readonly pieceTypes: readonly PieceType[];
  /** It cannot give a win to a side whose material could not otherwise mate. */
  readonly harmless: boolean;
  readonly usesHands: boolean;
  readonly capturesToHand: boolean;
  /** It may matter to a hand whether a piece was promoted. */
  readonly marksPromoted: boolean;
  /** It has a wall that moves, which a FEN writes as it does a hole. */
  readonly movesWall: boolean;
  readonly placesWalls: boolean;
  readonly counts: boolean;
  readonly limitsChecks: boolean;
  /** It can keep something from a player. */
  readonly hasSecrets: boolean;
  /** It can keep a player from seeing where a piece stands, or what it is. */
  readonly veilsPieces: boolean;
  /** Some capture is sure to bring a piece back, as in Circe. */
  readonly revives: boolean;
  readonly addsPieces: boolean;
  /** It may draw from the generator, so that the seed matters. */
  readonly usesChance: boolean;
  /** How many types it can put in a hand. */
  readonly typesToHand: number;
  /** The Betza notation of each `add-direction`. */
  readonly addedMoves: readonly string[];
  /** The kinds of marker that it can put on the board. */
  readonly markerKinds: readonly MarkerKind[];
  readonly readsChecks: boolean;
  readonly readsHasMoved: boolean;
  readonly gates: boolean;
  readonly setsFirstTurn: boolean;
  readonly readsLastMove: boolean;
  /** It does something as it ends. */
  readonly actsAtEnd: boolean;
  /** The shortest `countMoves` of its expiry triggers. */
  readonly endsAfter: number | null;
}

const MAY_DRAW = ["roll", "random-pick", "with-probability", "request-choice", "deal-cards"];

const VEILS = ["hide-squares", "hide-pieces", "disguise"];
const WITH_HANDS = ["add-to-hand", "set-drops", "allow-gating"];

export const LAST_MOVE = /"attr":"Last(Mover|From|To|WasCapture)"/;

function definedTypes(rule: Rule): PieceType[] {
  return rule.primitives.flatMap(({ kind, params }) => {
    if (kind !== "define-piece" || !isJsonObject(params)) return [];
    const id = String(params.id);
    const usual = USUAL_TYPES.find((type) => type.id === id);
    return {
      id,
      name: String(params.name),
      letter: String(params.letter).toUpperCase(),
      picture: String(params.picture ?? usual?.picture ?? ""),
      value: Number(params.value ?? usual?.value ?? 3),
      betza: String(params.betza),
      pawn: params.pawn === undefined ? usual?.pawn === true : params.pawn === true,
      ...(params.promotedFrom !== undefined && { promotedFrom: String(params.promotedFrom) }),
      ...(params.otherLetter !== undefined && {
        otherLetter: String(params.otherLetter).toUpperCase(),
      }),
    };
  });
}

function killsAsRuleEnds({ kind, params = {} }: PrimitiveNode): boolean {
  const endsWithRule = !isJsonObject(params.lifetime) || params.lifetime.kind === "rule";
  const kills = params.markerKind === "death-square" && params.inert !== true;
  return kind === "spawn-marker" && kills && endsWithRule;
}

/** A pawn makes its first move from its second rank, so its square says all. */
function givesFirstMove({ params = {} }: PrimitiveNode): boolean {
  const isPawn = params.pawn ?? params.id === "pawn";
  return typeof params.betza === "string" && params.betza.includes("i") && !isPawn;
}

function isRebirth({ kind, params }: PrimitiveNode): boolean {
  const places = (inner: Json): boolean => isJsonObject(inner) && inner.kind === "place-piece";
  return kind === "on-captured" && itemsOf(params?.primitives).some(places);
}

function typesToHand({ kind, params = {} }: PrimitiveNode): number {
  if (kind !== "add-to-hand") return params.toHand === true ? MAX_TYPES : 0;
  return isFixed(params.pieceType) ? itemsOf(params.pieceType).length : MAX_TYPES;
}

function analyse(rule: Rule): RuleFacts {
  const nodes = everyPrimitive(rule.primitives);
  const text = JSON.stringify(rule.primitives);
  const veilsPieces = nodes.some(({ kind }) => VEILS.includes(kind));
  const expiries = rule.primitives.filter(({ kind }) => kind === "on-rule-expire");
  const counts = expiries
    .map(({ params }) => params?.countMoves)
    .filter((count) => typeof count === "number");
  return {
    bytes: jsonBytes(rule, LIMITS.ruleBytes),
    pieceTypes: definedTypes(rule),
    harmless: nodes.every((node) => {
      const { kind, params = {} } = node;
      const { category, harmless } = PRIMITIVES.get(kind) ?? {};
      if (category === "trigger" || category === "iteration") return true;
      return typeof harmless === "function"
        ? harmless(params, rule.primitives.includes(node))
        : harmless === true;
    }),
    usesHands: nodes.some(
      ({ kind, params }) => WITH_HANDS.includes(kind) || params?.toHand === true,
    ),
    capturesToHand: nodes.some(({ params }) => params?.toHand === true),
    marksPromoted: nodes.some(
      ({ kind, params }) =>
        kind === "add-to-hand" || (params?.toHand === true && !params.keepsPromotion),
    ),
    movesWall: nodes.some(({ kind, params }) => kind === "place-walls" && !params?.stays),
    hasSecrets:
      veilsPieces ||
      rule.counters?.some(({ secret }) => secret) === true ||
      nodes.some(({ kind, params }) => kind === "in-secret" || params?.secret === true),
    veilsPieces,
    limitsChecks: nodes.some(({ kind }) => kind === "set-check-limit"),
    placesWalls: nodes.some(({ kind }) => kind === "place-walls"),
    revives: rule.primitives.some(isRebirth),
    counts: nodes.some(({ kind }) => kind === "count-down"),
    addsPieces: nodes.some(({ kind }) => kind === "place-piece" || kind === "add-to-hand"),
    usesChance: nodes.some(({ kind }) => MAY_DRAW.includes(kind)),
    addedMoves: nodes.flatMap(({ kind, params }) =>
      kind === "add-direction" ? String(params?.betza) : [],
    ),
    typesToHand: nodes.reduce((sum, node) => sum + typesToHand(node), 0),
    markerKinds: MARKER_KINDS.filter((markerKind) =>
      nodes.some(
        ({ kind, params }) => kind === "spawn-marker" && params?.markerKind === markerKind,
      ),
    ),
    setsFirstTurn: nodes.some(({ params }) => params?.firstTurn !== undefined),
    readsChecks: text.includes('"ChecksGiven"'),
    readsHasMoved: text.includes('"HasMoved"') || nodes.some(givesFirstMove),
    gates: nodes.some(({ kind }) => kind === "allow-gating"),
    readsLastMove: LAST_MOVE.test(text + JSON.stringify(rule.card ?? null)),
    actsAtEnd: expiries.length > 0 || nodes.some(killsAsRuleEnds),
    endsAfter: counts.length > 0 ? Math.min(...counts) : null,
  };
}

const analysed = new WeakMap<Rule, RuleFacts>();

export function factsOf(rule: Rule): RuleFacts {
  return getOrCompute(analysed, rule, analyse);
}

/** The usual types, then those that the rules define. A later definition of an id replaces the earlier. */
export function pieceTypesFor(rules: readonly Rule[]): PieceType[] {
  const types = new Map(USUAL_TYPES.map((type) => [type.id, type]));
  for (const rule of rules) for (const type of factsOf(rule).pieceTypes) types.set(type.id, type);
  return [...types.values()];
}

/**
 * How many plies a rule lasts when it comes into force; null for ever. `given` is the setup's or the
 * draft's length.
 */
export function lengthOf(rule: Rule, given: number | null): number | null {
  const { actsAtEnd, endsAfter } = factsOf(rule);
  if (endsAfter !== null) return Math.min(endsAfter, given ?? endsAfter);
  if (given !== null || !rule.card) return given;
  if (!rule.card.plies) return 0;
  return actsAtEnd ? rule.card.plies[1] : null;
}
