import { measuredPage } from "./main-thread.js";

// What one edit to a rule of 200 blocks costs the page's main thread.
// Usage: tsx bench/builder-edits.ts [address of a running page] [path of Chromium]

const [address = "http://127.0.0.1:8080", executablePath] = process.argv.slice(2);

const mines = "a3 b3 c4 d4 e5 f5 g6 h6 h3"
  .split(" ")
  .map((square) => ({ kind: "spawn-marker", params: { markerKind: "mine", square } }));
const trigger = { kind: "on-capture", params: { primitives: mines } };
const rule = { version: 1, id: "large", name: "Large", primitives: Array(20).fill(trigger) };

const { browser, page, measure } = await measuredPage(executablePath);
await page.goto(`${address}/builder/rule/new`);
await page.getByRole("tab", { name: "JSON" }).click();
await page.getByRole("textbox", { name: "The rule as JSON" }).fill(JSON.stringify(rule));
await page.getByRole("tab", { name: "Try it" }).click();

const click = (selector: string): Promise<unknown> =>
  page.evaluate(`document.querySelector('${selector}').click()`);

await measure("Open or close a block", () =>
  click('[data-block="10.primitives.4"] .block-sentence'),
);
await measure("Change a setting", () => click('.block-form .tile[aria-pressed="false"]'));
await page.getByLabel("Name of the rule").focus();
await measure("Type a letter", () => page.keyboard.press("a"));
await page.locator('[data-block="3.primitives.0"] .grip').focus();
await measure("Move a block", () => page.keyboard.press("ArrowDown"));
await browser.close();
