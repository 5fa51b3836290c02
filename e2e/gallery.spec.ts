import { readFileSync } from "node:fs";
import { picturedPiece, pngOf } from "../test/pictures.js";
import { alternate, closeVisitors, visit } from "./online-room.js";
import { expect, expectAccessible, jsonFile, type Table, test } from "./table.js";

test.afterEach(closeVisitors);

const NAME = "Drâgon <b>run</b>";

async function publish(author: Table, name: string) {
  await author.press("Share the variant");
  await author.press("Publish to the gallery");
  await author.page.getByLabel("Your name").fill(name);
  await author.press("Publish");
  await author.page.getByRole("link", { name: "Open its page" }).click();
}

/** The width in pixels of the own picture of the piece on a square. */
function pictureWidth({ page }: Table, square: string) {
  return page
    .locator(`.game .piece[data-at="${square}"] .own-piece img`)
    .evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth));
}

test("a pictured variant is published, found on a phone, played and remixed, and a slow game moves to a second device", async ({
  page,
  table: ada,
  browser,
}) => {
  await test.step("Ada draws on a ready piece and publishes a variant", async () => {
    const setup = {
      rules: [picturedPiece("knight")],
      fen: "4k3/pppp4/8/8/8/8/4PPPP/D3K3 w - - 0 1",
    };
    const file = { format: "houserules-variant", version: 1, name: NAME, description: "", setup };
    await page.goto("/builder");
    await page.locator("input[type=file]").setInputFiles(jsonFile("dragon.json", file));
    await page.getByRole("link", { name: "Edit: Dragon" }).click();
    await page.locator(".block-head").first().click();
    await ada.press("Upload or draw");
    const upload = page.getByLabel("Upload a picture");
    await upload.setInputFiles({
      name: "a.png",
      mimeType: "image/png",
      buffer: Buffer.from("<p>"),
    });
    await expect(page.getByRole("alert")).toContainText("“a.png” is not a picture");
    await upload.setInputFiles({
      name: "b.png",
      mimeType: "image/png",
      buffer: pngOf(600, 400, { noise: true }),
    });
    await expect(page.locator(".easels canvas")).toHaveCount(1);
    await ada.press("Start from the rook");
    await page.locator(".easels canvas").nth(1).click();
    await expectAccessible(page);
    await ada.press("Use this picture");
    await page.getByRole("link", { name: "Build", exact: true }).click();
    await page.getByRole("link", { name: `Edit: ${NAME}` }).click();
    await publish(ada, "Ada");
    await ada.expectHeading(NAME);
  });

  await test.step("she posts an open challenge of days", async () => {
    await ada.press("Post an open challenge");
    await page.getByRole("dialog").getByLabel("You play").selectOption("White");
    await page.getByLabel("Days per move").check();
    await ada.press("Create the room");
    await expect(page.getByLabel("Send this link")).toBeVisible();
  });

  const bob = await visit(browser, "/");
  await test.step("Bob finds it on a phone, and plays the bot", async () => {
    await bob.page.getByRole("link", { name: "Gallery", exact: true }).click();
    await bob.page.getByRole("searchbox").fill("DRAGON ada");
    await bob.expectHeading("1 design");
    await expectAccessible(bob.page);
    await bob.press(`Play the bot: ${NAME}`);
    expect(await pictureWidth(bob, "a1")).toBe(192);
    await bob.play("a1b3");
    await bob.expectPiece("b3", "white dragon");
    await bob.page.goBack();
    await bob.page.getByRole("link", { name: NAME }).click();
  });

  await test.step("he remixes it and publishes that, with credit", async () => {
    await bob.press("Remix");
    await bob.page.getByLabel("Name of the variant").fill("Wyvern");
    await publish(bob, "Bob");
    await expect(bob.page.getByText(`A remix of ${NAME} by Ada.`)).toBeVisible();
    await bob.page.getByRole("link", { name: NAME }).click();
    await expect(bob.page.getByRole("region", { name: "Remixes" })).toContainText("Wyvern");
    await expectAccessible(bob.page);
  });

  await test.step("he takes up her challenge", async () => {
    await bob.page.getByRole("region", { name: "Open challenges" }).getByRole("link").click();
    await bob.press("Play as Black");
    await alternate([ada, bob], "a1c2", "a7a6");
    expect(await pictureWidth(bob, "c2")).toBe(192);
  });

  await page.getByRole("link", { name: "Your profile" }).click();
  await ada.press("Add a device");
  await page.getByRole("dialog").getByLabel("Keep my rooms").check();
  await expectAccessible(page);
  const phone = await visit(browser, await page.getByLabel("Link for your other").inputValue());

  await test.step("Ada goes on with the game on a second device", async () => {
    await phone.press("Add this device");
    await expect(phone.page.getByText("In step as of")).toBeVisible();
    await phone.page.getByRole("link", { name: "Online", exact: true }).click();
    await phone.page
      .getByRole("region", { name: "Your rooms" })
      .getByRole("link", { name: NAME })
      .click();
    await alternate([phone, bob], "e2e4");
    await bob.expectPiece("e4", "white pawn");
    await phone.page.getByRole("link", { name: "Build", exact: true }).click();
    await expect(phone.page.getByRole("link", { name: `Edit: ${NAME}` })).toBeVisible();
  });

  await test.step("there she removes the first device, and downloads everything", async () => {
    await phone.page.getByRole("link", { name: "Your profile" }).click();
    await phone.page
      .getByRole("button", { name: /^Remove / })
      .first()
      .click();
    await phone.press("Remove it");
    await expect(page.getByRole("button", { name: "Forget this key" })).toBeVisible();
    const download = phone.page.waitForEvent("download");
    await phone.press("Download everything");
    const { designs } = JSON.parse(readFileSync(await (await download).path(), "utf8"));
    expect(designs).toMatchObject([{ name: NAME }]);
  });
});

test("a shipped card's entry is playtested, added to a deck and reported", async ({
  page,
  table,
}) => {
  await page.goto("/d/rule-minefield");
  await table.press("Add to a deck");
  await table.press("Add");
  await expect(page.getByRole("alert")).toContainText("Added to the deck of “My deck”");
  await table.press("Report");
  await page.getByLabel("What is wrong").fill("Too loud");
  await table.press("Send the report");
  await expect(page.getByText("The host has your report")).toBeVisible();

  await page.goto("/d/variant-gardner");
  await table.press("Playtest");
  await page.getByRole("dialog").getByLabel("Games").selectOption("20");
  await page.getByRole("dialog").locator(".playtest-run button").click();
  await expect(page.locator(".playtest-verdict")).toBeVisible();
});
