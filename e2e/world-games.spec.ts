import type { Browser } from "@playwright/test";
import { option } from "./layout-editor.js";
import { alternate, closeVisitors, create, visit } from "./online-room.js";
import { expect, expectAccessible, LAPTOP, type Table, test } from "./table.js";

test.afterEach(closeVisitors);

const SMALL_PHONE = { width: 360, height: 640 };
const drawing = (table: Table, square: string) =>
  table.page.locator(`.game .piece[data-at="${square}"] svg`).first();
const moves = (table: Table) => table.log.locator(".log-move");

/** The width of a piece's face as it is painted, which is 0 if its image has not come. */
const faceWidth = (table: Table, square: string) => () =>
  drawing(table, square)
    .locator("use")
    .evaluate((face: SVGUseElement) => face.getBBox().width);

for (const [size, viewport, hasTouch] of [
  ["a laptop", LAPTOP, false],
  ["a phone", SMALL_PHONE, true],
] as const) {
  test.describe(`on ${size}`, () => {
    test.use({ viewport, hasTouch });

    async function play(table: Table, text: string) {
      for (const square of text.split(" ").flatMap((move) => move.match(/[a-l]\d+/g) ?? []))
        await table.square(square)[hasTouch ? "tap" : "click"]();
    }

    test("a game of xiangqi", async ({ page, table }) => {
      await table.open({ variant: "xiangqi" });
      await table.expectHeading("Red to move");
      await expect(table.square("e1")).toHaveAccessibleName("e1, red general");
      await expect(page.locator('.game .board[data-style="points"] .lines use')).toHaveCount(4);
      await expect.poll(faceWidth(table, "e1")).toBeGreaterThan(0);
      await expect(table.board).toBeInViewport({ ratio: 0.999 });
      await play(table, "e1d2");
      await expect(table.refusal).toBeVisible();
      await play(table, "h3e3 a10a9 e3e7 a9a10 b3b5 a10a9 b5e5");
      await table.expectHeading("Red wins");
    });

    test("a game of shogi", async ({ page, table }) => {
      await table.open({ variant: "shogi" });
      await expect(drawing(table, "e9")).toHaveAttribute("data-turned");
      await expect(drawing(table, "e1")).not.toHaveAttribute("data-turned");
      await play(table, "c3c4 g7g6 b2h8");
      await expect(page.getByRole("dialog").getByRole("button")).toHaveCount(3);
      if (hasTouch) await expectAccessible(page);
      await table.press("Horse");
      await expect(drawing(table, "h8")).toHaveAttribute("data-promoted");
      await play(table, "d9d8 h8g9 c9c8");
      const bishop = page.getByRole("button", { name: "Sente bishop, 1 in hand" });
      await expect(bishop).toBeInViewport({ ratio: 0.999 });
      if (hasTouch) {
        await bishop.tap();
        await play(table, "e8");
      } else await bishop.dragTo(table.square("e8"));
      await play(table, "g6g5 g9f9");
      await table.expectHeading("Sente wins");
      await table.press("Flip the board");
      await expect(drawing(table, "e1")).toHaveAttribute("data-turned");
    });

    test("a game of duck chess", async ({ page, table }) => {
      await table.open({ variant: "duck" });
      await play(table, "d2d4");
      await expect(page.getByText("Now place the duck.")).toBeVisible();
      await table.expectPiece("d4", "white pawn");
      await table.press("Take back");
      await table.expectPiece("d2", "white pawn");
      await play(table, "e2e4 e7");
      await expect(table.refusal).toContainText("It cannot go on e7.");
      await play(table, "e6 e7e5");
      await expect(table.refusal).toBeVisible();
      await play(table, "f7f6 a3 d1h5");
      if (hasTouch) await play(table, "a4");
      else await table.square("a3").dragTo(table.square("a4"));
      await expect.poll(() => table.markerSquares("blocked")).toEqual(["a4"]);
      await play(table, "a7a6 a5 h5e8");
      await table.expectHeading("White wins");
    });
  });
}

