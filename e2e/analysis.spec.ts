import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { alternate, closeVisitors, seatGuest } from "./online-room.js";
import { cardName, expect, expectAccessible, LAPTOP, Table, test } from "./table.js";

const SMALL_PHONE = { width: 360, height: 640 };

async function importText(page: Page, table: Table, pgn: string) {
  await page.goto("/import");
  await page.getByRole("textbox").fill(pgn);
  await table.press("Import");
  await expect(table.board).toBeVisible();
}

async function exported(page: Page, table: Table) {
  await table.press("FEN and PGN");
  const downloading = page.waitForEvent("download");
  await table.press("Download PGN");
  const pgn = readFileSync(await (await downloading).path(), "utf8");
  const link = await page.getByLabel("Link to this analysis").inputValue();
  await table.press("Close");
  return { pgn, link };
}

for (const [device, viewport] of Object.entries({ laptop: LAPTOP, phone: SMALL_PHONE }))
  test(`on a ${device}, a draft is reviewed, branched at a card and annotated, and all of it travels`, async ({
    page,
    table,
  }) => {
    const [played, other] = [cardName("energy-burst"), cardName("mutation")];
    const comment = "Safer } <b>here</b>";
    const review = page.getByRole("region", { name: "Game review" });
    await page.setViewportSize(viewport);
    await table.open({ draft: "energy-burst,mutation" });
    await table.play("f2f3", "e7e5");
    await table.prompt.getByRole("button", { name: new RegExp(`^${played}`) }).click();
    await table.play("g2g4", "d8h4");
    await table.press("Review");
    await expect(review.getByRole("region", { name: /swung/ })).toContainText(played);
    await expect(review.getByRole("region", { name: "Turning points" })).toContainText("g4");
    await expect(review.getByRole("listitem").last()).toContainText(/2\. g4 Blunder.*Better: /);
    await expect(page).toHaveURL(/\/analysis\/analysis-/);
    if (device === "phone") await expectAccessible(page);

    await review.getByRole("region", { name: /swung/ }).getByRole("button").click();
    await table.press("Review");
    await page.keyboard.press("ArrowLeft");
    await page
      .locator(".choices")
      .getByRole("button", { name: new RegExp(`^${other}`) })
      .click();
    await table.expectPiece("a1", "white bishop");
    await table.play("e2e4");
    await table.press("Annotate");
    await page.getByLabel("Comment on 2. e4").pressSequentially(comment);
    await table.press("Interesting move");
    await table.press("Draw in red");
    await table.play("d8h4");
    if (device === "phone") await expectAccessible(page);
    await table.press("Annotate");
    const { pgn, link } = await exported(page, table);

    async function expectAllThere() {
      await table.log.getByRole("button", { name: "2. e4!?" }).click();
      await table.expectPiece("a1", "white bishop");
      await expect(table.log).toContainText(comment);
      await expect(table.log).toContainText(/Blunder\. .* was better/);
      await expect(page.locator('[data-ink="red"][data-shape="d8h4"]')).toHaveCount(1);
      await table.press("Review");
      await expect(review.getByRole("region", { name: /swung/ })).toContainText(played);
    }
    await importText(page, table, pgn);
    await expectAllThere();
    if (device === "phone") return;
    await page.goto(link);
    await table.expectPiece("e4", "white pawn");
    await expectAllThere();
    await page.goto("/library");
    await table.press("Analyses");
    await page.getByRole("link", { name: /Analysis · Black wins/ }).click();
    await expectAllThere();
    await table.press("Try again from before 2. g4");
    await expect(page).toHaveURL(/\/play\//);
    await table.play("e2e4");
    await expect(table.log.locator(".log-move")).toHaveCount(4);
  });

test("an imported game is headed by its result, keeps its clocks, and is played on from the move shown", async ({
  page,
  table,
}) => {
  const tags = '[White "Ada"][Black "Ben"][Result "1-0"][Termination "Normal"]';
  await importText(page, table, `${tags} 1. e4 {[%clk 0:04:58]} e5 {[%clk 0:04:51]} 2. Qh5 1-0`);
  await table.expectHeading("White wins");
  await expect(page.locator(".status")).toContainText("Black resigned.");
  await expect(page.locator('.seat[data-color="black"]')).toContainText(/Ben.*4:51/);
  await table.play("g7g6");
  const { pgn } = await exported(page, table);
  expect(pgn.replaceAll("\n", " ")).toContain("{[%clk 0:04:51]} 2. Qh5 (2. Qh5 g6) 1-0");
  await page.reload();
  await expect(page).toHaveURL(/\/analysis\//);
  await expect(table.log).toContainText("g6");

  await importText(page, table, `${tags} 1. e4 f6 2. d4 g5 3. Qh5# 1-0`);
  await expect(page.getByRole("button", { name: "Play on" })).toBeVisible();
  await table.log.getByRole("button", { name: "d4" }).click();
  await table.press("Play on");
  await expect(page).toHaveURL(/\/play\//);
  await expect(page.locator(".seat-name")).toHaveText(["Ben", "Ada"]);
  await table.play("e7e6");
  await expect(table.log.locator(".log-move")).toHaveText(["e4", "f6", "d4", "e6"]);
});

test("a position has best lines, and its lines are promoted, deleted and brought back", async ({
  page,
  table,
}) => {
  const mainLine = table.log.locator(".log-move");
  const lines = page.getByRole("region", { name: "Best lines" }).getByRole("listitem");
  await page.goto(`/analysis?${new URLSearchParams({ fen: "7k/6pp/8/8/8/8/8/R3K3 w" })}`);
  await table.press("Bot");
  await expect(lines).toHaveText([/^#11\. Ra8#$/, /^[+#]/, /^[+#]/]);
  await expect(page.getByRole("img", { name: "Evaluation: winning for White" })).toBeVisible();
  await expectAccessible(page);
  await table.play("a1a2");
  await page.keyboard.press("ArrowLeft");
  await lines.getByRole("button", { name: "1. Ra8#" }).click();
  await table.log.getByRole("button", { name: "1. Ra8#" }).click({ button: "right" });
  await table.press("Make main line");
  await expect(mainLine).toHaveText(["Ra8#"]);
  await table.press("Delete from here");
  await expect(mainLine).toHaveText(["Ra2"]);
  await table.press("Undo");
  await table.square("e1").hover();
  await page.mouse.down({ button: "right" });
  await table.square("e4").hover();
  await page.mouse.up({ button: "right" });
  await page.reload();
  await expect(mainLine).toHaveText(["Ra8#"]);
  await expect(page.locator('[data-ink="green"][data-shape="e1e4"]')).toHaveCount(1);
});

test("of 10,000 moves only those in view are drawn", async ({ page, table }) => {
  const line = "(1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 h6) ";
  await importText(page, table, `1. e4 ${line.repeat(1000)} e5 2. Nf3 *`);
  await expect(table.log.locator("[aria-current]")).toHaveText("Nf3");
  await expect(table.log.locator("[aria-current]")).toBeInViewport();
  await table.play("b8c6");
  await expect(table.log.locator("[aria-current]")).toHaveText("Nc6");
  await table.press("First position");
  await expect(table.log.getByRole("button", { name: "e4" })).toBeInViewport();
  expect(await page.locator(".game-side button").count()).toBeLessThan(1000);
});

test("the bot gives no help at the position of one's own online game, until it is over", async ({
  page,
  table,
  browser,
  context,
}) => {
  await page.goto("/online");
  const guest = await seatGuest(table, browser);
  await alternate([table, guest], "e2e4", "e7e5");
  await table.expectPiece("e5", "black pawn");
  await expect(page.getByRole("button", { name: "Analysis board" })).toHaveCount(0);
  const other = new Table(await context.newPage());
  const lines = other.page.getByRole("region", { name: "Best lines" }).getByRole("listitem");
  await other.page.goto("/analysis");
  await other.play("e2e4", "e7e5");
  await other.press("Bot");
  await expect(other.refusal).toContainText("gives no help");
  await expect(lines).toHaveCount(0);

  await guest.press("Resign");
  await guest.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(lines).toHaveCount(3);
  await table.press("Analysis board");
  await expect(page).toHaveURL(/\/analysis/);
  await expect(page.locator(".status")).toContainText("Black resigned.");
  await closeVisitors();
});
