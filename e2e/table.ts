import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

type AxeResults = Awaited<ReturnType<AxeBuilder["analyze"]>>;

export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1280, height: 800 };

export function cardName(id: string): string {
  return JSON.parse(readFileSync(`src/catalog/cards/${id}.json`, "utf8")).name;
}

export function jsonFile(name: string, content: unknown) {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  return { name, mimeType: "application/json", buffer: Buffer.from(text) };
}

/** The game screen, as a player handles it. */
export class Table {
  readonly board: Locator;
  readonly log: Locator;
  readonly rules: Locator;
  readonly prompt: Locator;
  readonly refusal: Locator;
  readonly lit: Locator;
  /** What a screen reader is told. */
  readonly announcement: Locator;

  constructor(readonly page: Page) {
    this.board = page.getByRole("grid", { name: "Board" });
    this.log = page.getByRole("region", { name: "Moves" });
    this.rules = page.getByRole("region", { name: "Rules in force" });
    this.prompt = page.locator(".prompt");
    this.refusal = page.locator(".refusal");
    this.lit = page.locator("[data-lit]");
    this.announcement = page.locator('.game > [role="status"]');
  }

  async open(link: Record<string, string> = {}) {
    await this.page.goto(`/?${new URLSearchParams({ seed: "1", ...link })}`);
    await expect(this.board).toBeVisible();
  }

  square(name: string) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  /** Clicks through moves such as `e2e4`. */
  async play(...moves: string[]) {
    for (const square of moves.flatMap((move) => move.match(/[a-l]\d+/g) ?? [])) {
      await this.square(square).click();
    }
  }

  async press(name: string) {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  /** `piece` is such as "white pawn", or null for an empty square. */
  async expectPiece(square: string, piece: string | null) {
    const drawn = this.page.locator(`.game .piece[data-at="${square}"]`);
    if (piece) await expect(drawn).toHaveAttribute("data-piece", piece);
    else await expect(drawn).toHaveCount(0);
  }

  async expectHeading(name: string | RegExp) {
    await expect(this.page.getByRole("heading", { name })).toBeVisible();
  }

  markerSquares(kind: string) {
    return this.page
      .locator(`.game [data-marker="${kind}"]`)
      .evaluateAll((markers) => markers.map((marker) => marker.getAttribute("data-at") ?? ""));
  }
}

function violationsOf({ violations }: AxeResults) {
  return violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]);
}

/** The screen as it stands passes axe in both themes, and is no wider than its window. */
export async function expectAccessible(page: Page) {
  // The other mode opens a second page for the sake of frames, of which there are none.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode();
  expect(violationsOf(await axe.analyze())).toEqual([]);

  const wasDark = await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
  await page.emulateMedia({ colorScheme: wasDark ? "light" : "dark" });
  // A theme changes nothing but colours. The first run has left axe in the page.
  const recoloured = await page.evaluate<AxeResults>(
    'axe.run({ runOnly: ["color-contrast", "link-in-text-block"], resultTypes: ["violations"] })',
  );
  expect(violationsOf(recoloured), "in the other theme").toEqual([]);
  await page.emulateMedia({ colorScheme: wasDark ? "dark" : "light" });
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

/** Every test also fails on an error in the page, and on a request to another host. */
export const test = base.extend<{ table: Table }>({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.context().on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(`${baseURL}/`)) faults.push(`Asked for ${url}`);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
  table: ({ page }, use) => use(new Table(page)),
});

export { expect };
