import { readFileSync } from "node:fs";
import { cardName, expect, jsonFile, Table, test } from "./table.js";

const SAVE_KEY = "houserules:autosave:classic";

test("a damaged autosave is set aside with a message, and the page still works", async ({
  page,
  table,
}) => {
  await table.open();
  await table.play("e2e4");
  const damaged = await page.evaluate((key) => {
    localStorage[key] = localStorage[key].slice(0, 200);
    return localStorage[key];
  }, SAVE_KEY);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("set aside");
  await table.press("Plain chess");
  await table.play("d2d4");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(damaged);
});

test("an autosave of the first release still opens, in mid-choice", async ({ page, table }) => {
  const save = readFileSync("test/fixtures/autosave-v1.json", "utf8");
  await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [SAVE_KEY, save]);
  await page.goto("/play/classic");
  await expect(table.prompt).toContainText("White has answered in secret.");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await table.press("Rock");
  await table.expectPiece("d5", "white pawn");
});

test("a new game does not cost the unfinished one", async ({ page, table }) => {
  await table.open();
  await table.play("e2e4");
  await table.open({ rules: "parry" });
  await page.goto("/");
  const saved = page.getByRole("link", { name: /Move 1 · Black to move/ });
  await saved.click();
  await table.expectPiece("e4", "white pawn");
  await page.goBack();
  await table.press("Delete this game: Classic");
  await table.press("Delete");
  await expect(saved).toHaveCount(0);
});

test("a second tab follows the first", async ({ page, table, context }) => {
  await table.open();
  const other = new Table(await context.newPage());
  await other.page.goto(page.url());
  await expect(other.board).toBeVisible();
  await table.play("e2e4");
  await other.expectPiece("e4", "white pawn");
});

test("with storage blocked, the game is played and the player is told", async ({ page, table }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  await table.open();
  await table.play("e2e4");
  await table.expectPiece("e4", "white pawn");
  await expect(page.getByRole("alert")).toContainText("does not let the page save");
});

test("a record is downloaded and opened; a damaged one opens as far as it can", async ({
  page,
  table,
}) => {
  await table.open({ draft: "ice-physics" });
  await table.play("e2e4", "e7e5");
  await table.prompt.getByRole("button").click();
  await table.play("g1f3", "b8c6");
  const downloading = page.waitForEvent("download");
  await table.press("Download the record");
  const text = readFileSync(await (await downloading).path(), "utf8");

  const open = async (content: unknown) => {
    await page.goto("/");
    await page.getByLabel("Open a game record").setInputFiles(jsonFile("game.json", content));
  };
  await page.evaluate(() => localStorage.clear());
  await open(text);
  await table.expectPiece("c6", "black knight");
  await expect(table.log).toContainText(`White plays ${cardName("ice-physics")}`);
  await table.press("First position");
  await expect(table.rules).not.toContainText(cardName("ice-physics"));

  await open(text.replaceAll("c6", "b5"));
  await expect(page.getByRole("alert")).toContainText(/move 5/i);
  await table.expectPiece("f3", "white knight");
  await table.expectPiece("b8", "black knight");

  await open({ hello: "world" });
  await expect(page.getByRole("alert")).toContainText("not a Houserules game record");
});
