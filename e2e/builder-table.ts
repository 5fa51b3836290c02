import type { Locator, Page } from "@playwright/test";
import { test as base, expect } from "./table.js";

export const ruleOf = (...primitives: unknown[]) => ({
  version: 1,
  id: "pasted",
  name: "Pasted",
  primitives,
});
export const mine = (square: string) => ({
  kind: "spawn-marker",
  params: { markerKind: "mine", square, lifetime: { kind: "moves", count: 3 } },
});
export const when = (kind: string, ...primitives: unknown[]) => ({ kind, params: { primitives } });

/** The rule builder, as a player handles it. */
export class Bench {
  /** The form of the block that is open. */
  readonly form: Locator;
  readonly sentences: Locator;
  readonly json: Locator;

  constructor(readonly page: Page) {
    this.form = page.locator(".block-form");
    this.sentences = page.locator(".block-sentence");
    this.json = page.getByRole("textbox", { name: "The rule as JSON" });
  }

  async open(from?: string) {
    await this.page.goto(from ? `/builder/rule/new?from=${from}` : "/builder/rule/new");
    await expect(this.page.getByRole("textbox", { name: "Name of the rule" })).toBeVisible();
  }

  tab(name: string) {
    return this.page.getByRole("tab", { name }).click();
  }

  block(id: string) {
    return this.page.locator(`[data-block="${id}"]`);
  }

  grip(id: string) {
    return this.block(id).locator("> .block-head > .grip");
  }

  /** Adds a block to the list whose ids start with `prefix`, by its title in the palette. */
  async add(prefix: string, title: string) {
    await this.page.locator(`[data-adds="${prefix}"]`).click();
    await this.page.getByRole("dialog").getByText(title, { exact: true }).click();
  }

  /** As `add`, finding it by a search first. */
  async search(prefix: string, query: string, title: string) {
    await this.page.locator(`[data-adds="${prefix}"]`).click();
    await this.page.getByRole("searchbox").fill(query);
    await this.page.getByRole("dialog").getByText(title, { exact: true }).click();
  }

  press(name: string, within: Locator = this.form) {
    return within.getByRole("button", { name, exact: true }).click();
  }

  select(name: string, label: string) {
    return this.form.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }

  async paste(rule: unknown) {
    await this.tab("JSON");
    await this.json.fill(typeof rule === "string" ? rule : JSON.stringify(rule));
  }

  async rule() {
    await this.tab("JSON");
    return JSON.parse(await this.json.inputValue());
  }

  async buildKnightMines() {
    await this.press("When a piece captures", this.page.locator(".first-step"));
    await this.press("Knight");
    await this.add("0.primitives.", "Leave a mine, ice, wall or other marker");
  }
}

export const test = base.extend<{ bench: Bench }>({
  bench: ({ page }, use) => use(new Bench(page)),
});

export { expect };
