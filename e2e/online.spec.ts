import { readFileSync } from "node:fs";
import { Editor } from "./layout-editor.js";
import {
  alternate,
  card,
  closeVisitors,
  create,
  proposeRule,
  seatGuest,
  visit,
} from "./online-room.js";
import { cardName, expect, expectAccessible, PHONE, type Table, test } from "./table.js";

test.afterEach(closeVisitors);

async function expectSameBoards(players: Table[], count: number) {
  const boards = players.map(async ({ page }) => {
    await expect(page.locator(".game .piece[data-at]")).toHaveCount(count);
    return page
      .locator(".game .piece[data-at]")
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.at} ${dataset.piece}`).sort());
  });
  const [one, other] = await Promise.all(boards);
  expect(one).toEqual(other);
}

test("a listed room is joined, played with a clock, watched, replayed and played again", async ({
  table: host,
  browser,
}) => {
  const name = "<b>Ann</b> {x}";
  await host.page.goto("/");
  await host.press("Play it online");
  await host.page.getByLabel("Your name").fill(name);
  await host.page.getByLabel("Live clock").check();
  await host.page.getByRole("combobox", { name: "Clock" }).selectOption("15 min + 10 s");
  await host.page.getByLabel("List the room").check();
  await expectAccessible(host.page);
  const link = await create(host);
  await host.page.reload();
  await host.expectHeading("Waiting for an opponent");
  await expectAccessible(host.page);

  const guest = await visit(browser, "/online");
  await guest.page.getByRole("region", { name: "Open rooms" }).getByText(name).first().click();
  await guest.expectHeading(`${name} invites you to a game`);
  await expectAccessible(guest.page);
  await guest.press("Play as Black");
  await expect(host.page.getByText(/No clock runs yet.*aborted in [45]:\d\d/)).toBeVisible();
  await host.play("a1a4");
  await expect(host.refusal).toContainText("in the way");
  await alternate([host, guest], "e2e4", "a7a6");
  await guest.press("Ask for a takeback");
  await host.press("Accept");
  await guest.expectPiece("a7", "black pawn");
  await alternate([guest, host], "e7e5", "g1f3");
  await expect(guest.page.getByRole("timer", { name: "Black’s clock" })).toHaveAttribute(
    "data-running",
  );

  const fan = await visit(browser, "/online");
  await fan.page.getByLabel("Room code").fill(link.slice(-6).toLowerCase());
  await fan.press("Join");
  await fan.expectPiece("f3", "white knight");
  await fan.press("First position");
  await fan.expectPiece("g1", "white knight");
  await fan.log.getByRole("button", { name: "e4" }).click();
  await fan.expectPiece("e4", "white pawn");
  await fan.expectPiece("e7", "black pawn");
  await host.press("Offer a draw");
  await expectAccessible(guest.page);
  await guest.press("Decline");
  await expect(host.page.getByText("Black declined your offer of a draw.")).toBeVisible();
  await guest.press("Resign");
  await expectAccessible(guest.page);
  await guest.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(host.page.getByText("Black resigned.", { exact: true })).toBeVisible();
  await expect(host.announcement).toContainText("White wins. Black resigned.");
  await expectAccessible(host.page);
  await host.press("Share");
  await expectAccessible(host.page);
  await host.press("Close");

  await fan.page.goto(link);
  await fan.expectHeading("White wins");
  await fan.log.getByRole("button", { name: /e4/ }).click();
  await fan.expectPiece("e7", "black pawn");
  await fan.page.clock.setFixedTime("2040-01-01T12:00:00Z");
  await fan.press("FEN and PGN");
  const pgn = await fan.page.getByRole("textbox", { name: /PGN/ }).inputValue();
  for (const tag of [`[White "${name}"]`, '[Result "1-0"]', "[Termination "])
    expect(pgn).toContain(tag);
  expect(pgn).toMatch(/\[Date "20(?!40)\d\d\.\d\d\.\d\d"\]/);

  await host.press("Rematch");
  await host.press("Withdraw");
  await host.press("Rematch");
  await guest.press("Accept");
  await alternate([guest, host], "d2d4");
  await host.expectPiece("d4", "white pawn");
  await host.press("Abort the game");
  await guest.expectHeading("Game aborted");
});

test("one's own move shows at once, and outlasts a lost connection", async ({
  table: host,
  browser,
}) => {
  let isCut = false;
  await host.page.routeWebSocket(/\/ws/, (route) => {
    if (isCut) return route.close();
    const server = route.connectToServer();
    return route.onMessage((message) => isCut || server.send(message));
  });
  await host.page.goto("/online");
  const guest = await seatGuest(host, browser);
  isCut = true;
  await host.play("e2e4");
  await host.expectPiece("e4", "white pawn");
  // The line stays open and says nothing.
  await expect(host.page.getByText("Sending your move…")).toBeVisible();
  await expect(
    host.page.getByText(/Connection lost.*Your move may not have arrived/),
  ).toBeVisible();
  await host.press("Abort the game");
  await expect(host.page.getByText("There is no connection")).toBeVisible();
  await guest.expectPiece("e4", null);
  isCut = false;
  await guest.expectPiece("e4", "white pawn");
  await expect(host.page.getByText(/Connection lost|There is no connection/)).toHaveCount(0);
});

test("a Dunsany room and a drawn layout look the same on both sides", async ({
  table: host,
  browser,
}) => {
  await host.page.goto("/online");
  await host.press("Change the game");
  await host.page
    .getByRole("radio", { name: /^Dunsany/ })
    .last()
    .check({ force: true });
  await expectSameBoards([host, await seatGuest(host, browser)], 48);

  const editor = await Editor.opened(host.page);
  await editor.button("Clear").click();
  await editor.dialog.getByLabel("Files").selectOption("6");
  await editor.stamp("White king", "c1");
  await editor.stamp("Black king", "a8");
  await editor.stamp("White archbishop", "f1");
  await editor.stamp("Hole", "d4");
  await editor.use.click();
  await host.press("Play it online");
  const guest = await seatGuest(host, browser);
  await host.play("f1e3");
  await guest.expectPiece("e3", "white archbishop");
  await expectSameBoards([host, guest], 3);
  await guest.square("c1").click();
  await expect(guest.page.locator("[data-reach]")).toHaveCount(5);
});

test("one player chooses, under a rule from a share link that the guest reads first", async ({
  table: host,
  browser,
}) => {
  await proposeRule(host, { ...card("mr-freeze"), id: "cold-snap", name: "Cold <i>Snap</i>" });
  await host.page.getByLabel("Live clock").check();
  const guest = await visit(browser, await create(host));
  await guest.expectHeading("You are invited to a game");
  await expect(guest.page.getByText("Cold <i>Snap</i>")).toBeVisible();
  await expect(guest.page.locator(".narration")).toContainText("picks a file");
  await guest.press("Play as Black");
  await expect(guest.page.getByText(/Waiting for White to choose: \d:\d\d left/)).toBeVisible();
  await expect(guest.prompt).toBeHidden();
  await host.page.reload();
  await host.prompt.getByRole("button", { name: "d", exact: true }).click();
  await expect.poll(() => guest.markerSquares("frozen-square")).toContain("d7");
  await expect(guest.log).toContainText("d-file");
});

test("both players choose", async ({ table: host, browser }) => {
  await proposeRule(host, card("mind-control"));
  const guest = await seatGuest(host, browser);
  await expect(guest.prompt).toContainText(cardName("mind-control"));
  await guest.square("a1").click();
  await expect(guest.prompt).toBeHidden();
  await host.expectPiece("a1", "white rook");
  await host.square("h7").click();
  await host.expectPiece("a1", "black rook");
  await guest.expectPiece("h7", "white pawn");
});

test("answers are secret until both are in", async ({ table: host, browser }) => {
  await proposeRule(host, card("parry"));
  const guest = await seatGuest(host, browser);
  await alternate([host, guest], "e2e4", "d7d5", "e4d5");
  await host.prompt.getByRole("button", { name: /Rock/ }).click();
  await expect(guest.prompt).toContainText("White has");
  await expect(guest.log).not.toContainText(/rock\b(?!, paper)/i);
  await guest.prompt.getByRole("button", { name: /Paper/ }).click();
  await expect(guest.log).toContainText(/rock\b(?!, paper)/i);
  await host.expectPiece("e4", "white pawn");
  await host.expectPiece("d5", "black pawn");
});

test("a seat kept by the first release is listed, and a room that is gone says so", async ({
  table,
}) => {
  const seat = readFileSync("test/fixtures/rooms/seat-v1.json", "utf8");
  await table.page.addInitScript(
    (text) => localStorage.setItem("houserules:seat:ZZZZZZ", text),
    seat,
  );
  await table.page.goto("/online");
  await table.page
    .getByRole("link", { name: /Classic · Draft The server no longer has this room. ZZZZZZ/ })
    .click();
  await expect(table.page.getByText("There is no room with that code.")).toBeVisible();
  await expectAccessible(table.page);
});

test("on a phone, the link to send has room to be read", async ({ page, table }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/online");
  await create(table);
  expect((await page.getByLabel("Send this link").boundingBox())?.width).toBeGreaterThan(150);
});
