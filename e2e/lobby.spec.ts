import { readFileSync } from "node:fs";
import { cardName, expect, jsonFile, test } from "./table.js";

test("a rule file is loaded and played, and its name stays text", async ({ page, table }) => {
  const own = readFileSync("e2e/fixtures/three-choices.json", "utf8");
  await page.goto("/");
  await page.getByLabel("Load a rule file").setInputFiles(jsonFile("own.json", `\uFEFF${own}`));
  await table.press("Start the game");

  await expect(table.rules).toContainText("<b>Mine</b> & {yours}");
  await table.square("e4").click();
  await table.press("6");
  await table.press("Tails");
  await expect(table.log).toContainText("White picks tails, and the coin shows");
  expect(await table.markerSquares("blocked")).toEqual(["a6"]);
  await table.play("e2e4");
  await table.expectPiece("e4", "white queen");
});

test("a bad rule file gets every problem with its path", async ({ page }) => {
  await page.goto("/");
  const load = page.getByLabel("Load a rule file");
  await load.setInputFiles(
    jsonFile("bad.json", {
      version: 1,
      id: "bad",
      name: "Bad",
      primitives: [
        { kind: "on-mvoe", params: {} },
        { kind: "destroy-piece", params: { target: "self" } },
      ],
    }),
  );
  const problems = page.getByRole("alert").getByRole("listitem");
  await expect(problems).toHaveText([/primitives\[0\].*on-move/, /primitives\[1\]/]);
  await load.setInputFiles(jsonFile("cut.json", '{\n"version": 1,\n"id": '));
  await expect(page.getByRole("alert")).toContainText(/cut\.json.*line 3/is);
});

test("a picked rule takes its chooser and length", async ({ page, table }) => {
  await page.goto("/");
  await table.press("Add rules");
  await page.getByRole("dialog").getByRole("searchbox").fill("mr-freeze");
  await page.getByRole("checkbox").check();
  await table.press("Done");
  await page.getByLabel("Chooser").selectOption("Black");
  await page.getByLabel("Length in moves").fill("5");
  await table.press("Start the game");
  await table.expectHeading(/^Black: /);
  await expect(table.rules).toContainText("5 moves left");
});

test("a deck made card by card deals what it has", async ({ page, table }) => {
  await page.goto("/");
  await page.getByRole("radio", { name: /Card by card/ }).check();
  await table.press("Pick the cards");
  for (const id of ["ice-physics", "minefield"]) {
    await page.getByRole("dialog").getByRole("searchbox").fill(id);
    await page.getByRole("checkbox").check();
  }
  await table.press("Done");
  await page.getByLabel("Turns per card").fill("2");
  await table.press("Start the game");
  await table.play("e2e4");
  await expect(table.prompt.getByRole("button")).toHaveCount(2);
  await expect(table.prompt).toContainText(cardName("minefield"));
});

test("a bad link opens the lobby with a message", async ({ page }) => {
  for (const [link, cause] of [
    ["rules=minefeild", /minefield/],
    ["rules=parry:soon", /parry:soon/],
    ["fen=8/8/9x/8", /rank/i],
    ["draft=gentel", /gentle/],
  ] as const) {
    await page.goto(`/?${link}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("button", { name: "Play a draft game" })).toBeVisible();
  }
});

test("the Cards page finds a card, explains it and tries it", async ({ page, table }) => {
  const name = cardName("ice-physics");
  await page.goto("/");
  await page.getByRole("link", { name: "Cards" }).click();
  await page.getByRole("searchbox").fill("no such words");
  await expect(page.getByRole("status")).toContainText("Nothing matches");
  await page.getByRole("searchbox").fill(name.toUpperCase());
  await table.press(`Details: ${name}`);
  await expect(page.locator(".narration")).toContainText(/slide/i);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: `Try it: ${name}` }).click();
  await expect(table.rules).toContainText(name);
  await page.goBack();
  await table.expectHeading("Cards");
});
