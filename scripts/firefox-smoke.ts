// One pass through the built page in Firefox, which Playwright cannot drive as Debian builds it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { type Browser, launch, type Page } from "puppeteer-core";

const FIREFOX = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
/** It only catches hangs. */
const TIMEOUT_MS = 120_000;
const TILE = ".saved-game > a";
const errors: unknown[] = [];

async function addressIn(output: Readable): Promise<string> {
  for await (const line of createInterface(output)) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (address) return address;
  }
  throw new Error("The server ended without printing its address.");
}

async function tab(owner: Pick<Browser, "newPage">, address: string): Promise<Page> {
  const page = await owner.newPage();
  page.setDefaultTimeout(TIMEOUT_MS);
  page.on("pageerror", (error) => errors.push(error));
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(address);
  return page;
}

async function click(page: Page, selector: string): Promise<void> {
  await page.waitForSelector(selector);
  await page.click(selector);
}

async function move(page: Page, from: string, to: string): Promise<void> {
  for (const square of [from, to]) await click(page, `[data-square="${square}"]`);
  await page.waitForSelector(`.game .piece[data-at="${to}"]`);
}

async function expectCount(page: Page, selector: string, count: number): Promise<void> {
  await page.waitForFunction(
    `document.querySelectorAll(${JSON.stringify(selector)}).length === ${count}`,
  );
}

async function smoke(browser: Browser, base: string, folder: string): Promise<void> {
  const page = await tab(browser, `${base}/files.json`);
  const old = readFileSync("test/fixtures/browser/local-storage-v1.json", "utf8");
  await page.evaluate(`for (const item of Object.entries(${old})) localStorage.setItem(...item)`);
  await page.goto(`${base}/play/classic`);
  await click(page, ".prompt button.card");
  await page.goto(`${base}/library`);
  await expectCount(page, TILE, 15);
  console.log("The first release's games have moved in, and a draft goes on from its choice.");

  const closing = await tab(browser, `${base}/?seed=1`);
  await move(closing, "e2", "e4");
  const address = closing.url();
  await closing.close();
  await expectCount(page, TILE, 16);
  await page.goto(address);
  await page.waitForSelector('.game .piece[data-at="e4"]');
  await page.goto(`${base}/?bot=0&seed=1`);
  await move(page, "d2", "d4");
  await expectCount(page, ".log-move", 2);
  console.log("A closed tab's move is kept, and the bot replies.");

  await page.goto(`${base}/library`);
  await page.evaluate("URL.createObjectURL = (blob) => ((window.backup = blob), '#')");
  await click(page, ".backup-panel button");
  await page.waitForFunction("window.backup");
  const file = join(folder, "backup.json");
  writeFileSync(file, String(await page.evaluate("backup.text()")));
  const empty = await tab(await browser.createBrowserContext(), `${base}/library`);
  await (await empty.waitForSelector("input[type=file]"))?.uploadFile(file);
  const said = await (await empty.waitForSelector(".notice p"))?.evaluate((p) => p.textContent);
  assert.match(said ?? "", /^Added 16 games, 5 rules, 4 variants, 3 layouts,? and 1 online seat/);
  await empty.goto(address);
  await move(empty, "e7", "e5");
  await expectCount(empty, ".log-move", 2);
  console.log("A backup is restored into an empty browser, and a game of it goes on.");

  await page.bringToFront();
  await page.waitForFunction("navigator.serviceWorker.controller");
  server.kill();
  await serverEnded;
  await page.goto(address);
  await move(page, "c7", "c5");
  console.log("The page opens and plays with the server gone.");
  assert.deepEqual(errors, []);
}

const folder = mkdtempSync(join(tmpdir(), "houserules-firefox-"));
const serve = ["serve", "--data", join(folder, "data"), "--host", "127.0.0.1", "--port", "0"];
const server = spawn(process.execPath, ["dist/cli/main.js", ...serve], {
  stdio: ["ignore", "pipe", "inherit"],
});
const serverEnded = new Promise((resolve) => server.on("exit", resolve));
try {
  const base = await addressIn(server.stdout);
  server.stdout.resume();
  const browser = await launch({
    browser: "firefox",
    executablePath: FIREFOX,
    timeout: TIMEOUT_MS,
    // Its viewer for JSON runs outside the page's origin.
    extraPrefsFirefox: { "devtools.jsonview.enabled": false, "ui.prefersReducedMotion": 1 },
  });
  console.log(await browser.version());
  await smoke(browser, base, folder).finally(() => browser.close());
} finally {
  server.kill();
  await serverEnded;
  rmSync(folder, { recursive: true, force: true });
}
