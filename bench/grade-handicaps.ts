import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { handicapGrades, handicaps } from "../src/chess/catalog/shipped.js";
import type { Color } from "../src/chess/index.js";
import { bot } from "./engine.js";

// Deals the handicaps into the graded decks, by how the bot fares with each against itself with none.

const { values } = parseArgs({
  options: { games: { type: "string", default: "24" }, nodes: { type: "string", default: "300" } },
});

function resultAs(chooser: Color, rule: string): { score: number; plies: number } {
  const { results, lengths } = bot.playtest(
    { rules: ["capture-to-win", { rule, chooser, secret: true }] },
    { games: Number(values.games) / 2, nodes: Number(values.nodes), maxPlies: 200 },
  );
  return { score: results[chooser].share + results.drawn.share / 2, plies: lengths.mean };
}

// Of two that score alike, the one whose holder lasts longer is the lighter.
const ranked = handicaps
  .map(({ id }) => {
    const [white, black] = [resultAs("white", id), resultAs("black", id)];
    const [score, plies] = [(white.score + black.score) / 2, (white.plies + black.plies) / 2];
    console.log(`${id}: ${(100 * score).toFixed(0)}%, ${plies.toFixed(0)} plies`);
    return { id, score, plies };
  })
  .sort((one, other) => other.score - one.score || other.plies - one.plies);

const size = Math.ceil(ranked.length / handicapGrades.length);
for (const [index, deck] of handicapGrades.entries()) {
  const part = ranked.slice(index * size, (index + 1) * size);
  const { cards: _, ...header } = deck;
  const json = JSON.stringify({ ...header, cards: part.map(({ id }) => id) }, null, 2);
  writeFileSync(new URL(`../src/catalog/decks/${deck.id}.json`, import.meta.url), `${json}\n`);
  const mean = part.reduce((sum, { score }) => sum + score, 0) / part.length;
  console.log(`${deck.id}: ${(100 * mean).toFixed(0)}% on average`);
}
