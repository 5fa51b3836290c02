import type { JsonObject } from "../../../../kit/json.js";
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

/** A primitive as it was written, its parameters as terms, and where it stands. */
interface Written {
  readonly raw: JsonObject;
  readonly given: Params;
  readonly telling: Telling;
}

function impliedSide({ telling }: Written): Term {
  return toldSide(defaultSide(telling), telling);
}

/** For the primitives whose side is one of a few words, and not a value. */
function sideWord({ given, telling }: Written): Params {
  return { color: toldSide(keywordTerm(wordOf(given.color), telling, "each"), telling) };
}

function sparesRoyals({ given }: Written): Params {
  return { sparesRoyals: mayBeRoyal(given.target) };
}

function mayMakeRoyal({ given: { pieceType } }: Written): boolean {
  return pieceType !== undefined && mayBeRoyal(term("filter.pieces", { pieceType }));
}

const ASK_OWNER = ["owner", "Owner", "affects"];
const ASK_KIND = [
  "MarkerKind",
  "markers",
  "for-each-marker",
  "destroy-marker",
  "add-aura",
  "on-piece-entered-marker",
  "on-marker-expire",
];

/** Whether a condition can hold for one player and not for the other. */
function isAboutPlayer({ key, params }: Term): boolean {
  const { viewpoint, ...rest } = params;
  const parts = [...Object.values(rest), params.limit && viewpoint].flatMap(termsIn);
  return key === "side.player" || key === "fact.givesCheck" || parts.some(isAboutPlayer);
}

/** A marker's owner, and the kind of one that is a mere sign, matter only to a rule that asks. */
function marker(written: Written): Params {
  const asks = (words: readonly string[]): boolean =>
    words.some((word) => written.telling.words.has(word));
  return {
    owner:
      written.given.owner ??
      ((written.raw.secret === true || asks(ASK_OWNER)) && impliedSide(written)),
    kindMatters: asks(ASK_KIND),
  };
}

export const IMPLIED: Readonly<Partial<Record<string, (written: Written) => Params>>> = {
  "destroy-piece": sparesRoyals,
  "convert-piece-type": sparesRoyals,
  "set-piece-attr": (written) =>
    written.raw.attr === "Color" || written.raw.attr === "PieceType" ? sparesRoyals(written) : {},
  "place-piece": (written) => ({
    sparesRoyals: mayMakeRoyal(written) || mayBeRoyal(written.given.copyOf),
    mayBeTaken: !termsIn(written.given.square).every(({ params }) => params.open),
  }),
  "add-to-hand": (written) => ({
    color: written.raw.color === undefined ? impliedSide(written) : written.given.color,
    sparesRoyals: mayMakeRoyal(written),
  }),
  "request-choice": (written) =>
    written.raw.forPlayer === undefined ? { forPlayer: impliedSide(written) } : {},
  "spawn-marker": marker,
  "spawn-marker-pair": marker,
  "set-capture-result": ({ given: { blastRadius, blastFilter, attacker, filter } }) => ({
    killsRoyals:
      (blastRadius !== 0 && mayBeRoyal(blastFilter ?? UNKNOWN)) ||
      (attacker === "dies" && mayBeRoyal(filter ?? UNKNOWN)),
  }),
  "override-promotion": ({ given, telling: { trigger, self } }) => ({
    anyPiece: !!given.filter || (trigger !== null && !!(given.target ?? self)),
  }),
  "on-captured": ({ raw }) => ({ beforehand: wordsIn(raw.primitives).includes("cancel-capture") }),
  "set-royalty": sideWord,
  "set-turn": sideWord,
  "set-turn-length": sideWord,
  "allow-refusal": sideWord,
  "hide-squares": sideWord,
  "show-squares": sideWord,
  "deal-cards": (written) =>
    written.raw.color === undefined ? { color: impliedSide(written) } : {},
  "in-secret": (written) =>
    written.raw.knownTo === undefined ? { knownTo: impliedSide(written) } : {},
  "set-drops": sideWord,
  "allow-pass": sideWord,
  "set-en-passant": sideWord,
  "set-castling": sideWord,
  "end-when": (written) => ({
    ...sideWord(written),
    aboutPlayer: termsIn(written.given.condition).some(isAboutPlayer),
  }),
  // A usual piece that is redefined keeps what the definition leaves out.
  "define-piece": ({ raw, given }) => {
    const usual = USUAL_TYPES.find(({ id }) => id === raw.id);
    return {
      id: undefined,
      replaces: usual?.id,
      pawn: raw.pawn === undefined ? usual?.pawn : given.pawn,
      value: raw.value === undefined ? (usual?.value ?? given.value) : given.value,
    };
  },
};
