import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Browser, Page } from "@playwright/test";
import { downloaded, FIRST_RELEASE, importFile, store, storedGames, tiles } from "./library.js";
import { expect, expectAccessible, Table, test } from "./table.js";

async function emptyBrowser(browser: Browser) {
  return new Table(await (await browser.newContext()).newPage());
}

/** All that a browser holds. Stored JSON is parsed, because the order of its keys means nothing. */
async function contentsOf(page: Page) {
  const items = await page.evaluate(() => Object.entries(localStorage));
  const parsed = items.map(([key, text]) => [key, text.startsWith("{") ? JSON.parse(text) : text]);
  const saves = await storedGames(page, "saves");
  return {
    items: Object.fromEntries(parsed),
    entries: await storedGames(page, "entries"),
    saves: saves.map((save) => createHash("sha256").update(JSON.stringify(save)).digest("hex")),
  };
}

test("every game of the first release opens at its old address and plays on", async ({
  page,
  table,
}) => {
  await store(page, FIRST_RELEASE);
  const slots = Object.keys(FIRST_RELEASE).flatMap((key) => key.split(":autosave:")[1] ?? []);
  const [parry, bot, atomic, card] = slots.filter((slot) => slot.startsWith("earlier_"));
  const moves = table.log.locator(".log-move");
  const playOn = async (slot: string, before: number, move: string, piece: string) => {
    await page.goto(`/play/${slot}`);
    await expect(table.board).toBeVisible();
    await expect(moves).toHaveCount(before);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await table.play(move);
    await page.reload();
    await table.expectPiece(move.slice(2), piece);
  };

  await page.goto("/play/classic");
  await expect(moves).toHaveText(["e4", "e5"]);
  await table.prompt.getByRole("button").first().click();
  await expect(table.log).toContainText("White plays");
  await page.goto(`/play/${parry}`);
  await expect(table.prompt).toContainText("White has answered in secret.");
  await table.press("Black is ready");
  await table.press("Scissors");
  await table.expectPiece("d5", "white pawn");
  await playOn(bot, 3, "b8c6", "black knight");
  await expect(moves).toHaveCount(5);
  await playOn(atomic, 3, "d8d5", "black queen");
  await playOn(card, 3, "b8c6", "black knight");
  await playOn("pawns-only", 1, "e8d7", "black king");
  await playOn("dunsany", 0, "e7e6", "black pawn");
  await playOn("custom-28b091b3b9e5", 1, "e8d8", "black king");
  await playOn("custom-4d75cb06aea5", 1, "e7e5", "black pawn");
  await table.expectPiece("b1", "white dragon");
  await table.expectHeading("Dragon chess");
  await page.goto("/play/chess960");
  await table.expectHeading("Black wins");
  await expect(moves).toHaveCount(4);

  await page.goto("/play/pawns-only-set-aside-1");
  await expect(page.getByRole("alert")).toContainText("earlier moves could not be read");
  await table.play("e4d5");
  await table.expectPiece("d5", "white pawn");
  await page.goto("/games/lights-out");
  await expect(page.getByText("8 of 9")).toBeVisible();
  await page.goto("/games/pig");
  await expect(page).toHaveURL("/games/pig/pig");
  await page.getByRole("button", { name: "Roll" }).click();

  await page.goto("/library");
  await expect(tiles(page)).toHaveCount(slots.length + 3);
  await expect(tiles(page).filter({ hasText: "cut off or garbled" })).toHaveCount(1);
  await expect(tiles(page).filter({ hasText: "B7VER3" })).toHaveAttribute("href", "/online/B7VER3");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expectAccessible(page);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => /:(autosave|game|journal):/.test(key))).toEqual([]);
});

