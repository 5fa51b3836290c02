import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./builder-table.js";
import { expectAccessible, jsonFile, Table } from "./table.js";

const fixture = (name: string) =>
  JSON.parse(readFileSync(`test/fixtures/my-rules/${name}-v1.json`, "utf8"));
const MARKUP = '<img src=x onerror="throw 1"> {b}';

async function shareLink(page: Page, button = "Share") {
  await page.getByRole("button", { name: button, exact: true }).click();
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

async function importFile(page: Page, content: unknown) {
  await page.goto("/builder");
  await page.getByLabel("Import a file").setInputFiles(jsonFile("mine.json", content));
}

async function tick(page: Page, button: string, name: string) {
  await page.getByRole("button", { name: button }).click();
  await page.getByRole("dialog").getByRole("checkbox", { name }).check();
  await page.getByRole("button", { name: "Done" }).click();
}

test("a friend with nothing stored opens a link, reads it as text, plays it and keeps it", async ({
  page,
  bench,
  browser,
}) => {
  await bench.open();
  await bench.buildKnightMines();
  await page.getByLabel("Name of the rule").fill(MARKUP);
  await page.getByLabel("Description").fill(`<b>${MARKUP}</b>`);
  const link = await shareLink(page);

  const friend = await (await browser.newContext({ reducedMotion: "reduce" })).newPage();
  const table = new Table(friend);
  await friend.goto(link);
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText(MARKUP);
  await expect(friend.locator(".card")).toContainText(`<b>${MARKUP}</b>`);
  await expectAccessible(friend);
  await table.press("Play it");
  await table.play("g1f3", "e7e5", "f3e5");
  await expect.poll(() => table.markerSquares("mine")).toEqual(["f3"]);
  await friend.goto(link);
  await table.press("Add to my rules");
  await expect(friend.getByRole("region", { name: "My rules" })).toContainText(MARKUP);
  await expect(friend.locator('img[src="x"]')).toHaveCount(0);
  await friend.context().close();
});

test("a cut-off or oversized link gets a message", async ({ page }) => {
  await page.goto(fixture("links").rule.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await page.goto(`/shared#1.a.${"A".repeat(100_000)}`);
  await expect(page.getByRole("alert")).toContainText("holds more than");
});

test("an own rule is set up before a game, on chosen pieces", async ({ page, table }) => {
  await importFile(page, fixture("rule"));
  await expect(page.getByRole("region", { name: "My rules" })).toContainText("Knight mines");
  await page.goto("/");
  await tick(page, "Add rules", "Knight mines");
  await table.press("Pieces for Knight mines: All");
  await page.getByRole("combobox", { name: "Side" }).selectOption({ label: "Black" });
  await table.press("Done");
  await page.locator(".custom-game .primary").click();
  await table.play("g1f3", "g8f6", "e2e4", "e7e5", "f3e5", "f6e4");
  await table.expectPiece("e4", "black knight");
  await expect.poll(() => table.markerSquares("mine")).toEqual(["f6"]);
});

test("an own variant drafts an own rule, from the front page and from its link", async ({
  page,
  table,
}) => {
  await importFile(page, fixture("rule"));
  await page.getByRole("link", { name: "New variant" }).click();
  await page.getByLabel("Name of the variant").fill("Mined draft");
  await page.locator(".deck-options label").last().click();
  await page.locator(".draft-settings button").click();
  await page.getByRole("dialog").getByRole("checkbox", { name: "Knight mines" }).check();
  await table.press("Done");
  await expectAccessible(page);
  const link = await shareLink(page, "Share the variant");

  await page.goto("/");
  await table.press("Mined draft");
  await page.locator(".custom-game .primary").click();
  await table.play("g1f3", "e7e5");
  await table.prompt.getByRole("button", { name: "Knight mines" }).click();
  await table.play("f3e5");
  await expect.poll(() => table.markerSquares("mine")).toEqual(["f3"]);

  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await table.press("Play it");
  await table.play("g1f3", "e7e5");
  await expect(table.prompt).toContainText("Knight mines");
});

test("a remixed variant follows the edits to its rule", async ({ page, bench, table }) => {
  await page.goto("/builder");
  await table.press("Remix a card or variant");
  await table.press("Variants");
  await page.locator('a[href$="from=three-check"]').click();
  await page.getByRole("button", { name: /^Edit: / }).click();
  await bench.sentences.filter({ hasText: "3 checks" }).click();
  await bench.form.getByRole("spinbutton").fill("1");
  await expect(page.getByLabel("Name of the rule")).toHaveValue(/ remix$/);
  await expect(page.getByLabel("Description")).toHaveValue("");
  await page.goBack();
  await table.press("Play");
  await table.play("e2e4", "f7f6", "d1h5");
  await table.expectHeading(/White wins/);
});

test("all that is kept is exported, deleted with an undo, and imported again", async ({
  page,
  table,
}) => {
  await importFile(page, fixture("collection"));
  const cards = page.locator(".own-card");
  await expect(cards).toHaveCount(3);
  await expect(cards.filter({ hasText: "Half done" })).toContainText("Unfinished");
  await expectAccessible(page);
  await table.press("Delete: Half done");
  await expect(cards).toHaveCount(2);
  await table.press("Undo");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    table.press("Download everything"),
  ]);

  await page.evaluate(() => localStorage.clear());
  await importFile(page, readFileSync(await download.path(), "utf8"));
  await expect(cards).toHaveCount(3);
  await page.getByLabel("Import a file").setInputFiles(jsonFile("bad.json", '{"a" 1}'));
  await expect(page.locator(".problems")).toContainText("Line 1, column 6");
});
