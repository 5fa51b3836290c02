import { readdirSync, readFileSync } from "node:fs";
import { expect, expectAccessible, LAPTOP, PHONE, test } from "./table.js";

/** The three cards that need the most room. */
const WORDIEST = readdirSync("src/catalog/cards")
  .map((file) => JSON.parse(readFileSync(`src/catalog/cards/${file}`, "utf8")))
  .filter(({ card }) => !card.requires)
  .sort((a, b) => b.description.length - a.description.length)
  .slice(0, 3)
  .map(({ id }) => id);

for (const [viewport, colorScheme] of [
  [LAPTOP, "light"],
  [PHONE, "dark"],
] as const) {
  test.describe(`${viewport.width}×${viewport.height}, ${colorScheme}`, () => {
    test.use({ viewport, colorScheme });

    test("the board, the rules and three cards are all in view, and accessible", async ({
      page,
      table,
    }) => {
      await table.open({
        rules: "ice-physics:9,parry:8,kamikaze:7,piece-hp",
        draft: WORDIEST.join(),
      });
      await table.play("e2e4", "e7e5");
      const cards = await table.prompt.getByRole("button").all();
      const rules = await table.rules.getByRole("button").all();
      expect([cards.length, rules.length]).toEqual([3, 4]);
      for (const part of [
        table.board,
        ...cards,
        ...rules,
        page.getByRole("button", { name: "Undo" }),
      ]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      const size = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return { width: scrollWidth, height: scrollHeight };
      });
      expect(size).toEqual(viewport);
      await expectAccessible(page);
    });

    test("the other screens are accessible", async ({ page, table }) => {
      await table.open({ rules: "minefield" });
      await table.play("g1f3");
      await expectAccessible(page);
      await page.getByRole("link", { name: "Play" }).click();
      await table.expectHeading("Your games");
      await table.press("Add rules");
      await page.getByRole("searchbox").fill("mr-freeze");
      await page.getByRole("checkbox").check();
      await expectAccessible(page);
      await table.press("Done");
      await expectAccessible(page);
      await page.getByRole("link", { name: "Cards" }).click();
      await page.getByRole("searchbox").fill("bishop");
      await expectAccessible(page);
      await page.goto("/credits");
      await table.expectHeading("Credits");
      await expectAccessible(page);
    });
  });
}

test("the picked theme outlasts a reload", async ({ page, table }) => {
  await page.goto("/");
  await table.press("Switch to the dark theme");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 22, 20)");
});
