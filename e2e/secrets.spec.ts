import { test } from "./builder-table.js";
import { alternate, closeVisitors, seatGuest, visit } from "./online-room.js";
import { expectNowhere, exported, piecesShown, playSetup } from "./secrets.js";
import { expect, expectAccessible, type Table } from "./table.js";

test.afterEach(closeVisitors);

const KING_FALLS = ["e2e3", "f7f6", "d1h5", "a7a6", "h5e8"];

async function threeAt(white: Table, browser) {
  const black = await seatGuest(white, browser);
  const watcher = await visit(browser, white.page.url());
  await expect(watcher.board).toBeVisible();
  return [white, black, watcher];
}

const seenBy = ({ page }: Table, name: string) =>
  page.getByRole("group", { name: "Seen by" }).getByRole("button", { name }).click();

test("fog of war online shows each seat its own sight, and everything at the end", async ({
  table,
  browser,
}) => {
  await playSetup(table, { variant: "fog-of-war" }, "Play it online");
  const [white, black, watcher] = await threeAt(table, browser);
  await alternate([white, black], "b1c3", "b8c6");
  await expect(white.page).toHaveTitle(/Your turn/);
  await expect(watcher.log.locator(".log-move")).toHaveText(["?", "?"]);
  await expectNowhere(white, "Nc6", "black knight", "black king");
  await expectNowhere(black, "Nc3", "white knight", "white king");
  await expectNowhere(watcher, "Nc3", "Nc6", "data-piece");
  await expect(white.square("c6")).toHaveAccessibleName("c6, out of sight");
  expect(await exported(white)).toMatch(/1\. Nc3 \?\n$/);

  await black.page.reload();
  await black.press("First position");
  await black.expectPiece("b8", "black knight");
  expect(await piecesShown(black, "white")).toEqual([]);
  await black.press("Latest position");

  await alternate([white, black], "c3b5", "a7a6", "b5c7", "a6a5", "c7e8");
  for (const seat of [white, black, watcher]) {
    await seat.expectHeading("White wins");
    await expect(seat.log).toContainText("Nc6");
    await seat.expectPiece("e1", "white king");
  }
  await watcher.press("First position");
  await seenBy(watcher, "Black");
  await watcher.expectPiece("e1", null);
  await watcher.expectPiece("b8", "black knight");
});

test("secret handicaps online are kept until each player has guessed", async ({
  table,
  browser,
}) => {
  const dealt = (chooser, ...oneOf) => ({ oneOf, chooser, secret: true });
  const rules = [
    "capture-to-win",
    dealt("white", "winded-horses", "short-sermons"),
    dealt("black", "stage-fright", "burnt-bridges"),
  ];
  const whites = ["Winded Horses", "Short Sermons", "winded-horses", "short-sermons"];
  const blacks = ["Stage Fright", "Burnt Bridges", "stage-fright", "burnt-bridges"];
  await playSetup(table, { rules }, "Play it online");
  const [white, black, watcher] = await threeAt(table, browser);
  await alternate([white, black], ...KING_FALLS.slice(0, 4));
  await expect(white.rules).toContainText(/(Winded Horses|Short Sermons).*A secret rule/);
  await expectNowhere(white, ...blacks);
  await expectNowhere(black, ...whites);
  await expectNowhere(watcher, ...whites, ...blacks);
  const [handicap] = (await black.rules.textContent()).match(/Stage Fright|Burnt Bridges/);

  await alternate([white], KING_FALLS[4]);
  await expect(watcher.rules).toContainText(handicap);
  await white.press("Make a guess");
  await white.page.getByRole("dialog").getByRole("button", { name: handicap }).click();
  await expect(
    white.page.getByText(`White guessed it: Black’s secret was ${handicap}`),
  ).toBeVisible();
  await black.expectHeading("White wins");
  await expectNowhere(black, ...whites);
  await black.press("Just show it");
  await expect(black.rules).toContainText(/Winded Horses|Short Sermons/);
});

