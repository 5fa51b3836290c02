import { readFileSync } from "node:fs";
import { cards, decks, defaults, handicapGrades, handicaps } from "../src/chess/catalog/shipped.js";
import type { Rule } from "../src/chess/types/rule.js";

const START = "<!-- `npm run generate` writes the rest of this page from the catalogue. -->";

function line(cells: readonly unknown[]): string {
  return `| ${cells.join(" | ")} |`;
}

function cardRow({ id, name, description, card }: Rule): string {
  const inDecks = decks.filter((deck) => deck.id !== defaults.deck && deck.cards.includes(id));
  const cells = [
    `${name}<br>\`${id}\``,
    description,
    card?.weight,
    card?.plies?.join("–") ?? "at once",
    inDecks.map((deck) => deck.id).join(", "),
  ];
  return line(cells);
}

/** A page with its own text kept, and the table at its end written anew. */
function withTable(page: string, heads: readonly string[], rows: readonly string[]): string {
  const [text] = readFileSync(new URL(`../docs/${page}`, import.meta.url), "utf8").split(START);
  return [`${text}${START}`, "", line(heads), line(heads.map(() => "---")), ...rows, ""].join("\n");
}

function byName(rules: readonly Rule[]): Rule[] {
  return rules.toSorted((one, other) => one.name.localeCompare(other.name, "en"));
}

export function cardsPage(): string {
  const heads = ["Card", "What it does", "Weight", "Plies", "Also in"];
  return withTable("cards.md", heads, byName(cards).map(cardRow));
}

export function secretsPage(): string {
  const rows = handicapGrades.flatMap((grade) =>
    byName(handicaps)
      .filter(({ id }) => grade.cards.includes(id))
      .map(({ id, name, description }) => line([`${name}<br>\`${id}\``, description, grade.name])),
  );
  return withTable("secrets.md", ["Handicap", "What it does", "Grade"], rows);
}
