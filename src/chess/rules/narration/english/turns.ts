import { counted } from "../../language/english.js";
import { closed, owned } from "./nouns.js";
import { type Entries, type Reader, under } from "./reader.js";
import { anyPlayer } from "./subjects.js";

// Who moves next, and how often.

function checkEndsTurn(p: Reader): string {
  return p.has("checkEndsTurn") ? "; giving check ends the turn" : "";
}

function fixedLength(p: Reader): string {
  const first = p.has("firstTurn") ? `, but ${p.word("firstTurn")} in the game's first turn` : "";
  return `${p.text("color")} makes ${counted(p.number("moves"), "move")} a turn${first}${checkEndsTurn(p)}`;
}

function computedLength(p: Reader): string {
  const turn = p.at("color").is("side.both")
    ? "a player's turn"
    : owned(p.noun("color"), "turn").text;
  return `the number of moves in ${turn} is ${p.text("moves")}${checkEndsTurn(p)}`;
}

function refusal(p: Reader): string {
  const count = p.number("count");
  const again = count === 1 ? "the next one stands" : `up to ${count} in a row may be refused`;
  return `${anyPlayer(p)} may refuse their opponent's move, unless it is the only one; ${again}`;
}

function moreMoves(p: Reader): string {
  const count = p.at("count");
  if (!count.is("number")) return `add ${closed(count.noun()).text} to the moves of this turn`;
  const more = count.number("value");
  const moves = Math.abs(more) === 1 ? "move" : "moves";
  return `this turn has ${Math.abs(more)} ${moves} ${more < 0 ? "fewer" : "more"}`;
}

function dealing(p: Reader): string {
  const cards = counted(Math.abs(p.number("count")), "card");
  const does = p.number("count") < 0 ? `discards ${cards} at random` : `draws ${cards}`;
  return `in a game with cards in hand, ${p.text("color")} ${does}`;
}

export const TURNS: Entries<string> = under("primitive", {
  "set-turn": fixedLength,
  "set-turn-length": computedLength,
  "allow-refusal": refusal,
  "add-moves": moreMoves,
  "skip-turn": (p) => `${p.text("color")} misses their next turn that does not begin in check`,
  "deal-cards": dealing,
});
