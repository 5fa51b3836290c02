import { expect, mine, ruleOf, test, when } from "./builder-table.js";
import { expectAccessible, PHONE } from "./table.js";

test.describe("arranging blocks", () => {
  const TWO = ruleOf(when("on-move", mine("a1"), mine("b2")), when("on-capture", mine("c3")));
  const squares = async (bench) =>
    (await bench.rule()).primitives.map(({ params }) =>
      params.primitives.map((node) => node.params.square).join(),
    );

  test("by keyboard: move, duplicate, delete, undo and redo", async ({ page, bench }) => {
    await bench.open();
    await bench.paste(TWO);
    await bench.grip("0.primitives.0").focus();
    for (const key of ["ArrowDown", "ArrowDown", "Control+d", "Alt+ArrowDown"])
      await page.keyboard.press(key);
    expect(await squares(bench)).toEqual(["b2", "a1,c3,a1"]);
    await bench.grip("1.primitives.1").press("Delete");
    await expect(bench.block("1.primitives.1").locator(".block-sentence")).toBeFocused();
    for (const key of ["Control+z", "Control+z", "Control+z", "Control+Shift+z"])
      await page.keyboard.press(key);
    expect(await squares(bench)).toEqual(["b2", "a1,a1,c3"]);
  });

  test("by mouse, to the nearest place that takes the block", async ({ page, bench }) => {
    await bench.open();
    await bench.paste(TWO);
    await bench.grip("0.primitives.0").hover();
    await page.mouse.down();
    const below = await page.locator('[data-adds=""]').boundingBox();
    await page.mouse.move(below.x, below.y, { steps: 6 });
    await expect(bench.block("1").locator("[data-over]")).toHaveCount(1);
    await page.mouse.up();
    await expect(bench.block("1.primitives.1")).toContainText("a1");
    await expect(bench.block("0.primitives.1")).toHaveCount(0);
  });

  test.describe("on a phone", () => {
    test.use({ viewport: PHONE, hasTouch: true });

    test("by touch, with nothing wider than the screen", async ({ page, bench }) => {
      await bench.open();
      await bench.paste(TWO);
      await bench.tab("Blocks");
      const [from, to] = await Promise.all(
        ["1.primitives.0", "0.primitives.0"].map((id) => bench.grip(id).boundingBox()),
      );
      const touch = await page.context().newCDPSession(page);
      const at = (y: number) => [{ x: from.x + 10, y }];
      await touch.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: at(from.y + 10),
      });
      for (const y of [from.y - 20, to.y + 10, to.y])
        await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(y) });
      await expect(page.locator('[data-over] + [data-block="0.primitives.0"]')).toHaveCount(1);
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await expect(bench.block("0.primitives.0")).toContainText("c3");

      await expect(async () => {
        await bench.sentences.nth(1).tap();
        await expect(bench.form).toBeVisible({ timeout: 2000 });
      }).toPass();
      await bench.form.getByRole("button", { name: "Move down" }).tap();
      await expect(bench.block("0.primitives.1")).toContainText("c3");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
      await expectAccessible(page);
    });
  });

  test("a block moved away from what it speaks of shows the problem itself", async ({
    page,
    bench,
  }) => {
    await bench.open();
    await bench.paste(
      ruleOf(
        when("on-move", { kind: "destroy-piece", params: { target: "self" } }),
        when("on-turn-end"),
      ),
    );
    await bench.grip("0.primitives.0").press("ArrowDown");
    await expect(bench.block("1.primitives.0").locator(".block-problems")).toContainText(
      "Which piece: It speaks of something that is not known",
    );
    await expect(page.getByRole("button", { name: "Share" })).toBeDisabled();
  });
});
