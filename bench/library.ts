import { chromium, type Page } from "@playwright/test";
import { chess, resolveSetup } from "../src/chess/index.js";
import { drawItem, replay, seedRng } from "../src/kit/index.js";
import { withMove } from "../src/kit/match.js";
import { writeSave } from "../src/kit/save.js";
import { writeBackup } from "../src/web/backup/backup-file.js";
import type { StoredGame } from "../src/web/library/stored-game.js";

// The size of a backup of 300 draft games, and what they cost the page's main thread.
// Usage: tsx bench/library.ts [address of a running page] [path of Chromium]

const [address = "http://127.0.0.1:8080", executablePath] = process.argv.slice(2);
const GAMES = 300;
const MOST_MOVES = 80;
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
const totals = { bytes: 0, moves: 0 };

async function* randomGames(): AsyncGenerator<StoredGame> {
  for (let seed = 0; seed < GAMES; seed++) {
    let rng = seedRng(seed);
    let match = replay(chess, resolveSetup({ seed, draft: true }), []);
    while (chess.outcome(match.state).kind === "playing" && match.history.length < MOST_MOVES) {
      const [move, next] = drawItem(rng, chess.listMoves(match.state));
      rng = next;
      match = withMove(chess, match, move);
    }
    const text = writeSave(chess, match);
    totals.bytes += text.length;
    totals.moves += match.history.length;
    const summary = { title: "", status: "", isOver: false };
    const entry = {
      id: `game${seed}`,
      game: "chess",
      revision: { a: 1 },
      changedAt: seed,
      summary,
    };
    yield { entry, save: { text, originals: [] } };
  }
}

const buffer = Buffer.from(await writeBackup({}, randomGames()));
console.log(`${GAMES} games of ${Math.round(totals.moves / GAMES)} moves and answers on average`);
console.log(`Saves: ${megabytes(totals.bytes)}. Backup: ${megabytes(buffer.length)}.`);

const browser = await chromium.launch({ executablePath });
const context = await browser.newContext({ serviceWorkers: "block" });
context.setDefaultTimeout(600_000);

/** Each step has a new tab, and counts the loading of its page. */
async function measure(
  name: string,
  path: string,
  act: (page: Page) => Promise<unknown>,
): Promise<void> {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(address + path);
  await act(page);
  const { metrics } = await devtools.send("Performance.getMetrics");
  console.log(
    `${name}: ${metrics.find(({ name }) => name === "TaskDuration")?.value.toFixed(1)} s`,
  );
  await page.close();
}

await measure("Import", "/library", async (page) => {
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await page.locator(".notice", { hasText: `Added ${GAMES} games` }).waitFor();
});
await measure("List", "/library", (page) =>
  page
    .locator(".saved-game")
    .nth(GAMES - 1)
    .waitFor(),
);
await measure("Resume one", "/play/game0", (page) => page.locator(".log-move").first().waitFor());
await measure("Back up", "/library", (page) =>
  Promise.all([page.waitForEvent("download"), page.locator(".backup-panel button").click()]),
);
await browser.close();