test("cards in hand online show only their backs, until one is played", async ({
  table,
  browser,
}) => {
  const names = [..."ABCDEFGHIJKL"].map((letter) => `Charm ${letter}`);
  const deck = names.map((name, at) => ({
    version: 1,
    id: `charm-${at}`,
    name,
    card: { plies: [9, 9] },
    primitives: [
      {
        kind: "on-rule-activated",
        params: { primitives: [{ kind: "announce", params: { text: "Behold" } }] },
      },
    ],
  }));
  await playSetup(table, { draft: { deck, hold: true } }, "Play it online");
  const [white, black, watcher] = await threeAt(table, browser);
  const cards = ({ page }: Table) =>
    page.getByRole("region", { name: "Your cards" }).locator("li strong");
  for (const seat of [white, black]) {
    await expect(cards(seat)).toHaveCount(3);
    const held = await cards(seat).allTextContents();
    await expectNowhere(seat, ...names.filter((name) => !held.includes(name)));
    await expect(seat.page.getByRole("img", { name: "3 hidden cards" })).toBeVisible();
  }
  await expectNowhere(watcher, "Charm", "charm");

  const [played] = await cards(white).allTextContents();
  await cards(white).first().click();
  await white.press("Play this card");
  await expect(watcher.rules).toContainText(played);
  await expectNowhere(watcher, ...names.filter((name) => name !== played));
  await expect(white.page.getByText("You may play a card in 2 turns.")).toBeVisible();
  await alternate([white, black], "f2f3", "e7e5", "g2g4", "d8h4");
  await expect(white.page.getByText("You have no move, so you must play a card.")).toBeVisible();
  await cards(white).first().click();
  await white.press("Play this card");
  await watcher.expectHeading("Black wins");
  await expect(watcher.page.locator(".seat-cards > button")).toHaveCount(6);
});

test("a hidden mine built from blocks is played online", async ({ bench, table, browser }) => {
  await bench.open();
  await bench.search("", "secretly mine", "Each player secretly lays a mine");
  await table.press("Share");
  await table.page.goto(await table.page.getByRole("textbox", { name: "Link" }).inputValue());
  await table.press("Play it online");
  const [white, black, watcher] = await threeAt(table, browser);
  await alternate([white, black], "e5", "a4");
  await alternate([white], "h2h3");
  await expect(black.page).toHaveTitle(/Your turn/);
  await expect(watcher.log).toContainText("h3");
  expect(
    await Promise.all([white, black, watcher].map((seat) => seat.markerSquares("mine"))),
  ).toEqual([["e5"], ["a4"], []]);
  await expect(white.square("e5")).toHaveAccessibleName(/hidden from the opponent/);
  await expect(black.square("e5")).toHaveAccessibleName("e5, empty");
  await expect(black.log).not.toContainText("e5");
  await black.play("e7e5");
  await watcher.expectPiece("e7", null);
  await watcher.expectPiece("e5", null);
});

test("at one screen, each side is hidden before the other is shown", async ({ page, table }) => {
  await table.open({ variant: "kriegspiel", seed: "987654" });
  await table.press("White is ready");
  await table.play("e2d3");
  await expect(page.locator(".umpire")).toHaveText("White tries e2d3, which proves impossible.");
  await table.play("b1c3");
  await table.press("Hide White’s side");
  await expectNowhere(table, "data-piece", "Nc3", "e2d3");
  await table.press("Black is ready");
  await expectNowhere(
    table,
    "white knight",
    "Nc3",
    "e2d3",
    'aria-label="Undo"',
    "Download the record",
  );
  const text = await exported(table);
  expect(text).toMatch(/^rnbqkbnr\/pppppppp\/8\/8\/8\/8\/8\/8 b.*1\. \?/s);
  expect(text).not.toContain("987654");
  await expectAccessible(page);

  await page.reload();
  await table.press("Black is ready");
  await table.press("Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await table.expectPiece("c3", "white knight");
  await seenBy(table, "Black");
  await table.expectPiece("c3", null);
});

test("the front page and its form start games with secrets", async ({ page, table }) => {
  await page.goto("/");
  await table.press("Cards in hand with the bot");
  await expect(page.getByRole("region", { name: "Your cards" }).getByRole("button")).toHaveCount(3);
  await expectAccessible(page);
  await page.goBack();
  await table.press("Secret handicaps with a friend");
  await table.expectHeading("Waiting for an opponent");
  await expect(page.getByText("A handicap (Any)")).toHaveCount(2);
  await page.goBack();

  await page.getByLabel("Black’s handicap").selectOption("Severe");
  await table.press("Add rules");
  await page
    .getByRole("dialog")
    .getByRole("checkbox", { name: /^Parry/ })
    .check();
  await table.press("Done");
  await page.getByRole("group", { name: "Parry" }).getByLabel("Secret").check();
  await table.press("Start the game");
  await expect(table.rules.getByText("A secret rule")).toHaveCount(2);
  await expectNowhere(table, "Parry");
});

test("a proposed move waits on the board, and a refused one cannot be made again", async ({
  page,
  table,
}) => {
  await table.open({ variant: "refusal" });
  await table.play("e2e4");
  await expect(table.prompt).toContainText("Black: May White move from e2 to e4?");
  await expect(page.locator(".game .arrows path")).toHaveCount(1);
  await table.press("Refuse");
  await table.play("e2e4");
  await table.expectPiece("e4", null);
  await table.play("d2d4");
  await table.expectPiece("d4", "white pawn");
});
