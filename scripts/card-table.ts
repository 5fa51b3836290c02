import { readFileSync } from "node:fs";
import { cards, decks, defaults } from "../src/chess/catalog/shipped.js";
import type { Rule } from "../src/chess/types/rule.js";

const START = "<!-- `npm run generate` writes the rest of this page from the catalogue. -->";

function row({ id, name, description, card }: Rule): string {
  const inDecks = decks.filter((deck) => deck.id !== defaults.deck && deck.cards.includes(id));
  const cells = [
    `${name}<br>\`${id}\``,
    description,
    card?.weight,
    card?.plies?.join("–") ?? "at once",
    inDecks.map((deck) => deck.id).join(", "),
  ];
  return `| ${cells.join(" | ")} |`;
}

/** The cards' page, with its own text kept and the table at its end written anew. */
export function cardsPage(): string {
  const [text] = readFileSync(new URL("../docs/cards.md", import.meta.url), "utf8").split(START);
  return [
    `${text}${START}`,
    "",
    "| Card | What it does | Weight | Plies | Also in |",
    "| --- | --- | --- | --- | --- |",
    ...cards.toSorted((one, other) => one.name.localeCompare(other.name, "en")).map(row),
    "",
  ].join("\n");
}
