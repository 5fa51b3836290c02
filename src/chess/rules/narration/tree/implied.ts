import type { Json, JsonObject } from "../../../../kit/json.js";
import { USUAL_TYPES } from "../../../board/piece-types.js";
import type { Primitive } from "../../primitives/definition.js";
import { isIntrinsic } from "../../primitives/intrinsic.js";
import { converted } from "./conversions.js";
import { toldSide } from "./implied-sides.js";
import { keywordTerm } from "./literals.js";
import { defaultSide, isOrdinary, type Telling, wordOf, wordsIn } from "./telling.js";
import { type Param, type Term, term, termsIn, UNKNOWN } from "./term.js";

// What a primitive does without its parameters saying so, spelled out as more parameters.

type Params = Record<string, Param | undefined>;

/** Whom a passive or an attribute's change is for: nothing when that is the game. */
export function subjectOf(shape: Primitive["shape"], given: Params, telling: Telling): Params {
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
export function lifetimeOf(
  definition: Primitive,
  raw: JsonObject,
  given: Params,
  atTop: boolean,
): Params {
  const [lifetime] = termsIn(given.lifetime);
  const [attr] = termsIn(given.attr);
  if (!lifetime || definition.kind.startsWith("spawn-marker")) return {};
  const isUsual =
    (atTop && lifetime.key !== "lifetime.moves") ||
    (isIntrinsic(wordOf(raw.attr))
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
export function implied(kind: string, raw: JsonObject, given: Params, telling: Telling): Params {
  const unnamed = toldSide(defaultSide(telling), telling);
  const word = (name: Json | undefined): Term =>
    toldSide(keywordTerm(wordOf(name), telling, "each"), telling);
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
