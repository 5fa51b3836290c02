import { readFileSync } from "node:fs";
import { Editor, LIBRARY_KEY, option } from "./layout-editor.js";
import { expect, expectAccessible, PHONE, Table, test } from "./table.js";

const LIBRARY = readFileSync("test/fixtures/layout-library-v1.json", "utf8");

test("a position is drawn, saved, opened by its link in a fresh browser, and played", async ({
  page,
  browser,
}) => {
  const name = "<b>Hawk</b> & {hole}";
  const editor = await Editor.opened(page);
  await editor.button("Clear").click();
  await expect(editor.use).toBeDisabled();
  await editor.dialog.getByLabel("Files").selectOption("6");
  await editor.dialog.getByLabel("Ranks").selectOption("6");
  await editor.button("White king").dragTo(editor.square("c4"));
  await editor.button("Black king").dragTo(editor.square("a6"));
  await editor.button("White rook").dragTo(editor.square("f1"));
  await editor.button("White archbishop").dragTo(editor.square("f1"));
  await editor.button("Black queen").dragTo(editor.square("e5"));
  await editor.square("e5").dragTo(editor.dialog.getByRole("heading", { name: "Layout editor" }));
  await editor.square("f1").dragTo(editor.square("e1"));
  await editor.stamp("Hole", "d2");
  await expect(editor.fen).toHaveValue("k5/6/2K3/6/3*2/4A1 w - - 0 1");
  await editor.save(name);
  await expect(editor.entries).toHaveText([name]);
  await editor.button("Share").click();
  const link = await editor.dialog.getByLabel("Link to this game").inputValue();
  await expectAccessible(page);

  const fresh = new Table(await (await browser.newContext()).newPage());
  await fresh.page.goto(link);
  await fresh.expectHeading(name);
  await fresh.play("e1c3");
  await expect(fresh.refusal).toBeVisible();
  await fresh.play("e1d3", "a6b6");
  await fresh.expectPiece("d3", "white archbishop");
  await fresh.expectPiece("b6", "black king");
  await fresh.page.context().close();

  await page.reload();
  await option(page, "Layout", name).check();
  await editor.press("Start the game");
  await editor.expectHeading(name);
  await editor.expectPiece("e1", "white archbishop");
});

test("the FEN field is bound both ways, and a wrong FEN changes nothing", async ({ page }) => {
  const editor = await Editor.opened(page);
  const pieces = editor.dialog.locator(".editor-table .piece");
  await editor.fen.fill(' "https://lichess.org/editor/4k3/8/8/8/8/8/8/R3K2R_b_KQq_-_0_1" ');
  await expect(pieces).toHaveCount(4);
  await expect(editor.dialog.getByLabel("Side to move")).toHaveValue("black");
  await expect(editor.dialog).toContainText("Castling “q” was dropped");
  await editor.dialog.getByLabel("White kingside").uncheck();
  await expect(editor.fen).toHaveValue("4k3/8/8/8/8/8/8/R3K2R b Q - 0 1");

  await editor.fen.fill("r2k3r/8/8/8/8/8/8/R2K3R w KQkq");
  await expect(editor.dialog.locator(".finding")).toHaveText([/castling right "KQkq"/]);
  await editor.button("Undo").click();

  await editor.fen.fill("4k3/8/8/8/8/8/8/4K3 x");
  await expect(editor.fen).toHaveAccessibleDescription(/side-to-move field/);
  await editor.fen.clear();
  await editor.fen.pressSequentially("k7/8/8/8/9/8/8/K7\n");
  await expect(editor.fen).toHaveAccessibleDescription(/Rank 4 has 9 squares/);
  await expect(pieces).toHaveCount(4);
  await editor.button("Undo").click();
  await expect(editor.fen).toHaveValue("4k3/8/8/8/8/8/8/R3K2R b KQ - 0 1");
});

test("an error blocks until its rule is added; a warning does not", async ({ page }) => {
  const editor = await Editor.opened(page);
  await editor.stamp("Erase", "e1");
  await expect(editor.dialog).toContainText("White has no king");
  await expect(editor.use).toBeDisabled();
  await editor.button("Add the rule Horde").click();
  await editor.stamp("Black pawn", "a1");
  await expect(editor.dialog).toContainText("Black has a pawn on the promotion rank");
  await editor.use.click();
  await expect(page.getByRole("checkbox", { name: "Horde" })).toBeChecked();
  await editor.press("Start the game");
  await editor.expectPiece("e1", null);
  await editor.expectPiece("a1", "black pawn");
});

