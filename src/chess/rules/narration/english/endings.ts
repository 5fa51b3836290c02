import { counted, listed, phrase } from "../../language/english.js";
import { written } from "./clauses.js";
import { determined } from "./kinds.js";
import { allTypes, anyType, statements } from "./lists.js";
import { enclosed } from "./nouns.js";
import { type Entries, type Reader, under } from "./reader.js";
import { anyPlayer } from "./subjects.js";

// The ways in which a game ends.

export function conditionText(p: Reader): string {
  return written(p.clause("condition")).text;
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

const RESULTS: Readonly<Record<string, string>> = { win: "wins", loss: "loses", draw: "draws" };

function deadPosition(p: Reader): string {
  const even = p.has("strict") ? ", mate or no mate," : "";
  const opening = `unless another rule could change it, the game is drawn for lack of material${even} when`;
  if (!p.has("harmless") && !p.has("minor") && !p.has("colorBound"))
    return `${opening} ${p.has("condition") ? conditionText(p) : "nothing can mate"}`;
  const harmless = p.all("harmless").length > 0 && `and ${allTypes(p, "harmless")}`;
  const extras = [
    p.has("minor") && `just ${anyType(p, "minor")}`,
    p.has("colorBound") && `just ${allTypes(p, "colorBound")} all on one shade`,
  ].filter(Boolean);
  const left = ["nothing", ...extras].join(", or ");
  const material = `no piece is in hand and, beside ${phrase("royal pieces", harmless)}, the board has ${left}`;
  return `${opening} ${material}${p.has("condition") ? `; provided that ${conditionText(p)}` : ""}`;
}

const REPEATED: Readonly<Record<string, string>> = {
  draw: "the game is drawn",
  win: "the player who has just moved wins",
  loss: "the player who has just moved loses",
  white: "White wins",
  black: "Black wins",
};

function repetition(p: Reader): string {
  if (p.number("count") === 0) return "repeating a position never ends the game";
  return statements(
    `when a position has stood ${p.word("count")} times, ${REPEATED[p.word("result")]}`,
    p.has("byPlacement") && "it does not matter which pieces have moved or been promoted",
  );
}

function chase(p: Reader): string {
  const piece = (name: string): string => determined(p.kind(name), "a").text;
  return statements(
    "when a repetition ends the game, a player loses who alone has chased one piece with every move of it",
    "a chase is a new threat, by and against non-royal pieces, to take one that is undefended or worth more",
    p.has("chasers") && `only a threat by ${piece("chasers")} counts`,
    p.has("victims") && `only a threat against ${piece("victims")} counts`,
  );
}

function moveLimit(p: Reader): string {
  const movers =
    p.all("pieceTypes").length > 0 &&
    `a move by ${anyType(p, "pieceTypes")} that it cannot reverse`;
  const restarts = [
    "a capture",
    p.has("pieceTypes") ? movers : "a pawn's move",
    p.has("drops") && "a drop",
    p.has("promotions") && "a promotion that cannot be undone",
  ].filter((part) => part !== false);
  const without = listed(restarts, "or");
  if (p.number("moves") > 0)
    return statements(
      `the game is drawn after ${counted(p.number("moves"), "move")} by each side without ${without}`,
      p.has("checks") &&
        `at most ${counted(p.number("checks"), "check")} by one side count as moves`,
    );
  const isUsual = !p.has("pieceTypes") && restarts.length === 2;
  return statements(
    "there is no fifty-move rule",
    !isUsual && `a FEN counts the moves since ${without}`,
  );
}

function countDown(p: Reader): string {
  const from = p.has("fromPieces") ? "the number of pieces on the board" : "0";
  return statements(
    `after a capture or a pawn's move, a player starts to count their moves from ${from} if ${conditionText(p)}`,
    `the game is drawn when the count passes ${p.word("moves")}`,
  );
}

function tiebreak(p: Reader): string {
  const bonus = p.number("blackBonus");
  const draw = p.has("exceptDead") ? "drawn, other than for lack of material," : "drawn";
  return statements(
    `a game that would be ${draw} is won by the player with more points`,
    `a player's points are ${enclosed(p.noun("points")).text}`,
    bonus !== 0 && `Black gets ${Math.abs(bonus)} ${bonus > 0 ? "more" : "fewer"}`,
  );
}

export const ENDINGS: Entries<string> = under("primitive", {
  "end-when": ending,
  "set-stalemate": (p) => `a stalemated player ${RESULTS[p.word("result")]}`,
  "set-checkmate": (p) => `a checkmated player ${RESULTS[p.word("result")]}`,
  "set-dead-position": deadPosition,
  "set-check-limit": (p) => `the first player to give ${counted(p.number("count"), "check")} wins`,
  "set-repetition": repetition,
  "forbid-perpetual-check": () =>
    "when a repetition ends the game, a player loses who alone has given check with every move of it",
  "forbid-perpetual-chase": chase,
  "set-move-limit": moveLimit,
  "count-down": countDown,
  "set-tiebreak": tiebreak,
});
