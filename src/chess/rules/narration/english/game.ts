import { a, counted, listed, phrase } from "../../language/english.js";
import { conditionText } from "./endings.js";
import { plural } from "./kinds.js";
import { anyType, statements, typesIn } from "./lists.js";
import { look } from "./look.js";
import { movesOf } from "./moves.js";
import { type Entries, type Reader, under } from "./reader.js";

// What is said of the game as a whole, and of the rule itself.

/** "for 6 moves, counting both sides". */
export function lifetimeOf(p: Reader): string {
  const lifetime = p.at("lifetime");
  if (lifetime.is("lifetime.rule")) return "while this rule lasts";
  if (lifetime.is("lifetime.permanent")) return "for good";
  if (lifetime.is("lifetime.one-shot")) return "until a piece enters it";
  const count = lifetime.number("count");
  return count === 1 ? "for the next move" : `for ${count} moves, counting both sides`;
}

function definition(p: Reader): string {
  const other = p.has("otherLetter") && `(${p.word("otherLetter").toUpperCase()} in moves)`;
  const details = `written ${phrase(p.word("letter").toUpperCase(), other)} and worth ${counted(p.number("value"), "pawn")}`;
  return phrase(
    `${a(p.word("name"))}, ${details},`,
    p.has("replaces") && `replaces the ${p.word("replaces")} and`,
    p.has("promotedFrom") && `is the promoted side of the ${typesIn(p, "promotedFrom")} and`,
    p.has("pawn") && "counts as a pawn and",
    `can ${movesOf(p.at("betza"))}`,
  );
}

function royalty(p: Reader): string {
  const types = listed(typesIn(p, "pieceTypes"), "or");
  const parts = [
    p.has("pieceTypes") &&
      (types ? `every ${types} is royal, and no other piece` : "no piece is royal"),
    p.word("by") === "capture" && "there is no check, and losing a royal piece loses the game",
    p.word("by") === "check" && "a royal piece can be checked and checkmated",
    p.has("several") && "a side may have several royal pieces",
    p.has("onlyLast") &&
      `a piece is royal only while its side has at most ${p.word("onlyLast")} of its type`,
    p.has("checkTogether") && "until then, an attack on all of them at once is a check",
  ].filter((part) => part !== false);
  const whose = !p.at("color").is("side.both") && `for ${p.text("color")},`;
  return phrase(whose, parts.join("; ") || "royalty stays as it is");
}

function notation(p: Reader): string {
  const parts = statements(
    p.has("handOrder") && `a FEN lists a hand in the order ${typesIn(p, "handOrder").join(", ")}`,
    p.word("enPassant") === "attacked" &&
      "a FEN gives the en-passant square whenever a pawn attacks it",
    p.word("enPassant") === "always" && "a FEN always gives the en-passant square",
    p.has("namesPassers") &&
      `a FEN gives the squares that ${anyType(p, "namesPassers")} has just crossed, and its own`,
    p.has("castlesOntoRook") && "castling is written as in Chess960",
  );
  return parts ? `in notation only, ${parts}` : "notation stays as it is";
}

function facing(p: Reader): string {
  const facing = "the two kings on one file or rank with nothing between them";
  const but = p.has("sparesEnPassant") ? " but a capture en passant" : "";
  if (p.word("mode") === "forbidden") return `no move${but} may leave ${facing}`;
  return `a player who finds ${facing} must part them, or else pass and so draw the game${but && ", unless they capture en passant"}`;
}

const CARRIERS: Readonly<Record<string, string>> = {
  piece: "each piece",
  color: "each side",
  game: "the game",
};

const KEPT_FROM: Readonly<Record<string, string>> = {
  piece: " and that the enemy does not see",
  color: " and that the enemy does not see",
  game: " and that neither player sees",
};

export const GAME: Entries<string> = {
  ...under("primitive", {
    "define-piece": definition,
    "set-royalty": royalty,
    "set-facing": facing,
    "foresee-check": () =>
      "whether a move leaves its king in check is judged after all that the move sets off, short of chance and choices",
    "set-notation": notation,
    "set-look": look,
    unknown: () => "something unknown",
  }),
  ...under("rule", {
    confined: (p) => `this rule applies only to ${plural(p.kind("filter")).text}`,
    length: (p) => `this rule lasts ${lifetimeOf(p)}`,
    counter: (p) => {
      const counter = p.at("counter");
      return `${CARRIERS[counter.word("of")]} has a counter, ${counter.text("name")}, that starts at ${p.word("start")}${p.has("secret") ? KEPT_FROM[counter.word("of")] : ""}`;
    },
    requires: (p) => `the card is offered only if ${conditionText(p)}`,
    otherwise: (p) => {
      if (p.word("after") === "roll") return "if there is none to roll for";
      if (p.word("after") === "random-pick") return "if there is none to pick";
      return p.word("after") === "request-choice" ? "if no choice is made" : "otherwise";
    },
    empty: () => "this rule changes nothing",
    "empty-block": () => "nothing happens",
  }),
};
