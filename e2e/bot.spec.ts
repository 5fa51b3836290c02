import { readFileSync } from "node:fs";
import { expect, expectAccessible, PHONE, test } from "./table.js";

const WORKER = /bot-worker/;

test("one click starts a draft game against the bot, which takes cards and survives a reload", async ({
  page,
  table,
}) => {
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  await page.goto("/");
  await page.getByLabel("Bot’s level").first().selectOption("Beginner");
  await table.press("Play the bot");
  await table.expectHeading("Classic · Draft");
  expect(scripts.filter((url) => WORKER.test(url))).toEqual([]);
  await table.play("e2e4");
  await table.expectHeading("White: Pick a card");
  await page.reload();
  await expect(page.getByText("Bot · Beginner")).toBeVisible();
  await expectAccessible(page);

  await table.open({ draft: "minefield", bot: "0", side: "black" });
  await table.expectHeading("Black to move");
  await table.play("a7a6");
  await expect(page.locator('.game [data-marker="mine"]').first()).toBeVisible();
  await table.expectHeading("Black to move");
});

test("the bot answers a secret choice, and undo returns to the player's move", async ({
  page,
  table,
}) => {
  await page.setViewportSize(PHONE);
  await table.open({ rules: "parry", fen: "7k/7p/8/3p4/4P3/8/8/K7 w", bot: "20" });
  await table.play("e4d5");
  await expect(table.prompt).toContainText("Black has answered");
  await page.locator('[data-answer="rock"]').click();
  await expect(table.log).toContainText(/rock/);
  await page.getByRole("button", { name: /^Undo/ }).click();
  await table.expectPiece("e4", "white pawn");
  await table.expectPiece("d5", "black pawn");
  await table.expectHeading("White to move");
});

test("a game between people gives a hint, takes the bot in, and lets it go", async ({
  page,
  table,
}) => {
  await table.open();
  await table.play("f2f3", "e7e5", "g2g4");
  await table.press("Hint");
  await expect(page.getByText("Hint: Qh4#")).toBeVisible();
  await table.press("Let the bot play White");
  await table.play("a7a6");
  await expect(page.getByText(/^Hint:/)).toBeHidden();
  await table.expectHeading("Black to move");
  await table.press("The bot’s side and level");
  await table.press("Go on without the bot");
  await expect(page.getByText(/^Bot ·/)).toBeHidden();
});

test("a failed worker is restarted, and the game goes on", async ({ page, table }) => {
  const crash = { contentType: "text/javascript", body: "self.onmessage = () => { throw 0; };" };
  await page.route(WORKER, (route) => route.fulfill(crash), { times: 1 });
  await table.open({ bot: "0", side: "black" });
  await table.expectHeading("Black to move");

  await page.route(WORKER, (route) => route.abort());
  await page.reload();
  await table.play("a7a6");
  await expect(page.getByRole("alert")).toContainText("The bot could not be started");
  await page.unroute(WORKER);
  await table.press("Try again");
  await table.expectHeading("Black to move");
});

test("the side and level that the first release stored start a custom game", async ({
  page,
  table,
}) => {
  const stored = readFileSync("test/fixtures/bot-wish-v1.json", "utf8");
  await page.addInitScript((text) => localStorage.setItem("houserules:bot", text), stored);
  await page.goto("/");
  await table.press("Start against the bot");
  await expect(page.locator('.seat[data-color="white"]')).toContainText("Bot · Sharp");
  await table.expectHeading("Black to move");
});

test("a link with a bad level is refused", async ({ page }) => {
  await page.goto("/?bot=hard");
  await expect(page.getByRole("alert")).toContainText("“bot=hard” should be a level from 0 to 100");
});
