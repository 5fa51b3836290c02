import { downloaded } from "./library.js";
import { cardName, expect, test } from "./table.js";

test.describe("with animation", () => {
  test.use({ reducedMotion: "no-preference" });

  test("minefield: a mine stops a rook on its way to a capture", async ({ page, table }) => {
    await table.open({ rules: "minefield", fen: "nnnnknnn/pppppppp/8/8/8/8/RRRRRRRR/NNNNKNNN w" });
    await expect(page.locator('[data-marker="mine"]')).toHaveCount(2);
    const [mine] = (await table.markerSquares("mine")).sort();
    await table.square(mine).hover();
    await expect(page.getByRole("tooltip")).toContainText(/Mine.*No time limit · belongs to/);

    const seen = page.waitForFunction(
      (square) => document.querySelector(`[data-flourish="dies"][data-at="${square}"]`),
      mine,
    );
    await table.play(`${mine[0]}2${mine[0]}7`);
    await seen;
    await expect(table.log).toContainText(`A mine blows up the white rook on ${mine}.`);
    await table.expectPiece(mine, null);
    await table.expectPiece(`${mine[0]}7`, "black pawn");
    expect(await table.markerSquares("mine")).toHaveLength(1);
  });
});

test("mr-freeze: the picked file is frozen for as long as the card shows", async ({ table }) => {
  await table.open({ rules: "mr-freeze:2" });
  await table.square("e5").click();
  await expect(table.rules).toContainText("2 moves left");
  expect(await table.markerSquares("frozen-square")).toHaveLength(8);
  await table.play("e2e4");
  await expect(table.refusal).toContainText(cardName("mr-freeze"));
  await table.play("d2d4");
  await expect(table.rules).toContainText("1 move left");
  await table.play("d7d5", "e2e4");
  await table.expectPiece("e4", "white pawn");
  await expect(table.log).toContainText(`${cardName("mr-freeze")} has ended.`);
});

test("parry: the first hand stays hidden, and the defender's win cancels the capture", async ({
  page,
  table,
}) => {
  await table.open({ rules: "parry" });
  await table.play("e2e4", "d7d5", "e4d5");
  await table.press("Scissors");
  await expect(table.prompt).toContainText("White has answered in secret.");
  await expect(table.log).not.toContainText(/picks/);
  await expect(page.getByRole("status")).not.toContainText(/scissors/i);
  await expect(page.locator("[data-answer]")).toHaveCount(0);
  const record = JSON.parse(await downloaded(page, "Download the record"));
  expect(record.moves.map(({ text }) => text)).toEqual(["e2e4", "d7d5", "e4d5"]);
  await table.press("Black is ready");
  await expect(page.getByRole("button", { name: "Rock", exact: true })).toBeFocused();
  await table.press("Rock");
  await expect(table.log).toContainText("White picks scissors and Black picks rock.");
  await table.expectPiece("d5", "black pawn");
  await table.expectPiece("e4", "white pawn");
});

for (const key of ["1", "Enter"]) {
  test(`parry: holding ${key} answers for one player only`, async ({ page, table }) => {
    await table.open({ rules: "parry" });
    await table.play("e2e4", "d7d5", "e4d5");
    await expect(page.getByRole("button", { name: "Rock", exact: true })).toBeFocused();
    for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expect(table.prompt).toContainText("Pass the screen to Black");
  });
}

test("all-on-red: on a lost flip only the king may move", async ({ page, table }) => {
  await table.open({ rules: "all-on-red", fen: "4k3/7p/8/8/8/8/P7/4K3 w", seed: "1" });
  await expect(page.locator(".status")).toContainText("Only the king may move this turn.");
  await table.play("a2a3");
  await expect(table.refusal).toContainText(cardName("all-on-red"));
  await table.play("e1e2");
  await table.expectPiece("e2", "white king");
});

test("religious-conversion: pawns beside a bishop change sides", async ({ table }) => {
  await table.open({ rules: "religious-conversion" });
  await table.play("e2e4", "h7h6", "f1a6");
  await table.expectPiece("a7", "white pawn");
  await table.expectPiece("b7", "white pawn");
  await expect(table.log).toContainText("The black pawns on a7 and b7 go over to White.");
});

test("ice-physics: a rook is offered only the ends of its lines", async ({ page, table }) => {
  await table.open({ rules: "ice-physics", fen: "8/7k/8/8/8/8/8/R3K3 w -" });
  await table.square("a1").click();
  await expect(page.locator("[data-destination]")).toHaveCount(2);
  await table.square("a4").click();
  await expect(table.refusal).toHaveText(
    `${cardName("ice-physics")}: That piece must slide as far as it can.`,
  );
  await table.play("a1a8");
  await table.expectPiece("a8", "white rook");
});

test("kamikaze: a capture can take its neighbours with it", async ({ table }) => {
  await table.open({ rules: "kamikaze", fen: "4k3/7p/2n5/3p4/4P3/8/8/4K3 w", seed: "4" });
  await table.play("e4d5");
  await table.expectPiece("c6", null);
  await expect(table.log).toContainText(
    `${cardName("kamikaze")}: The black knight on c6 is destroyed.`,
  );
});

test("mind-control: only valid pieces are lit, and the choice survives a reload", async ({
  page,
  table,
}) => {
  await table.open({ rules: "mind-control", fen: "4k3/pp6/8/8/8/8/5PPN/4K3 w" });
  await expect(table.lit).toHaveCount(2);
  await table.square("e8").click();
  await expect(table.refusal).toHaveText("That is not one of the lit squares.");
  await table.square("a7").click();

  await page.reload();
  await expect(table.prompt).toContainText("White has answered in secret.");
  await expect(table.lit).toHaveCount(0);
  await table.press("Black is ready");
  await expect(table.lit).toHaveCount(3);
  await table.expectPiece("a7", "black pawn");
  await table.square("h2").click();
  await table.expectPiece("a7", "white pawn");
  await table.expectPiece("h2", "black knight");
});

test("hit points show on the pieces, and a blow takes one", async ({ page, table }) => {
  await table.open({ rules: "piece-hp" });
  await table.play("e2e4", "d7d5", "e4d5");
  await expect(page.locator('[data-at="d5"] .piece-hp')).toHaveAttribute("data-count", "1");
  await expect(table.square("e4")).toHaveAccessibleName("e4, white pawn, 2 hit points");
});
