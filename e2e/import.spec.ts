import { expect, test } from "./builder-table.js";
import { alternate, closeVisitors, seatGuest } from "./online-room.js";
import { expectAccessible, PHONE } from "./table.js";

test.afterEach(closeVisitors);

const INI = `[hill:chess]
centaur = n
flagPiece = k
flagRegion = d4 e4 d5 e5

[slip:chess]
mustCaptur = true
`;

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  test("a variants.ini file is imported, changed in the builder and played online", async ({
    table: host,
    bench,
    page,
    browser,
  }) => {
    await page.goto("/builder");
    await host.press("Import from Fairy-Stockfish");
    await page.getByLabel("Or paste its text").fill(INI);
    await expect(page.getByText(/Line 7, in \[slip\].*mustCapture/)).toBeVisible();
    await expectAccessible(page);
    await host.press("Add 1 variant");

    await host.press("Edit: Hill");
    await expect(bench.sentences.filter({ hasText: "d4" })).toContainText("wins");
    await bench.search("", "pass", "Let players pass");
    await expect(bench.sentences.filter({ hasText: "may pass" })).toBeVisible();
    await page.goBack();

    await host.press("Play it online");
    const guest = await seatGuest(host, browser);
    await alternate([host, guest], "e2e4", "g8f6", "g1e2", "f6e6");
    await host.expectPiece("e6", /black/);
    await host.press("Pass");
    await expect(guest.page).toHaveTitle(/Your turn/);
  });
});

test("some variants are picked from a file with many", async ({ table, page }) => {
  const sections = Array.from(
    { length: 13 },
    (_, at) => `[v${at}:minishogi]\nnFoldRule = ${at + 2}`,
  );
  await page.goto("/builder");
  await table.press("Import from Fairy-Stockfish");
  const buffer = Buffer.from(`\ufeff${sections.join("\r\n")}`, "utf16le");
  await page
    .getByRole("dialog")
    .locator("input[type=file]")
    .setInputFiles({ name: "variants.ini", mimeType: "text/plain", buffer });
  for (const name of ["v3", "v11"]) await page.getByLabel(name, { exact: true }).check();
  await table.press("Add 2 variants");
  const mine = page.getByRole("region", { name: "My variants" });
  await expect(mine.getByRole("link", { name: /^Edit: V(3|11)$/ })).toHaveCount(2);
});
