import { readFileSync } from "node:fs";
import { Editor, option } from "./layout-editor.js";
import { expect, expectAccessible, test } from "./table.js";

test("a layout turns its rules on, says so, and lets them be turned off", async ({
  page,
  table,
}) => {
  await page.goto("/");
  await option(page, "Layout", "Dunsany").check();
  const preview = page.getByRole("region", { name: "This game" });
  const rules = preview.getByRole("group", { name: "Rules turned on for this layout" });
  await rules.getByLabel("Horde", { exact: true }).uncheck();
  await expect(preview).toContainText("White has no king");
  await expectAccessible(page);
  await table.press("Start the game");
  await expect(page.getByRole("alert")).toContainText("cannot start");

  await table.press("Add the rule Horde");
  await table.press("Start the game");
  await table.expectHeading("Dunsany");
  await table.play("e7e5");
  await expect(page.locator(".game .piece")).toHaveCount(48);
});

test("atomic Chess960 with a draft is a few clicks, with a drawn or a typed position", async ({
  page,
  table,
}) => {
  await page.goto("/");
  const number = page.getByLabel("Position, 0 to 959");
  await option(page, "Layout", "Chess960").click();
  const first = await number.inputValue();
  await option(page, "Layout", "Chess960").click();
  await expect(number).not.toHaveValue(first);
  await option(page, "Variant", "Atomic").check();
  await number.fill("960");
  await expect(page.getByText("whole number from 0 to 959")).toBeVisible();
  await number.fill("0");
  await page
    .getByRole("radio", { name: /Thress/i })
    .first()
    .check();
  await table.press("Start the game");
  await table.expectHeading("Atomic · Chess960 #0 · Draft");
  await table.expectPiece("g1", "white king");
});

test("a game that is over before it starts is blocked in the lobby only", async ({ page }) => {
  const editor = await Editor.opened(page);
  await editor.fen.fill("k7/2Q5/8/8/8/8/8/K7 b");
  await editor.use.click();
  await editor.press("Start the game");
  await expect(page.getByRole("alert")).toContainText("over before it starts");
});

test("games on different layouts are each resumed", async ({ page, table }) => {
  const games = [
    [{ layoutId: "dunsany" }, "e7e5", "black pawn"],
    [{ fen: "4k3/8/8/8/8/8/8/R3K3", name: "Rook" }, "a1a5", "white rook"],
    [{ fen: "4k3/8/8/8/8/8/8/Q3K3", name: "Queen" }, "a1a5", "white queen"],
  ] as const;
  const addresses = [];
  for (const [link, move] of games) {
    await table.open(link);
    await table.play(move);
    addresses.push(page.url());
  }
  for (const [at, [, move, piece]] of games.entries()) {
    await page.goto(addresses[at]);
    await table.expectPiece(move.slice(2), piece);
  }
});

test("a bad layout link opens the lobby with a message", async ({ page }) => {
  for (const [link, cause] of [
    ["layoutId=dunsny", /dunsany/],
    ["layoutId=empty", /no king/],
    ["fen=4k3/8/8/8/8/8/7/4K3&name=Short", /Rank 2/],
  ] as const) {
    await page.goto(`/?${link}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(option(page, "Layout", "Classic")).toBeChecked();
  }
});

test("a shared game carries its draft, and rules of one's own", async ({ page, table }) => {
  const link = page.getByLabel("Link to this game");
  await page.goto("/");
  await page.getByRole("radio", { name: /^Gentle/ }).check();
  await table.press("Share");
  await expect(link).toHaveValue(/draft=gentle/);
  await page.getByLabel("Cards offered").fill("2");
  await page.getByLabel("Load a rule file").setInputFiles("test/fixtures/my-rules/rule-v1.json");
  await expect(page.getByRole("button", { name: /^Remove / })).toBeVisible();
  await expect(link).toBeHidden();
  await table.press("Share");
  await page.goto(await link.inputValue());
  await table.press("Play it");
  const { name } = JSON.parse(readFileSync("test/fixtures/my-rules/rule-v1.json", "utf8"));
  await expect(table.rules).toContainText(name);
  await table.play("e2e4", "e7e5");
  await expect(table.prompt.getByRole("button")).toHaveCount(2);
});
