import { packed } from "../src/web/designs/share-link.js";
import { expect, test } from "./builder-table.js";
import { Editor, option } from "./layout-editor.js";
import { FIRST_RELEASE, store } from "./library.js";
import { cardName, expectAccessible } from "./table.js";

const DESIGNS = Object.fromEntries(
  Object.entries(FIRST_RELEASE).filter(([key]) => /:(rule|variant|layouts):/.test(key)),
);
const DRAGONS = JSON.parse(FIRST_RELEASE["houserules:rule:0d6htze"]).rule;
const linkTo = (name: string, setup: object) =>
  `/shared#${packed({ format: "houserules-variant", version: 1, name, description: "", setup })}`;

test("a variant and a layout follow a piece's new letter and name, and outlive its rule", async ({
  page,
  bench,
  table,
}) => {
  await store(page, DESIGNS);
  await page.goto("/");
  await option(page, "Layout", "Dragon’s den").check({ force: true });
  await table.press("Edit position");
  const editor = new Editor(page);
  await editor.save("Lair");
  await page.goto("/builder/rule/0d6htze");
  const [{ params }] = DRAGONS.primitives;
  const wyrm = { ...params, id: "wyrm", name: "Wyrm", letter: "Y" };
  await bench.paste({ ...DRAGONS, primitives: [{ kind: "define-piece", params: wyrm }] });

  await page.goto("/builder");
  await table.press("Play: Dragon chess");
  await table.expectPiece("b1", "white wyrm");
  await page.goto("/builder");
  await table.press("Delete: Dragons");
  await table.press("Play: Dragon chess");
  await table.expectPiece("b1", "white wyrm");
  await page.goto("/");
  await table.press("Clear the form");
  await option(page, "Layout", "Lair").check({ force: true });
  await table.press("Start the game");
  await table.expectPiece("b1", "white wyrm");
});

test("a shared variant shows each rule as set and its cards, and plays the bot by its name", async ({
  page,
  table,
}) => {
  const rules = [{ rule: "ice-physics", plies: 40, filter: { color: "white" } }];
  await page.goto(linkTo("Thin ice", { rules, draft: { deck: ["parry", "minefield"], every: 9 } }));
  await expect(page.locator(".shared-rule")).toContainText("White only, 40 moves");
  const deck = page.getByRole("region", { name: "The deck: 2 cards" });
  await expect(deck.getByRole("listitem")).toContainText(["parry", "minefield"].map(cardName));
  await expectAccessible(page);
  await page.getByLabel("You play").selectOption("Black");
  await table.press("Play the bot");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Thin ice");
  await expect(table.log.locator(".log-move")).toHaveCount(1);
});

test("a variant that is refused is kept with its problem, and is shared only once mended", async ({
  page,
  bench,
  table,
}) => {
  const refused = { ...DRAGONS, name: "Odd", primitives: [{ kind: "no-such-block", params: {} }] };
  await page.goto(linkTo("Broken", { rules: [refused], draft: { hand: 0 } }));
  await expect(page.getByRole("alert")).toContainText("cannot be played as it is");
  await table.press("Open in the builder");
  const share = page.getByRole("button", { name: "Share the variant" });
  await expect(share).toBeDisabled();
  await page.getByLabel("Cards offered").fill("2");
  await expect(page.getByRole("alert")).toContainText(/Odd .*no-such-block/);
  await table.press("Edit: Odd");
  await bench.paste(DRAGONS);
  await page.goBack();
  await expect(share).toBeEnabled();
  await expectAccessible(page);
});

test("the custom game's form and a drawing outlast a reload", async ({ page, table }) => {
  const editor = await Editor.opened(page);
  await editor.stamp("White knight", "c3");
  await expect((await Editor.opened(page)).fen).toHaveValue(/2N5/);
  await editor.use.click();
  await option(page, "Variant", "Atomic").check({ force: true });
  await page.reload();
  await expect(option(page, "Variant", "Atomic")).toBeChecked();
  await table.press("Start the game");
  await table.expectPiece("c3", "white knight");
});