test("a backup restores into an empty browser with nothing missing, and never overwrites", async ({
  page,
  browser,
}) => {
  await store(page, { ...FIRST_RELEASE, "houserules:rule:future": '{"version":2}' });
  await page.goto("/builder");
  const backup = await downloaded(page, "Download everything");
  const before = await contentsOf(page);
  expect(before.entries).toHaveLength(14);

  const other = await emptyBrowser(browser);
  const everything = "Added 14 games, 6 rules, 4 variants, 3 layouts,? and 1 online seat";
  await importFile(other.page, backup, new RegExp(everything));
  expect(await contentsOf(other.page)).toEqual(before);

  await other.page.goto("/play/dunsany");
  await other.play("e7e6");
  await other.page.goto("/builder/rule/06ebtcu");
  await other.page.getByLabel("Name of the rule").fill("Changed here");
  await page.goto("/play/dunsany");
  await new Table(page).play("d7d6");
  await page.goto("/library");
  const later = await downloaded(page, "Download everything");
  await importFile(other.page, later, "Added 1 game, 1 rule");
  await importFile(other.page, later, "Nothing new was added");
  await expect(tiles(other.page).filter({ hasText: "Dunsany" })).toHaveCount(2);
  await other.page.goto("/play/dunsany");
  await other.expectPiece("e6", "black pawn");
  await other.page.goto("/builder");
  for (const name of ["Changed here", "Knight mines"])
    await expect(other.page.getByRole("link", { name: `Edit: ${name}` })).toBeVisible();
  await other.page.context().close();
});

test("the first release's “Download everything” is imported whole", async ({ page, table }) => {
  const file = readFileSync("test/fixtures/browser/download-everything-v1.json", "utf8");
  await importFile(page, file, "Added 5 rules and 4 variants.");
  await page.goto("/builder");
  await expect(page.locator(".own-card", { hasText: "No cards" })).toContainText("Unfinished");
  await table.press("Play the bot: Dragon chess");
  await table.play("b1c3");
  await expect(table.log.locator(".log-move")).toHaveCount(2);
});

test("300 draft games are kept, listed, resumed, backed up and restored", { tag: "@long" }, async ({
  page,
  table,
  browser,
}) => {
  test.setTimeout(600_000);
  const [count, openings] = [300, ["e2e4", "d2d4", "c2c4"]];
  await table.open({ draft: "" });
  await table.play(openings[0]);
  // Each is started by its link and gets a typed move. Doing that from inside the page is quicker.
  const addresses = await page.evaluate(
    async ({ count, openings }) => {
      const until = async (isDone: () => unknown) => {
        while (!isDone()) await new Promise((resolve) => setTimeout(resolve));
      };
      const seen = [location.pathname];
      for (let game = 1; game < count; game++) {
        history.replaceState(null, "", `/?draft&seed=${game}`);
        await until(
          () => document.querySelector(".move-field") && !document.querySelector(".log-move"),
        );
        const field = document.querySelector<HTMLInputElement>(".move-field input");
        field?.focus();
        document.execCommand("insertText", false, openings[game % openings.length]);
        field?.form?.requestSubmit();
        // The journal is empty once the database has the move.
        await until(() => document.querySelector(".log-move") && localStorage.length === 0);
        seen.push(location.pathname);
      }
      return seen;
    },
    { count, openings },
  );
  expect(new Set(addresses).size).toBe(count);

  await page.goto("/");
  await page.getByRole("link", { name: "All 300 games" }).click();
  await expect(tiles(page).filter({ hasText: /Classic · Draft.*Black to move/ })).toHaveCount(
    count,
  );
  const listed = await tiles(page).evaluateAll((all) => all.map((one) => one.getAttribute("href")));
  expect(listed).toEqual(addresses.toReversed());
  const backup = await downloaded(page, "Download everything");
  expect(backup.length).toBeLessThan(1_500_000);

  const other = await emptyBrowser(browser);
  await importFile(other.page, backup, "Added 300 games.");
  await expect(tiles(other.page)).toHaveCount(count);
  for (const [resumed, game] of [
    [table, 0],
    [table, 299],
    [other, 1],
    [other, 152],
  ] as const) {
    await resumed.page.goto(addresses[game]);
    await resumed.expectPiece(openings[game % 3].slice(2), "white pawn");
    await resumed.play("g8f6");
    await expect(resumed.prompt).toBeVisible();
  }
  await other.page.context().close();
});
