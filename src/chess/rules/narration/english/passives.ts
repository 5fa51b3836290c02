import { counted, listed, phrase } from "../../language/english.js";
import { CAN, clause, inner, opposite, type Simple, written } from "./clauses.js";
import { moveTest } from "./conditions.js";
import { markerKinds, oneOf, pieceOfType, squaresOf } from "./filters.js";
import { determined, type Kind, kind, modified } from "./kinds.js";
import { statements, zoneOf } from "./lists.js";
import { movesOf } from "./moves.js";
import { enclosed, type Noun, noun, np } from "./nouns.js";
import { type Entries, type Reader, under } from "./reader.js";
import { typeName } from "./references.js";
import { isForAll, subject, subjectKind, who } from "./subjects.js";
import { ATTRIBUTE_STATES, attributeId, attributeOf, attributeWords } from "./values.js";

// The primitives that stay true for a time.

function sentence(said: Simple): string {
  return written(said).text;
}

function cannot(p: Reader, verbs: readonly string[]): string {
  return sentence(opposite(clause(subject(p), CAN, listed(verbs, "or"))));
}

/** "hit points" of the subject, or a counter of the game. */
function carried(p: Reader): Noun {
  return attributeOf(p.at("attr"), p.has("subject") ? subject(p) : null);
}

/** An attribute being given a value, by a passive or by an effect. */
export function setting(p: Reader): string {
  const [attr, value] = [attributeId(p.at("attr")), p.at("value")];
  const state = ATTRIBUTE_STATES[attr];
  if (attr === "BlockAllExceptKing" && value.is("true"))
    return "a player who can move the king must move it";
  if (state) {
    const said = clause(p.has("subject") ? subject(p) : noun("the game"), ...state);
    if (value.is("true", "false")) return sentence(value.is("true") ? said : opposite(said));
    return `${sentence(said)} if and only if ${inner(value.clause()).text}`;
  }
  const amount = value.is("number") ? value.number("value") : null;
  if (attr === "Hp" && amount !== null) return `${who(p)} has ${counted(amount, "hit point")}`;
  if (attr === "KingExtraReach" && amount !== null && amount > 0) {
    const isKing = p.at("subject").at("source").at("pieceType").word("id") === "king";
    return `${who(p)}${isKing ? "" : ", if it is a king,"} may leap to any square within ${amount + 1} steps`;
  }
  if (attr === "MovesAs" || attr === "MovesAlsoAs") return movesAs(p, value, attr !== "MovesAs");
  return np`set ${carried(p)} to ${value.noun()}`.text;
}

function movesAs(p: Reader, type: Reader, also: boolean): string {
  return phrase(who(p), also && "also", "moves as", pieceOfType(type).text);
}

const BLOCKED: Readonly<Record<string, string>> = {
  all: "move",
  quiet: "move without capturing",
  capture: "capture",
  forward: "move forward",
  backward: "move backward",
  sideways: "move sideways",
  slide: "slide more than one square",
  leap: "leap",
  "double-step": "make a pawn's double step",
  "en-passant": "capture en passant",
  castle: "castle",
};

function captureFlags(p: Reader): string {
  const has = (flag: string): boolean => p.words("flags").includes(flag);
  const suffers = [has("cannot-be-captured") && "captured", has("indestructible") && "destroyed"];
  const spared = listed(
    suffers.filter((word) => word !== false),
    "or",
  );
  const banned = [has("cannot-capture") ? "capture" : "", spared && `be ${spared}`].filter(Boolean);
  const own = has("may-capture-own") ? `${who(p)} may capture pieces of its own side` : "";
  return [banned.length > 0 ? cannot(p, banned) : "", own].filter(Boolean).join(", and ");
}

function range(p: Reader): string {
  const delta = p.number("delta");
  const change = `steps and slides ${counted(Math.abs(delta), "square")} ${delta > 0 ? "further" : "less far"}`;
  const most = p.has("max") ? `moves at most ${counted(p.number("max"), "square")}` : "";
  const parts = [delta === 0 ? "" : change, most].filter(Boolean);
  return `${who(p)} ${listed(parts, "and") || "keeps its range"}`;
}

function addedMoves(p: Reader): string {
  const [zone, moves] = [zoneOf(p, "or"), `${who(p)} may also ${movesOf(p.at("betza"))}`];
  if (!zone) return moves;
  return `${moves}, but only from ${zone}${p.has("staysWithin") ? ", and only to such a square" : ""}`;
}

function ban(p: Reader): string {
  const pieces = determined(subjectKind(p) ?? kind("piece"), "no");
  return statements(
    `${pieces.text} may make a move ${moveTest(p.clause("where")).one}`,
    p.has("stillChecks") && "such a capture still gives check",
    p.has("stalemates") && "a player whom this leaves no move is stalemated",
  );
}

