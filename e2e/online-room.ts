import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { packed } from "../src/web/designs/share-link.js";
import { expect, PHONE, Table } from "./table.js";

export const card = (id: string) =>
  JSON.parse(readFileSync(`src/catalog/cards/${id}.json`, "utf8"));
const visitors: Table[] = [];
export const closeVisitors = () =>
  Promise.all(visitors.splice(0).map(({ page }) => page.context().close()));

export async function visit(browser: Browser, link: string) {
  const visitor = new Table(await (await browser.newContext({ viewport: PHONE })).newPage());
  visitors.push(visitor);
  await visitor.page.goto(link);
  return visitor;
}

/** The room form, reached as a friend's share link reaches it. */
export async function proposeRule(host: Table, rule: object) {
  await host.page.goto(`/shared#${packed(rule)}`);
  await host.press("Play it online");
}

export async function create(host: Table) {
  // The lobby, which has a "You play" of its own, stays up until the room form has loaded.
  await expect(host.page.getByRole("button", { name: "Create the room" })).toBeVisible();
  await host.page.getByLabel("You play").selectOption("White");
  await host.press("Create the room");
  return host.page.getByLabel("Send this link").inputValue();
}

export async function seatGuest(host: Table, browser: Browser) {
  const guest = await visit(browser, await create(host));
  await guest.press("Play as Black");
  for (const { board } of [host, guest]) await expect(board).toBeVisible();
  return guest;
}

/** Plays moves in turn, each once the other side has seen the one before. */
export async function alternate(players: Table[], ...moves: string[]) {
  for (const [at, move] of moves.entries()) {
    await expect(players[at % 2].page).toHaveTitle(/Your turn/);
    await players[at % 2].play(move);
  }
}
