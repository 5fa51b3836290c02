import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { playtest } from "../src/bot/playtest/playtest.js";
import { handicapGrades, handicaps } from "../src/chess/catalog/shipped.js";
import type { Color } from "../src/chess/index.js";

// Deals the handicaps into the graded decks, by how the bot fares with each against itself with none.

const { values } = parseArgs({
  options: { games: { type: "string", default: "24" }, nodes: { type: "string", default: "300" } },
});

function scoreAs(chooser: Color, rule: string): number {
  const { results } = playtest(
    { rules: ["capture-to-win", { rule, chooser }] },
    { games: Number(values.games) / 2, nodes: Number(values.nodes), maxPlies: 200 },
  );
  return results[chooser].share + results.drawn.share / 2;
}

const ranked = handicaps
  .map(({ id }) => {
    const score = (scoreAs("white", id) + scoreAs("black", id)) / 2;
    console.log(`${id.padEnd(24)}${(100 * score).toFixed(0).padStart(3)}%`);
    return { id, score };
  })
  .sort((one, other) => other.score - one.score);

const size = Math.ceil(ranked.length / handicapGrades.length);
for (const [index, deck] of handicapGrades.entries()) {
  const part = ranked.slice(index * size, (index + 1) * size);
  const { cards: _, ...header } = deck;
  const json = JSON.stringify({ ...header, cards: part.map(({ id }) => id) }, null, 2);
  writeFileSync(new URL(`../src/catalog/decks/${deck.id}.json`, import.meta.url), `${json}\n`);
  const mean = part.reduce((sum, { score }) => sum + score, 0) / part.length;
  console.log(`${deck.id}: ${(100 * mean).toFixed(0)}% on average`);
}