function captureResult(p: Reader): string {
  const [fate, radius] = [p.word("attacker"), p.number("blastRadius")];
  const victims = p.has("blastFilter") ? p.kind("blastFilter") : kind("piece");
  const near = modified(victims, { one: `within ${counted(radius, "square")} of the capture` });
  const results = [
    fate === "stays" && "it stays where it is",
    fate === "dies" && "it dies too",
    p.has("toHand") &&
      phrase(
        "its side takes the captured piece in hand",
        p.has("keepsPromotion") && "(still promoted, if it was)",
      ),
    radius > 0 && `${determined(near, "every").text} dies`,
    p.has("blastToHand") && "each piece that dies so goes to the hand of its enemy",
  ].filter((result) => result !== false);
  const captors = subjectKind(p);
  const captor = captors ? determined(captors, "a").text : who(p);
  const outcome = listed(results, "and") || "it takes the square as usual";
  return phrase(`when ${captor} captures, ${outcome}`, p.has("killsRoyals") && "(even a king)");
}

function aura(p: Reader): string {
  const source = p.has("markerKind") ? `every ${markerKinds(p)} marker` : who(p);
  const near = { one: `within ${counted(p.number("radius"), "square")}` };
  const others = p.has("affects") ? p.kind("affects") : kind("piece");
  const felt = np`the ${attributeWords(p.at("attr"))} of ${determined(modified(others, near), "every")}`;
  const delta = p.number("delta");
  return `${source} ${delta < 0 ? `takes ${-delta} from` : `adds ${delta} to`} ${felt.text}`;
}

/** The pieces that it holds for, of which only some types count. */
function ofTypes(p: Reader, heads: readonly string[]): Kind {
  const pieces = subjectKind(p) ?? kind("piece");
  if (p.at("subject").at("source").has("pieceType") || pieces.cut)
    return { ...kind("piece", oneOf(determined(pieces, "a"))), heads };
  return { ...pieces, heads };
}

function mustClass(p: Reader): string {
  const pieces = subjectKind(p);
  const mover = pieces && !isForAll(p) ? determined(pieces, "a") : null;
  const move = mover ? np`move ${enclosed(mover)}` : noun("move");
  const duties: Readonly<Record<string, () => Noun>> = {
    "capture-if-possible": () => (mover ? np`capture with ${mover}` : noun("capture")),
    "drop-if-possible": () => np`drop ${mover ?? "a piece"}`,
    "advance-if-possible": () => np`${move} forward`,
    "move-to-square": () => {
      const squares = squaresOf(p.at("square"));
      return { ...squares, text: `${move.text} to ${squares.text}` };
    },
  };
  const { text, tail } = duties[p.word("class")]();
  return `${p.text("color")} must ${text}${tail === "clause" ? "," : ""} if they can`;
}

export const PASSIVES: Entries<string> = under("primitive", {
  "seed-attribute": setting,
  "add-to-attribute": (p) => {
    const delta = p.at("delta");
    if (!delta.is("number") || delta.number("value") >= 0)
      return np`add ${delta.noun()} to ${carried(p)}`.text;
    return `take ${-delta.number("value")} from ${carried(p).text}`;
  },
  "multiply-attribute": (p) => {
    const rounding = !Number.isInteger(p.number("factor")) && "(rounding down)";
    return phrase(np`multiply ${carried(p)} by ${p.word("factor")}`.text, rounding);
  },
  "add-direction": addedMoves,
  "set-capture-flag": captureFlags,
  "modify-movement-range": range,
  "block-move-type": (p) =>
    cannot(
      p,
      p.words("moveType").map((type) => BLOCKED[type]),
    ),
  "set-region": (p) =>
    `${who(p)} may move, capture and be dropped only onto ${zoneOf(p, "or") || "no square"}`,
  "set-edges": (p) => {
    if (p.word("mode") === "bounce") return `${who(p)} rebounds off the left and right edges`;
    const edges = `the left and right edges are ${p.word("mode") === "wrap" ? "joined" : "solid"}`;
    return phrase(edges, !isForAll(p) && `for ${subject(p).text}`);
  },
  "absorb-damage-with-attribute": (p) =>
    `${carried(p).text} absorbs damage before hit points do, and is used up by it`,
  "reflect-damage": (p) => `${who(p)} deals ${p.word("percent")}% of any blow back to its attacker`,
  "set-capture-result": captureResult,
  "add-aura": aura,
  "must-class": mustClass,
  "must-move": (p) => {
    const pieces = subjectKind(p);
    const using = pieces && !isForAll(p) ? np`use ${determined(pieces, "a")} to `.text : "";
    return `if possible, ${p.text("color")} must ${using}make a move ${moveTest(p.clause("where")).one}`;
  },
  "block-by-piece-type": (p) =>
    `${determined(ofTypes(p, p.all("pieceTypes").map(typeName)), "no").text} can move`,
  "set-moves-as": (p) => movesAs(p, p.at("asType"), false),
  "set-moves-also-as": (p) => movesAs(p, p.at("asType"), true),
  "pawn-pushes-pieces": (p) =>
    `${determined(ofTypes(p, ["pawn"]), "a").text} may step forward by pushing the pieces in front of it, and the last of them may fall off the board`,
  "forbid-move": ban,
});
