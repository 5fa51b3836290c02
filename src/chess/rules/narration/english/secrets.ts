import { listed, phrase } from "../../language/english.js";
import { markersAt } from "./effects.js";
import { squaresOf } from "./filters.js";
import { anyType, statements } from "./lists.js";
import { closed } from "./nouns.js";
import { type Entries, type Reader, under } from "./reader.js";
import { anyPlayer, who } from "./subjects.js";

// Who sees what.

function squares(p: Reader, all: string): string {
  return p.has("squares") ? closed(squaresOf(p.at("squares"))).text : all;
}

function hiding(p: Reader): string {
  const seen = `their own pieces${p.has("exceptReach") ? " and the squares that those can move to" : ""}`;
  return `${anyPlayer(p)} sees nothing on ${squares(p, "the board")} but ${seen}`;
}

function inSecret(p: Reader): string {
  if (p.has("nobody")) return "unknown to both players";
  return `known only to ${p.text("knownTo")}`;
}

function revealing(p: Reader): string {
  const parts = [
    p.has("rule") && "this rule",
    p.has("piece") && p.text("piece"),
    p.has("markers") && markersAt(p.at("markers")),
  ];
  return `reveal ${
    listed(
      parts.filter((part) => part !== false),
      "and",
    ) || "nothing"
  }`;
}

function announcement(p: Reader): string {
  const hearers = p.at("to").is("side.both") ? "everyone" : p.text("to");
  return statements(
    `tell ${hearers} ${p.text("text")}`,
    p.has("square") && `name ${p.text("square")}`,
    p.has("number") && phrase("give the number", p.text("number")),
  );
}

export const SECRETS: Entries<string> = under("primitive", {
  "hide-squares": hiding,
  "show-squares": (p) => `${anyPlayer(p)} sees ${squares(p, "the whole board")}, whatever hides it`,
  "hide-pieces": (p) => `${who(p)} is invisible to its enemy`,
  disguise: (p) => `${who(p)} looks like ${anyType(p, "as")} to its enemy`,
  "in-secret": inSecret,
  reveal: revealing,
  announce: announcement,
});
