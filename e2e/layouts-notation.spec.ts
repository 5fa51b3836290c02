import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { cardName, expect, expectAccessible, test } from "./table.js";

const game = (white: string, moves: string) =>
  `[White "${white}"]\r\n[Black "Rook"]\r\n[Result "1-0"]\r\n\r\n${moves} 1-0\r\n\r\n`;

async function openFile(page: Page, buffer: Buffer) {
  await page.goto("/");
  await page.getByRole("link", { name: "Import PGN" }).click();
  const path = test.info().outputPath("games.pgn");
  writeFileSync(path, buffer);
  await page.getByLabel("Open a PGN file").setInputFiles(path);
}

test("the shown position's FEN is copied, and a PGN with house rules comes back whole", async ({
  page,
  table,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open({ draft: "ice-physics" });
  await table.play("e2e4", "e7e5");
  await table.prompt.getByRole("button").click();
  await table.play("g1f3");
  await table.press("First position");
  await table.press("Next move");
  await table.press("FEN and PGN");
  await table.press("Copy FEN");
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
  );
  const downloading = page.waitForEvent("download");
  await table.press("Download PGN");
  const text = readFileSync(await (await downloading).path(), "utf8");

  await page.goto("/import");
  await page.getByRole("textbox").fill(text);
  await table.press("Import");
  await expect(table.rules).toContainText(cardName("ice-physics"));
  await table.press("Play on");
  await expect(page).toHaveURL(/\/play\//);
  await table.play("b8c6");
  await table.expectPiece("c6", "black knight");
});

test("a file's games are listed, a bad one with its reason, and looking saves nothing", async ({
  page,
  table,
}) => {
  const text =
    game("Réti <b>", "1. Nf3 d5") + game("Slip", "1. e4 e5 2. Ke3") + game("Last", "1. d4");
  await openFile(page, Buffer.from(text, "latin1"));
  const rows = page.getByRole("list", { name: "Games" }).getByRole("listitem");
  await expect(page.getByRole("status")).toHaveText("3 games, 1 with a problem");
  await expect(rows).toHaveText([/Réti <b> – Rook/, /Game 2.*move 2 \(Ke3\)/, /Last/]);
  await expectAccessible(page);
  await page.getByRole("searchbox").fill("reti");
  await rows.getByRole("link").click();
  await table.expectPiece("d5", "black pawn");
  await table.press("Next game");
  await table.expectPiece("e5", "black pawn");
  await expect(page.getByRole("link", { name: "Play", exact: true })).toHaveAttribute(
    "aria-current",
  );
  await expectAccessible(page);
  await page.goBack();
  await expect(rows).toHaveCount(1);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test("a large file shows progress, can be read while it loads, and can be stopped", async ({
  page,
  table,
}) => {
  const shuffle = "1. Nf3 Nf6 2. Nc3 Nc6 3. e4 e5 4. Bc4 Bc5 5. O-O O-O 6. d3 d6 7. Bg5 Bg4";
  await openFile(page, Buffer.from(game("Many", shuffle).repeat(200_000)));
  const progress = page.getByRole("progressbar");
  await expect
    .poll(() => progress.evaluate((bar: HTMLProgressElement) => bar.value))
    .toBeGreaterThan(0);
  await table.press("Next page");
  await expect(page.getByRole("listitem").first()).toContainText("26");
  await table.press("Stop");
  await expect(page.getByRole("status")).toContainText("stopped early");
  await expect(progress).toBeHidden();
});

test("text that is no PGN gets a message and stays, and a FEN starts a game", async ({
  page,
  table,
}) => {
  await page.goto("/import");
  await page.getByRole("textbox").fill("Dear diary");
  await table.press("Import");
  await expect(page.locator(".fault")).toContainText(/no game here|Dear/);
  await expect(page.getByRole("textbox")).toHaveValue("Dear diary");
  await page.getByRole("textbox").fill("4k3/8/8/8/8/8/8/R3K3 b");
  await table.press("Import");
  await table.expectHeading("Black to move");
});
