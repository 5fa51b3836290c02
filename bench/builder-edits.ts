import { cpus } from "node:os";
import { chromium } from "@playwright/test";

// What one edit to a rule of 200 blocks costs the page's main thread: script, layout and paint.
// It counts processor time, so other work on the machine hardly moves the figures.
// Usage: tsx bench/builder-edits.ts [address of a running page] [path of Chromium]

const [address = "http://127.0.0.1:8080", executablePath] = process.argv.slice(2);
const ROUNDS = 15;

const mines = "a3 b3 c4 d4 e5 f5 g6 h6 h3"
  .split(" ")
  .map((square) => ({ kind: "spawn-marker", params: { markerKind: "mine", square } }));
const trigger = { kind: "on-capture", params: { primitives: mines } };
const rule = { version: 1, id: "large", name: "Large", primitives: Array(20).fill(trigger) };

const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
await page.goto(`${address}/builder/rule/new`);
await page.getByRole("tab", { name: "JSON" }).click();
await page.getByRole("textbox", { name: "The rule as JSON" }).fill(JSON.stringify(rule));
await page.getByRole("tab", { name: "Try it" }).click();

async function busyMs(): Promise<number> {
  // Two frames, so that the sandbox has caught up too.
  await page.evaluate(
    "new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))",
  );
  const { metrics } = await devtools.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
}

async function measure(name: string, action: () => Promise<unknown>): Promise<void> {
  const costs: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = await busyMs();
    await action();
    costs.push((await busyMs()) - before);
  }
  costs.sort((one, other) => one - other);
  console.log(
    `${name}: median ${costs[ROUNDS >> 1].toFixed(0)} ms, worst ${costs[ROUNDS - 1].toFixed(0)} ms`,
  );
}

const click = (selector: string): Promise<unknown> =>
  page.evaluate(`document.querySelector('${selector}').click()`);

console.log(`Chromium ${browser.version()}, ${cpus()[0].model}`);
await measure("Open or close a block", () =>
  click('[data-block="10.primitives.4"] .block-sentence'),
);
await measure("Change a setting", () => click('.block-form .tile[aria-pressed="false"]'));
await page.getByLabel("Name of the rule").focus();
await measure("Type a letter", () => page.keyboard.press("a"));
await page.locator('[data-block="3.primitives.0"] .grip').focus();
await measure("Move a block", () => page.keyboard.press("ArrowDown"));
await browser.close();
