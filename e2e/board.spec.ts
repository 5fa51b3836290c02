import { expect, PHONE, test } from "./table.js";

test("pieces move by click, drag, keyboard and typing, and undo takes a move back", async ({
  page,
  table,
}) => {
  await table.open();
  await table.square("e2").click();
  await expect(page.locator("[data-destination]")).toHaveCount(2);
  await table.square("e4").click();
  await table.expectPiece("e4", "white pawn");
  await expect(page.locator("[data-last]")).toHaveCount(2);
  await expect(page.getByRole("status")).toHaveText(
    "The white pawn moves from e2 to e4. Black to move",
  );

  await table.square("f7").dragTo(table.square("f5"), { steps: 4 });
  await table.expectPiece("f5", "black pawn");

  await table.square("e4").focus();
  for (const key of ["Enter", "ArrowUp", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await table.expectPiece("f5", "white pawn");

  for (const text of ["g5", "Qh5"]) {
    await page.getByLabel("Type a move").fill(text);
    await page.keyboard.press("Enter");
  }
  await table.expectHeading("White wins");
  await expect(table.square("e8")).toHaveAccessibleName("e8, black king, in check");

  await table.press("Undo");
  await table.expectPiece("d1", "white queen");
  await table.expectHeading("White to move");
});

test("an illegal move is refused in words", async ({ table }) => {
  await table.open({ fen: "4k3/4r3/8/8/8/8/4N3/4K3 w" });
  await table.play("e2c3");
  await expect(table.refusal).toHaveText("That would leave your king in danger.");
  await table.expectPiece("e2", "white knight");
});

test("a king castles onto its rook, on a flipped board too", async ({ table }) => {
  await table.open({ fen: "r3k3/8/8/8/8/8/8/4K2R w Kq" });
  await table.play("e1h1");
  await table.expectPiece("f1", "white rook");
  await table.press("Flip the board");
  await expect(table.board.getByRole("button").first()).toHaveAccessibleName("h1, empty");
  await table.square("e8").dragTo(table.square("c8"), { steps: 4 });
  await table.expectPiece("d8", "black rook");
});

test("the move list steps back and forth, and the past cannot be played in", async ({
  page,
  table,
}) => {
  await table.open();
  await table.play("e2e4", "d7d5", "e4d5");
  await table.log.getByRole("button", { name: "d5", exact: true }).click();
  await table.expectPiece("d5", "black pawn");
  await page.keyboard.press("ArrowLeft");
  await table.expectPiece("d7", "black pawn");
  await table.square("d7").click();
  await expect(table.refusal).toContainText("earlier position");
  await table.press("Back to the game");
  await table.expectPiece("d5", "white pawn");
});

test("a piece is dragged from the hand onto the board", async ({ page, table }) => {
  await table.open({ variant: "crazyhouse", fen: "4k3/8/8/8/8/8/8/4K3[Np] w" });
  await page
    .getByRole("button", { name: "white knight, 1 in hand" })
    .dragTo(table.square("c3"), { steps: 4 });
  await table.expectPiece("c3", "white knight");
  await table.press("black pawn, 1 in hand");
  await table.square("a1").click();
  await expect(table.refusal).toHaveText("That piece cannot be dropped on a1.");
});

test.describe("by touch", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("promotion waits for a pick, which can be called off", async ({ page, table }) => {
    await table.open({ fen: "7k/P6p/8/8/8/8/8/K7 w" });
    const picker = page.getByRole("dialog", { name: "Promote to" });
    for (const square of ["a7", "a8"]) await table.square(square).tap();
    await expect(picker.getByRole("button", { name: "Queen" })).toBeVisible();
    await picker.getByRole("button", { name: "Cancel" }).tap();
    await table.expectPiece("a7", "white pawn");
    for (const square of ["a7", "a8"]) await table.square(square).tap();
    await picker.getByRole("button", { name: "Knight" }).tap();
    await table.expectPiece("a8", "white knight");
  });
});
