import type { Json, JsonObject } from "../../../../kit/json.js";
import { USUAL_TYPES } from "../../../board/piece-types.js";
import type { PrimitiveNode } from "../../../types/rule.js";
import { isPassive, type Primitive } from "../../primitives/definition.js";
import { PRIMITIVES } from "../../primitives/index.js";
import { isIntrinsic } from "../../primitives/intrinsic.js";
import { converted } from "./conversions.js";
import { keywordTerm } from "./literals.js";
import { EACH_ASKED, PLAYER, side, sideOf } from "./sides.js";
import { defaultSide, isOrdinary, type Telling, withBinding, wordsIn } from "./telling.js";
import { membersOf, type Param, type Term, term, termAt, termsIn, UNKNOWN } from "./term.js";
import { MOVER, nestedTerm, paramsOf, plainSide, toldSide, valueTerm } from "./terms.js";

// A primitive as a term, with all that it leaves to a default spelled out.

type Params = Record<string, Param | undefined>;

const ON_MARKER = term("piece-on-marker", {}, "piece");
const AURA_SOURCE = side("source");
const OTHER_PIECES = ["attacker", "defender", "mover", "Occupant"];

/** Where the filters that say which pieces a rule is about stand: `ally` is the rule's owner. */
export function forOwnSide(telling: Telling): Telling {
  return { ...telling, ally: telling.owner };
}

function aboutPiece(telling: Telling, self: Term): Telling {
  return { ...telling, self, own: sideOf(self) };
}

function inTrigger({ kind, about }: Primitive, outer: Telling, ordinary = false): Telling {
  const telling = { ...outer, trigger: kind };
  if (kind === "on-rule-activated" || kind === "on-rule-expire")
    return { ...telling, player: telling.owner };
  if (about !== "piece") return { ...telling, own: PLAYER, player: PLAYER };
  if (kind === "on-marker-expire") return aboutPiece(telling, ON_MARKER);
  const mayBeStruck = kind === "on-captured" || kind === "on-damaged" || kind === "on-death";
  const self = term("keyword.self", { ordinary }, "piece");
  return { ...aboutPiece(telling, self), player: sideOf(mayBeStruck ? MOVER : self) };
}

/** Who a choice is for. */
function askedBy(raw: JsonObject, telling: Telling): Term {
  if (raw.forPlayer === undefined) return defaultSide(telling);
  return plainSide(valueTerm(raw.forPlayer, "color", telling));
}

/** Once both players are asked, each takes the part of the chooser. */
function withEachAsked(telling: Telling): Telling {
  const rename = (told: Term): Term => (told === PLAYER ? side("acting") : told);
  const { own, player } = telling;
  return { ...telling, chooser: EACH_ASKED, own: own && rename(own), player: rename(player) };
}

function asksEach({ kind, params = {} }: PrimitiveNode, telling: Telling): boolean {
  if (kind !== "request-choice" || params.kind === "rps") return false;
  return askedBy(params, telling).quantifier !== undefined;
}

/** The parameters whose scope is not that of the primitive itself. */
function tellingsOf(
  definition: Primitive,
  node: PrimitiveNode,
  telling: Telling,
): Record<string, Telling> {
  if (definition.about) {
    const inside = inTrigger(definition, telling);
    return { filter: forOwnSide(inside), squares: inside };
  }
  if (definition.kind === "request-choice") {
    const each = asksEach(node, telling);
    const asked = each ? EACH_ASKED : askedBy(node.params ?? {}, telling);
    return { filter: { ...(each ? withEachAsked(telling) : telling), asked } };
  }
  const affects = { ...telling, ally: AURA_SOURCE };
  if (telling.trigger !== null) return { affects };
  const amount = aboutPiece(telling, term("each-piece", {}, "piece"));
  return { affects, filter: forOwnSide(telling), [definition.amount ?? "target"]: amount };
}

