import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { PlaytestGame } from "../../src/bot/index.js";
import { bot } from "../engine.js";

// Runs the playtest lab over every card, and writes the rates that the page of cards shows. It saves
// as it goes, so a run that is stopped still counts.

const SAVED_EVERY = 10;

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "1000" },
    nodes: { type: "string", default: "1000" },
  },
});
const plan = bot.planPlaytest(
  { draft: { deck: "all" } },
  { games: Number(values.games), nodes: Number(values.nodes), seed: 1 },
);

function save(games: readonly PlaytestGame[]): void {
  const rates = bot
    .reportOf(plan, games)
    .cards.toSorted((one, other) => one.id.localeCompare(other.id, "en"))
    .map(({ id, pickRate, winRate }) => [
      id,
      {
        offers: pickRate.total,
        picks: pickRate.count,
        pickers: winRate.total,
        wins: winRate.count,
      },
    ]);
  writeFileSync(
    new URL("../../src/web/catalogue/card-rates.json", import.meta.url),
    JSON.stringify({ games: games.length, nodes: plan.nodes, cards: Object.fromEntries(rates) }),
  );
}

const games: PlaytestGame[] = [];
while (games.length < plan.games) {
  games.push(bot.playGame(plan, games.length));
  if (games.length % SAVED_EVERY === 0 || games.length === plan.games) save(games);
}