test("the keyboard draws, undoes, and closes without losing the drawing", async ({ page }) => {
  const editor = await Editor.opened(page);
  await editor.fen.fill("k3/4/4/K3");
  await editor.square("b2").focus();
  const keys = ["Q", "ArrowRight", "n", "ArrowRight", "*", "ArrowUp", "r", "Control+z"];
  for (const key of keys) await page.keyboard.press(key);
  await expect(editor.fen).toHaveValue(/^k3\/4\/1Qn\*\/K3 /);
  const more = ["Control+Shift+z", "Enter", "ArrowUp", "Enter", "Home", "Delete", "k", "Enter"];
  for (const key of [...more, "Escape"]) await page.keyboard.press(key);
  await expect(editor.fen).toHaveValue(/^k2r\/4\/1Qn\*\/K3 /);
  await page.keyboard.press("Escape");
  await expect(editor.dialog).toBeHidden();
  await page.keyboard.press("Enter");
  await expect(editor.fen).toHaveValue(/^k2r\/4\/1Qn\*\/K3 /);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a tap and a tap place, move and remove", async ({ page }) => {
    const editor = await Editor.opened(page);
    const [queen, tool] = [editor.button("Black queen"), editor.button("Move")];
    const [d5, e2, e4, a1] = ["d5", "e2", "e4", "a1"].map((name) => editor.square(name));
    for (const each of [queen, editor.square("a8"), a1]) await expect(each).toBeInViewport();
    for (const each of [queen, d5, tool, e2, e4, a1, editor.button("Erase")]) await each.tap();
    await expect(editor.fen).toHaveValue(
      "rnbqkbnr/pppppppp/8/3q4/4P3/8/PPPP1PPP/1NBQKBNR w Kkq - 0 1",
    );
  });
});

test("the library loads, stars, duplicates, deletes, and never drops a layout", async ({
  page,
}) => {
  const { layouts } = JSON.parse(LIBRARY);
  const copies = Array.from({ length: 17 }, (_, at) => ({ ...layouts[0], key: `copy-${at}` }));
  const text = JSON.stringify({ version: 1, layouts: [...copies, ...layouts] });
  await page.addInitScript(([key, value]) => localStorage.setItem(key, value), [LIBRARY_KEY, text]);
  const editor = await Editor.opened(page);
  await editor.button("Load Rook ending").click();
  await expect(editor.fen).toHaveValue("4k3/8/8/8/8/8/4P3/R3K3 b Q - 0 1");
  await editor.save("Rook end");
  await expect(editor.entries).toHaveCount(21);
  await expect(editor.button("Unstar Rook ending")).toBeVisible();
  await editor.save("Rook end");
  await expect(editor.dialog).toContainText("Updated “Rook end”");
  await editor.button("Duplicate Rook end").click();
  await editor.button("Delete Rook end (copy)").click();
  await editor.button("Bring it back").click();
  await editor.stamp("White knight", "c3");
  await editor.save("One more");
  await expect(editor.entries).toHaveCount(23);
  await expect(editor.entries.filter({ hasText: "Swarm" })).toHaveCount(18);
  await expectAccessible(page);
});

test("full storage gives a message and loses nothing", async ({ page }) => {
  const editor = await Editor.opened(page);
  await editor.save("First");
  await page.evaluate(() => {
    let key = 0;
    for (let size = 1 << 22; size >= 1; ) {
      try {
        localStorage.setItem(`filler-${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await editor.stamp("White knight", "c3");
  await editor.save("Second");
  await expect(editor.dialog).toContainText("storage is full");
  await expect((await Editor.opened(page)).entries).toHaveText(["First"]);
});

test("with storage blocked, a layout is still drawn and played", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  const editor = await Editor.opened(page);
  await editor.stamp("White knight", "c3");
  await editor.save("Unsaved");
  await expect(editor.dialog).toContainText("does not let the page save");
  await editor.use.click();
  await editor.press("Start the game");
  await editor.expectPiece("c3", "white knight");
});