/** Whom a passive or an attribute's change is for: nothing when that is the game. */
function subjectOf(shape: Primitive["shape"], given: Params, telling: Telling): Params {
  const [[target], [filter], [attr]] = [given.target, given.filter, given.attr].map(termsIn);
  const atTop = telling.trigger === null;
  const of = "affects" in shape ? "piece" : (attr?.params.of ?? "piece");
  const told = { target: undefined, filter: undefined };
  if (of === "game") return told;
  if (of === "color") {
    const unnamed = atTop ? keywordTerm("both", telling, "each") : defaultSide(telling);
    return { ...told, subject: toldSide(converted(target ?? unnamed, "color"), telling) };
  }
  if (target && !atTop) return { target: undefined, subject: converted(target, "piece") };
  if (!filter && !atTop && telling.self && "target" in shape)
    return { ...told, subject: keywordTerm("self", telling, "each") };
  const source = filter ?? term("filter.pieces");
  return { ...told, subject: term("value.select", { source }, "piece", "each") };
}

/** The lifetime that it really has; nothing where that goes without saying. */
function lifetimeOf(definition: Primitive, raw: JsonObject, given: Params, atTop: boolean): Params {
  const [lifetime] = termsIn(given.lifetime);
  const [attr] = termsIn(given.attr);
  if (!lifetime || definition.kind.startsWith("spawn-marker")) return {};
  const isUsual =
    (atTop && lifetime.key !== "lifetime.moves") ||
    (isIntrinsic(String(raw.attr))
      ? raw.lifetime === undefined || lifetime.key === "lifetime.permanent"
      : attr?.key === "counter" && definition.layer && lifetime.key === "lifetime.rule");
  if (isUsual) return { lifetime: undefined };
  return lifetime.key === "lifetime.one-shot"
    ? { lifetime: term("lifetime.moves", { count: 1 }) }
    : {};
}

function mayBeRoyal(pieces: Param | undefined): boolean {
  return !termsIn(pieces).every(isOrdinary);
}

function isAboutPlayer(word: string): boolean {
  return ["player", "its-side", "its-enemy", "relation"].includes(word);
}

/** What the parameters of some primitives leave unsaid. */
function implied(kind: string, raw: JsonObject, given: Params, telling: Telling): Params {
  const unnamed = toldSide(defaultSide(telling), telling);
  const word = (name: Json | undefined): Term => keywordTerm(String(name), telling, "each");
  const mentions = (...words: string[]): boolean => words.some((one) => telling.words.has(one));
  const mayBeKing =
    raw.pieceType !== undefined &&
    !isOrdinary(term("filter.pieces", { pieceType: given.pieceType }));
  switch (kind) {
    case "destroy-piece":
    case "convert-piece-type":
      return { sparesRoyals: mayBeRoyal(given.target) };
    case "set-piece-attr": {
      const changesPiece = raw.attr === "Color" || raw.attr === "PieceType";
      return { sparesRoyals: changesPiece && mayBeRoyal(given.target) };
    }
    case "place-piece":
      return {
        sparesRoyals: mayBeKing || mayBeRoyal(given.copyOf),
        mayBeTaken: !termsIn(given.square).every(({ params }) => params.open),
      };
    case "set-capture-result": {
      const [victims = UNKNOWN] = termsIn(given.blastFilter);
      const blasts = given.blastRadius !== 0 && mayBeRoyal(victims);
      return {
        killsRoyals:
          blasts || (raw.attacker === "dies" && mayBeRoyal(termsIn(given.filter ?? UNKNOWN))),
      };
    }
    case "override-promotion": {
      const isGiven = telling.trigger !== null && (raw.target !== undefined || !!telling.self);
      return { anyPiece: isGiven || raw.filter !== undefined };
    }
    case "on-captured": {
      return { beforehand: wordsIn(raw.primitives).includes("cancel-capture") };
    }
    case "spawn-marker":
    case "spawn-marker-pair":
      return {
        owner: given.owner ?? (mentions("owner", "Owner", "affects") && unnamed),
        kindMatters: mentions(
          "MarkerKind",
          "for-each-marker",
          "markers",
          "destroy-marker",
          "add-aura",
          "on-piece-entered-marker",
          "on-marker-expire",
        ),
      };
    case "add-to-hand":
      return { color: raw.color === undefined ? unnamed : given.color, sparesRoyals: mayBeKing };
    case "request-choice":
      return raw.forPlayer === undefined ? { forPlayer: unnamed } : {};
    case "set-royalty":
    case "set-turn":
      return { color: word(given.color as string) };
    case "end-when":
      return {
        color: word(given.color as string),
        aboutPlayer: wordsIn(raw.condition).some(isAboutPlayer),
      };
    case "define-piece": {
      const usual = USUAL_TYPES.find(({ id }) => id === raw.id);
      const isPawn = raw.pawn === undefined ? usual?.pawn : raw.pawn === true;
      const value = raw.value === undefined ? (usual?.value ?? given.value) : given.value;
      return { id: undefined, replaces: usual?.id, pawn: isPawn, value };
    }
    default:
      return {};
  }
}

