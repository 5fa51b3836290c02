import type { Locator, Page } from "@playwright/test";
import { expect, Table } from "./table.js";

export const LIBRARY_KEY = "houserules:layouts:v1";

export function option(page: Page, group: "Variant" | "Layout", name: string) {
  return page
    .getByRole("group", { name: group, exact: true })
    .getByRole("radio", { name, exact: true });
}

/** The layout editor, as a player handles it. */
export class Editor extends Table {
  readonly dialog: Locator = this.page.getByRole("dialog", { name: "Layout editor" });
  readonly fen: Locator = this.dialog.getByRole("textbox", { name: "FEN" });
  readonly use: Locator = this.button("Use this layout");
  readonly entries: Locator = this.dialog.getByRole("listitem");

  static async opened(page: Page) {
    await page.goto("/");
    await page.getByRole("button", { name: "Custom…" }).click();
    const editor = new Editor(page);
    await expect(editor.fen).toBeVisible();
    return editor;
  }

  button(name: string) {
    return this.dialog.getByRole("button", { name, exact: true });
  }

  async stamp(tool: string, ...squares: string[]) {
    await this.button(tool).click();
    await this.play(...squares);
  }

  async save(name: string) {
    await this.dialog.getByRole("textbox", { name: "Name" }).fill(name);
    await this.button("Save").click();
  }
}
