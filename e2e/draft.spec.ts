import type { Page } from "@playwright/test";
import { applyMove, create, listMoves, outcome } from "../src/chess/index.js";
import { drawItem, seedRng } from "../src/kit/rng.js";
import { expect, test } from "./table.js";

const LONGEST_GAME = 40;

/** A short game with at least three cards in it: random moves, but any that ends the game is taken. */
function shortDraftGame() {
  for (let seed = 1; seed < 500; seed++) {
    let state = create({ seed, draft: true });
    let rng = seedRng(seed);
    const moves = [];
    while (moves.length < LONGEST_GAME && outcome(state).kind === "playing") {
      const [first, ...rest] = listMoves(state);
      const listed = [first, ...rest.filter(({ player }) => player === first.player)];
      const [random, next] = drawItem(rng, listed);
      const move =
        listed.find((each) => outcome(applyMove(state, each).state).kind === "won") ?? random;
      moves.push(move);
      [state, rng] = [applyMove(state, move).state, next];
    }
    const end = outcome(state);
    const plain = moves.every(
      (move) => move.type === "choose" || (move.type === "move" && !move.promotion),
    );
    const answers = moves.filter((move) => move.type === "choose");
    if (
      end.kind === "won" &&
      plain &&
      answers.some(({ value }) => /^[a-h]\d$/.test(value)) &&
      answers.length > 3
    ) {
      return { seed, moves, winner: end.winner };
    }
  }
  throw new Error("No seed gives a short draft game.");
}

const focused = (page: Page, name: string) =>
  page.evaluate((attribute) => document.activeElement?.getAttribute(attribute) ?? null, name);

async function tabTo(page: Page, name: string, wanted: (value: string | null) => boolean) {
  for (let presses = 0; !wanted(await focused(page, name)); presses++) {
    expect(presses).toBeLessThan(30);
    await page.keyboard.press("Tab");
  }
}

/** Fails unless the focus is on the board, so a prompt must have handed it back. */
async function enterSquare(page: Page, square: string) {
  const from = (await focused(page, "data-square")) ?? "";
  expect(from).toMatch(/^[a-h]\d$/);
  const axes = [
    ["ArrowLeft", "ArrowRight"],
    ["ArrowDown", "ArrowUp"],
  ];
  for (const [axis, keys] of axes.entries()) {
    const steps = square.charCodeAt(axis) - from.charCodeAt(axis);
    for (let step = 0; step < Math.abs(steps); step++)
      await page.keyboard.press(keys[steps > 0 ? 1 : 0]);
  }
  await page.keyboard.press("Enter");
}

test("a draft game is one click from the front page", async ({ page, table }) => {
  await page.goto("/");
  await table.press("Play a draft game");
  await table.play("e2e4", "e7e5");
  const cards = table.prompt.getByRole("button");
  await expect(cards).toHaveText(Array(3).fill(/At once|\d moves/));
  await expect(cards.first()).toBeFocused();
  const second = await cards.nth(1).locator("strong").innerText();
  await page.keyboard.press("2");
  await expect(table.log).toContainText(`White plays ${second}`);
});

test("a draft game is played to its end by keyboard alone", async ({ page, table }) => {
  const { seed, moves, winner } = shortDraftGame();
  await table.open({ draft: "true", seed: String(seed) });
  await tabTo(page, "data-square", (square) => square !== null);
  for (const [at, move] of moves.entries()) {
    if (move.type === "choose" && moves[at - 1]?.choiceId === move.choiceId) {
      await expect(page.getByRole("button", { name: /is ready$/ })).toBeFocused();
      await page.keyboard.press("Enter");
    }
    if (move.type === "move") {
      await enterSquare(page, move.from);
      await enterSquare(page, move.to);
    } else if (/^[a-h]\d$/.test(move.value)) await enterSquare(page, move.value);
    else {
      await tabTo(page, "data-answer", (value) => value === move.value);
      await page.keyboard.press("Enter");
    }
  }
  await table.expectHeading(new RegExp(`${winner} wins`, "i"));
});
