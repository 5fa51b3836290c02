import { variantFile } from "../src/designs/variant-file.js";
import { packed } from "../src/web/designs/share-link.js";
import { expect, type Table } from "./table.js";

/** Opens any setup as a friend's link does, and presses one of the buttons that play it. */
export async function playSetup(table: Table, setup: object, button: string) {
  const file = variantFile({ name: "Secrets", description: "", setup });
  await table.page.goto(`/shared#${packed(file)}`);
  await table.press(button);
}

/** All that the page holds, whether or not it is in view. */
async function contents({ page }: Table) {
  return (await page.title()) + (await page.locator("body").innerHTML());
}

export async function expectNowhere(table: Table, ...secrets: string[]) {
  const html = await contents(table);
  expect(secrets.filter((secret) => html.includes(secret))).toEqual([]);
}

export function piecesShown({ page }: Table, color: string) {
  return page
    .locator(`.game .piece[data-piece^="${color}"]`)
    .evaluateAll((all) => all.map((piece) => piece.getAttribute("data-at")).sort());
}

/** The text of the export dialog's fields. */
export async function exported(table: Table) {
  await table.press("FEN and PGN");
  const fields = table.page.getByRole("dialog").getByRole("textbox");
  await expect(fields.first()).toBeVisible();
  const texts = await fields.evaluateAll((all) => all.map((field) => field.value));
  await table.press("Close");
  return texts.join("\n");
}
