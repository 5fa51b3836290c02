import { readdirSync, readFileSync } from "node:fs";
import { test } from "./builder-table.js";
import { option } from "./layout-editor.js";
import { expect, expectAccessible, LAPTOP, PHONE } from "./table.js";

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
      await page.getByRole("dialog").getByRole("searchbox").fill("mr-freeze");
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

test("every prompt and dialog of a game is accessible", async ({ page, table }) => {
  await table.open({ rules: "mr-freeze,parry", fen: "1n5k/P7/8/8/8/8/8/K7 w" });
  await expect(table.prompt).toBeVisible();
  await expectAccessible(page);
  await table.press("e");
  await table.play("a7b8");
  await expect(page.locator(".promotion-choice")).toHaveCount(4);
  await expectAccessible(page);
  await table.press("Rook");
  await expect(table.prompt).toContainText("Scissors");
  await expectAccessible(page);
  await page.keyboard.press("1");
  await expectAccessible(page);
  await table.press("Black is ready");
  await page.keyboard.press("1");

  await table.press("Let the bot play White");
  for (const name of [/^Parry\s+Whole/, "FEN and PGN", "The bot’s side and level"]) {
    await page.getByRole("button", { name }).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
    await table.press("Close");
  }
  await page.getByRole("link", { name: "Play" }).click();
  await page.getByRole("button", { name: /^Delete this game/ }).click();
  await expectAccessible(page);
});

test("the builder's other panels and dialogs are accessible", async ({ page, table, bench }) => {
  await page.goto("/builder");
  await table.press("Remix a card or variant");
  await page.getByRole("searchbox").fill("bishop");
  await expectAccessible(page);
  await bench.open();
  await expectAccessible(page);
  await bench.press("When a piece captures", page.locator(".first-step"));
  await page.locator('[data-adds="0.primitives."]').click();
  await expectAccessible(page);
  await page.getByRole("dialog").getByText("Destroy a piece", { exact: true }).click();
  for (const tab of ["In words", "JSON"]) {
    await bench.tab(tab);
    await expectAccessible(page);
  }
  await table.press("Share");
  await expectAccessible(page);
});

test("the pages for a wrong address or link, and for importing, are accessible", async ({
  page,
  table,
}) => {
  for (const [address, heading] of [
    ["/nowhere", "No such page"],
    ["/shared#1.cut", "This link cannot be opened"],
    ["/import/1", "Import games"],
  ]) {
    await page.goto(address);
    await table.expectHeading(heading);
    await expectAccessible(page);
  }
});

test("on a phone, no name in the navigation or the pickers is hidden, cut or broken", async ({
  page,
}) => {
  await page.goto("/");
  for (const width of [390, 360, 320]) {
    await page.setViewportSize({ ...PHONE, width });
    const names = page.locator("nav a > span, .option-name");
    await expect.poll(() => names.count()).toBeGreaterThan(35);
    const spoilt = await names.evaluateAll((all) =>
      all
        .filter((name) => {
          const words = (name.textContent ?? "").split(/[ -]/).length;
          const lines = name.clientHeight / Number.parseFloat(getComputedStyle(name).lineHeight);
          return name.scrollWidth > name.clientWidth || Math.round(lines) > words;
        })
        .map((name) => name.textContent),
    );
    expect(spoilt, `${width} px`).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("once a variant is picked, the button that starts it is in view", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/");
  const start = page.getByRole("button", { name: "Start the game" });
  await expect(start).not.toBeInViewport();
  await option(page, "Variant", "Atomic").check();
  await expect(start).toBeInViewport({ ratio: 0.99 });
});

test("nothing moves when the system asks for reduced motion", async ({ page, table }) => {
  await table.open({ variant: "atomic" });
  await page.evaluate(() => {
    for (const type of ["animationstart", "transitionrun"])
      addEventListener(type, () => document.body.toggleAttribute("data-moved", true));
  });
  await table.play("e2e4", "d7d5", "e4d5");
  await table.expectPiece("d5", null);
  await table.press("Undo");
  await expect(page.locator("body")).not.toHaveAttribute("data-moved");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.play("e4d5");
  await expect(page.locator("body")).toHaveAttribute("data-moved");
});
