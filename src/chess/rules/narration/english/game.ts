import { a, counted, listed, phrase } from "../../language/english.js";
import { written } from "./clauses.js";
import { plural } from "./kinds.js";
import { look } from "./look.js";
import { movesOf } from "./moves.js";
import { type Entries, type Reader, under } from "./reader.js";
import { typeName } from "./references.js";

// What is said of the game as a whole, and of the rule itself.

export function conditionText(p: Reader): string {
  return written(p.clause("condition")).text;
}

/** A side that was named, or any player. */
export function anyPlayer(p: Reader): string {
  return p.at("color").is("side.both") ? "a player" : p.text("color");
}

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
  const details = `written ${p.word("letter").toUpperCase()} and worth ${counted(p.number("value"), "pawn")}`;
  return phrase(
    `${a(p.word("name"))}, ${details},`,
    p.has("replaces") && `replaces the ${p.word("replaces")} and`,
    p.has("pawn") && "counts as a pawn and",
    `can ${movesOf(p.at("betza"))}`,
  );
}

function royalty(p: Reader): string {
  const types = listed(p.all("pieceTypes").map(typeName), "or");
  const parts = [
    p.has("pieceTypes") &&
      (types ? `every ${types} is royal, and no other piece` : "no piece is royal"),
    p.word("by") === "capture" && "there is no check, and losing a royal piece loses the game",
    p.word("by") === "check" && "a royal piece can be checked and checkmated",
    p.has("several") && "a side may have several royal pieces",
  ].filter((part) => part !== false);
  const whose = !p.at("color").is("side.both") && `for ${p.text("color")},`;
  return phrase(whose, parts.join("; ") || "royalty stays as it is");
}

function ending(p: Reader): string {
  const [result, when] = [p.word("result"), conditionText(p)];
  if (result === "draw")
    return `the game is drawn as soon as${p.has("aboutPlayer") ? `, for ${anyPlayer(p)},` : ""} ${when}`;
  const outcome = result === "win" ? "win" : "lose";
  if (!p.at("color").is("side.both")) return `${p.text("color")} ${outcome}s as soon as ${when}`;
  if (p.has("aboutPlayer"))
    return `a player ${outcome}s as soon as ${when}; if both would, it is a draw`;
  return `both players ${outcome} at once, which is a draw, as soon as ${when}`;
}

const STALEMATED: Readonly<Record<string, string>> = { win: "wins", loss: "loses", draw: "draws" };
const CARRIERS: Readonly<Record<string, string>> = {
  piece: "each piece",
  color: "each side",
  game: "the game",
};

export const GAME: Entries<string> = {
  ...under("primitive", {
    "define-piece": definition,
    "set-royalty": royalty,
    "set-turn": (p) => {
      const first = p.has("firstTurn")
        ? `, but ${p.word("firstTurn")} in the game's first turn`
        : "";
      const check = p.has("checkEndsTurn") ? "; giving check ends the turn" : "";
      return `${p.text("color")} makes ${counted(p.number("moves"), "move")} a turn${first}${check}`;
    },
    "end-when": ending,
    "set-stalemate": (p) => `a stalemated player ${STALEMATED[p.word("result")]}`,
    "set-dead-position": (p) =>
      `unless another rule could change it, the game is drawn for lack of material when ${conditionText(p)}`,
    "set-check-limit": (p) =>
      `the first player to give ${counted(p.number("count"), "check")} wins`,
    "set-look": look,
    unknown: () => "something unknown",
  }),
  ...under("rule", {
    confined: (p) => `this rule applies only to ${plural(p.kind("filter")).text}`,
    length: (p) => `this rule lasts ${lifetimeOf(p)}`,
    counter: (p) => {
      const counter = p.at("counter");
      return `${CARRIERS[counter.word("of")]} has a counter, ${counter.text("name")}, that starts at ${p.word("start")}`;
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