test("the keyboard declines a promotion, gates, places the duck, promotes on the spot and passes", async ({
  page,
  table,
}) => {
  async function keys(...squares: string[]) {
    for (const square of squares) await table.square(square).press("Enter");
  }
  await table.open({ variant: "shogi", fen: "k8/9/9/4S4/9/9/9/9/8K[] w" });
  await keys("e6", "e7");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await table.expectPiece("e7", "white silver");

  await table.open({ variant: "seirawan", fen: "r3k3/8/8/8/8/8/8/4K2R[EHeh] w Kq" });
  await keys("e1", "g1");
  await page.getByRole("button", { name: "Hawk on h1" }).press("Enter");
  await table.expectPiece("h1", "white hawk");
  await keys("a8", "a7");
  await page.getByRole("button", { name: "Bring nothing in" }).press("Enter");
  await expect(moves(table)).toHaveText(["O-O/Hh1", "Ra7"]);

  await table.open({ variant: "duck" });
  await keys("e2", "e4", "d5");
  for (const text of ["Nf6", "d3"]) {
    await page.getByLabel("Type a move").fill(text);
    await page.keyboard.press("Enter");
  }
  await expect(moves(table)).toHaveText(["e4,d5", "Nf6,d3"]);

  await table.open({ variant: "sittuyin", fen: "6k1/7p/8/3P4/8/8/P7/K6R[] w" });
  await keys("d5");
  await expect(page.getByRole("button", { name: "Promote on d5" })).toBeVisible();
  await keys("d5");
  await page.keyboard.press("Enter");
  await table.expectPiece("d5", "white queen");

  await table.open({ variant: "janggi" });
  await expect(page.locator(".seat .badge")).toHaveText(["73.5 points", "72 points"]);
  await page.getByRole("button", { name: "Pass", exact: true }).press("Enter");
  await table.expectHeading("Han to move");
});

test("an army is set up from the hand, and a count is shown once it runs", async ({
  page,
  table,
}) => {
  await table.open({ variant: "sittuyin" });
  await expect(page.getByText("Pick a piece from the hand")).toBeVisible();
  await table.press("red chariot, 2 in hand");
  await expect(page.locator("[data-destination]")).toHaveCount(8);
  await table.play("a1");
  await table.expectPiece("a1", "white rook");

  await table.open({ variant: "makruk", fen: "6k1/8/8/8/8/8/8/KRR5 w" });
  await table.play("a1b2");
  await expect(page.getByText(/^Count to a draw: \d of 8$/)).toBeVisible();
});

test("a variant is found in the picker, read about, and shown in the set that the player chose", async ({
  page,
  table,
}) => {
  await page.goto("/");
  const offered = page.getByRole("group", { name: "Variant", exact: true }).getByRole("radio");
  await page.getByLabel("Kind of variant").selectOption("Around the world");
  await expect(offered).toHaveCount(7);
  await page.getByRole("searchbox", { name: /variants/ }).fill("chinese");
  await expect(offered).toHaveCount(1);
  await option(page, "Variant", "Xiangqi").check();
  await table.press("How to play");
  await expect(page.getByRole("img", { name: "From e6 it reaches d6, f6 and e7." })).toBeVisible();
  await expect(page.getByText("Every Elephant may move")).toBeVisible();
  await table.press("Show international pieces");

  await page.goto("/variants/minishogi");
  await table.expectHeading("How to play Minishogi");
  await expectAccessible(page);
  await table.press("Two players");
  await expect(drawing(table, "a1").locator("use")).toHaveAttribute("href", /#chess-king$/);
  await table.press("Show traditional pieces");
  await expect(drawing(table, "a1").locator("use")).toHaveAttribute("href", /characters.*#u7389$/);
});

async function online(host: Table, browser: Browser, variant: string, side: string) {
  await host.page.goto(`/variants/${variant}`);
  await host.press("Play online");
  const guest = await visit(browser, await create(host));
  await guest.press(`Play as ${side}`);
  for (const { board } of [host, guest]) await expect(board).toBeVisible();
  return guest;
}

test("online, a premove still asks for its duck", async ({ table: host, browser }) => {
  const guest = await online(host, browser, "duck", "Black");
  await guest.play("d7d5");
  await alternate([host], "e2e4a3");
  await expect(guest.page.getByText("Now place the duck.")).toBeVisible();
  await guest.play("e5");
  await host.expectPiece("d5", "black pawn");
  await expect.poll(() => host.markerSquares("blocked")).toEqual(["e5"]);
});

test("online, a premove asks before an optional promotion, and a drop can be premoved", async ({
  table: host,
  browser,
}) => {
  const guest = await online(host, browser, "shogi", "Gote");
  await alternate([host], "c3c4");
  await host.play("b2h8");
  await alternate([guest], "g7g6");
  await host.press("Do not promote");
  await guest.expectPiece("h8", "white bishop");
  await host.press("Sente bishop, 1 in hand");
  await host.play("e5");
  await alternate([guest], "g9h8");
  await guest.expectPiece("e5", "white bishop");
});