/** One primitive, without its blocks. Its parameters may be unfinished. */
export function primitiveTerm(node: PrimitiveNode, outer: Telling): Term {
  const definition = PRIMITIVES.get(node.kind);
  if (!definition) return term("primitive.unknown");
  const { kind, shape } = definition;
  const raw = node.params ?? {};
  const own = Object.keys(shape).filter((name) => shape[name].spec.type !== "block");
  const crowded = own.some((name) =>
    wordsIn(raw[name]).some((word) => OTHER_PIECES.includes(word)),
  );
  const telling = { ...outer, crowded };
  const key = `primitive.${kind}`;
  const given = paramsOf(shape, { key, raw, telling }, tellingsOf(definition, node, telling));
  const hasSubject = "attr" in shape || (isPassive(definition) && "filter" in shape);
  return term(key, {
    ...given,
    ...implied(kind, raw, given, telling),
    ...(hasSubject ? subjectOf(shape, given, telling) : {}),
    ...lifetimeOf(definition, raw, given, telling.trigger === null),
    // Only `let` tells its binding by name.
    bind: kind === "let" && given.bind,
    granted: isPassive(definition),
  });
}

/** What is in scope inside one of a primitive's blocks. */
export function tellingInside(node: PrimitiveNode, key: string, outer: Telling): Telling {
  const definition = PRIMITIVES.get(node.kind);
  const raw = node.params ?? {};
  if (definition?.about) {
    const filter = nestedTerm("piece-filter", raw.filter ?? {}, outer);
    // A pawn may have been promoted to a king.
    return inTrigger(definition, outer, isOrdinary(filter) && node.kind !== "on-promotion");
  }
  const telling = asksEach(node, outer) ? withEachAsked(outer) : outer;
  if (key !== "then" || !definition?.binds) return telling;
  const told = primitiveTerm(node, outer);
  const source = ["filter", "from", "in", "value"].map((name) => termAt(told, name));
  const from = source.find((one) => one !== UNKNOWN) ?? UNKNOWN;
  const types = membersOf(termAt(from, "pieceType"));
  const type = definition.binds(raw, { typeOf: () => from.type ?? "any" });
  const isNamed = node.kind === "let";
  return withBinding(telling, {
    name: raw.bind,
    type,
    role: isNamed ? "named" : "picked",
    several: isNamed ? !!from.quantifier : node.kind === "random-pick" && (raw.count ?? 1) !== 1,
    ordinary: isOrdinary(from),
    open: from.params.open === true,
    pieceType:
      type === "piece" && types.length === 1 && types[0].key === "piece-type"
        ? types[0]
        : undefined,
  });
}
