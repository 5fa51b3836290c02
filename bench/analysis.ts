import { everyMove } from "../src/chess/record/annotations.js";
import { readPgn } from "../src/index.js";
import { annotatedGame } from "./annotated-game.js";
import { measuredPage } from "./main-thread.js";

// What the analysis board costs with a game of 10,000 moves, as a bushy tree and as one long line.
// Usage: npm run bench:analysis -- [address of a running page] [path of Chromium]

const [address = "http://127.0.0.1:8080", executablePath] = process.argv.slice(2);
const NODES = 10_000;
/** Longer than the board waits before it stores an edit. */
const STORED_MS = 400;

const GAMES = {
  tree: annotatedGame(1, 100, NODES),
  line: `[Event "Long"]\n\n${"Nf3 Nf6 Ng1 Ng8 ".repeat(NODES / 4)}*`,
};

const { browser, page, measure } = await measuredPage(executablePath);
for (const [name, pgn] of Object.entries(GAMES)) {
  console.log(`A ${name} of ${everyMove(readPgn(pgn).games[0].record.moves).length} moves`);
  await page.goto(`${address}/import`);
  const file = { name: "game.pgn", mimeType: "text/plain", buffer: Buffer.from(pgn) };
  await measure(
    "Import and open",
    async () => {
      await page.getByLabel("Open a PGN file").setInputFiles(file);
      await page.locator(".move-tree [aria-current]").waitFor({ timeout: 120_000 });
    },
    1,
  );
  await measure("Step back", () => page.keyboard.press("ArrowLeft"));
  await measure("Go to the start, then the end", async () => {
    await page.keyboard.press("Home");
    await page.keyboard.press("End");
  });
  await page.keyboard.press("c");
  await page.locator(".annotate textarea").focus();
  await measure("First edit, which adds it to the library", () => page.keyboard.press("a"), 1);
  await measure("Type a letter", () => page.keyboard.press("a"));
  await measure("Type a letter and store it", async () => {
    await page.keyboard.press("a");
    await page.waitForTimeout(STORED_MS);
  });
}
await browser.close();
