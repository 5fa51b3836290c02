import type { Page, WebSocketRoute } from "@playwright/test";
import {
  alternate,
  card,
  closeVisitors,
  create,
  proposeRule,
  seatGuest,
  visit,
} from "./online-room.js";
import { expect, expectAccessible, test } from "./table.js";

test.afterEach(closeVisitors);

const deadlines = (page: Page) => page.getByRole("list", { name: "Deadlines" });

/** Sets fields of the request that creates the room. */
function createWith(page: Page, fields: object) {
  return page.routeWebSocket(/\/ws/, (route) => {
    const server = route.connectToServer();
    route.onMessage((frame) => {
      const message = JSON.parse(String(frame));
      server.send(JSON.stringify({ ...message, ...(message.kind === "room.create" && fields) }));
    });
  });
}

test("the invitation states the form's deadlines, and each rule as it is set", async ({
  table: host,
  page,
  browser,
}) => {
  await createWith(page, {
    draft: false,
    rules: [{ rule: "pacman-style", plies: 40, filter: { color: "white" } }],
  });
  await page.goto("/online");
  await expect(page.getByRole("radio", { name: "No limit" })).toBeChecked();
  await expect(deadlines(page)).toContainText("Nobody loses on time.");
  await page.getByLabel("Live clock").check();
  await expect(deadlines(page)).toContainText("not made in 60 seconds");
  await page.getByLabel("Days per move").check();
  await page.getByLabel("Time for each move").selectOption("14 days");
  await expect(deadlines(page)).toContainText("14 days for each move");
  const stated = await deadlines(page).innerText();

  const guest = await visit(browser, await create(host));
  await expect(deadlines(guest.page)).toHaveText(stated, { useInnerText: true });
  await expect(guest.page.locator(".room-rules")).toContainText(/White only.*40 moves/);
  await host.press("Close the room");
  await guest.expectHeading("The host has closed this room");
  await host.expectHeading("You have closed this room");
});

test("your rooms say whose turn it is and how games ended, and find a rematch", async ({
  table: host,
  page,
  browser,
}) => {
  await createWith(page, { draft: false });
  await page.addInitScript(() => {
    const shown = [];
    document.hasFocus = () => false;
    class Notification {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor(title, { body }) {
        shown.push(`${title}: ${body}`);
      }
    }
    Object.assign(window, { shown, Notification });
  });
  const shown = () => page.evaluate("shown");
  const lines = page.getByRole("region", { name: "Your rooms" }).getByRole("listitem");
  const refresh = () => page.evaluate(() => dispatchEvent(new Event("focus")));

  await page.goto("/online");
  await page.getByLabel("Days per move").check();
  const bo = await visit(browser, await create(host));
  await bo.page.getByLabel("Your name").fill("Bo");
  await bo.press("Play as Black");
  await alternate([host, bo], "e2e4", "e7e5");
  await expect(page).toHaveTitle(/^Your turn/);
  expect(await shown()).toEqual([]);
  await alternate([host], "g1f3");
  await expect(bo.page).toHaveTitle(/^Your turn/);

  await page.goto("/online");
  await create(host);
  await page.getByLabel("Notify me").check();
  await page.goto("/online");
  await expect(lines).toHaveText([
    /Waiting for an opponent/,
    /Against Bo Their turn · (2 d 23 h|3 days) left/,
  ]);
  await alternate([bo], "b8c6");
  await expect(bo.page).not.toHaveTitle(/Your turn/);
  await refresh();
  await expect(lines).toHaveText([
    /Against Bo Your turn · .* 3 days per move/,
    /Waiting for an opponent/,
  ]);
  await expect(page).toHaveTitle(/^\(1\) Your turn/);
  expect(await shown()).toEqual(["Your move: Against Bo · Classic"]);
  await expectAccessible(page);

  await lines.first().click();
  await alternate([host, bo], "f1b5", "a7a6");
  await expect.poll(shown).toHaveLength(2);
  await host.press("Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await host.press("Rematch");
  await expect(page.getByText("You have offered a rematch.")).toBeVisible();
  await page.goto("/online");
  await bo.press("Accept");
  await alternate([bo], "d2d4");
  await expect(bo.page).not.toHaveTitle(/Your turn/);
  await refresh();
  await expect(lines).toHaveText([
    /Against Bo Your turn/,
    /Waiting/,
    /Against Bo You lost\. White resigned\./,
  ]);
  await lines.first().click();
  await host.expectPiece("d4", "white pawn");
  await expect(page.getByText("Black (you)")).toBeVisible();
});

test("a premove is played, refused with its reason, or cancelled", async ({
  table: host,
  page,
  browser,
}) => {
  await createWith(page, { draft: false });
  await page.goto("/online");
  const guest = await seatGuest(host, browser);
  await guest.play("d7d5");
  await expect(guest.page.locator("[data-premove]")).toHaveCount(2);
  await expectAccessible(guest.page);
  await alternate([host], "e2e4");
  await host.expectPiece("d5", "black pawn");

  await guest.play("e7e6");
  await guest.press("Cancel");
  await alternate([host], "e4d5");
  await expect(guest.page).toHaveTitle(/Your turn/);
  await guest.expectPiece("e7", "black pawn");

  // A recapture names a square that the player's own piece still holds.
  await host.square("d1").dragTo(host.square("d5"));
  await alternate([guest], "d8d5");
  await expect(host.refusal).toContainText("Your premove was not played. Something is in the way.");
  await alternate([host], "b1c3");
  await expect(page).not.toHaveTitle(/Your turn/);
  await page.getByLabel("Type a move").fill("Nxd5");
  await page.keyboard.press("Enter");
  await alternate([guest], "a7a6");
  await guest.expectPiece("d5", "white knight");
});

test("players and spectators each have a chat, and a player can mute", async ({
  table: host,
  page,
  browser,
}) => {
  await page.goto("/online");
  const guest = await seatGuest(host, browser);
  const fan = await visit(browser, page.url());
  const said = ({ page }) => page.getByRole("log", { name: "Messages" }).getByRole("paragraph");
  async function say({ page }, text: string) {
    await page.getByRole("textbox", { name: "Message" }).fill(text);
    await page.keyboard.press("Enter");
    await expect(said({ page }).last()).toContainText(text);
  }

  await fan.press("Chat");
  await say(fan, "Play e4!");
  await host.press("Chat");
  await say(host, "<b>Good luck</b>");
  await guest.press("Chat, 1 unread");
  await expect(said(guest)).toHaveText(["White <b>Good luck</b>"]);
  await expectAccessible(guest.page);
  await guest.press("Mute");
  await expect(said(guest)).toHaveText(["Your opponent is muted."]);
  await say(host, "Unheard");
  await guest.page.reload();
  await guest.press("Chat");
  await guest.press("Unmute");
  await say(guest, "Thanks");
  await expect(said(guest)).toHaveText(["White <b>Good luck</b>", "Black Thanks"]);
  await expect(said(fan)).toHaveText(["Spectator Play e4!"]);

  // Cards that are offered in mid-sentence must not take the keyboard.
  const field = page.getByRole("textbox", { name: "Message" });
  await alternate([host], "e2e4");
  await field.focus();
  await alternate([guest], "e7e5");
  await expect(host.prompt).toBeVisible();
  await expect(field).toBeFocused();
});

test("the log says when the server chose for a player, during the game and after it", async ({
  table: host,
  page,
  browser,
}) => {
  await createWith(page, { choiceTimeout: { mode: "timeout-with-default", seconds: 5 } });
  await proposeRule(host, card("mr-freeze"));
  const guest = await seatGuest(host, browser);
  await expect(guest.log).toContainText("White did not choose in time, so the server chose.");
  await host.press("Abort the game");
  await expect(guest.page.getByRole("button", { name: "FEN and PGN" })).toBeVisible();
  await expect(guest.log).toContainText("White did not choose in time");
});

test("a clock stands still in an outage", async ({ table: host, page, browser }) => {
  let line: WebSocketRoute;
  await page.routeWebSocket(/\/ws/, (route) => {
    line = route;
    route.connectToServer();
  });
  await page.clock.install();
  await page.goto("/online");
  await page.getByLabel("Live clock").check();
  const guest = await seatGuest(host, browser);
  await alternate([host, guest], "e2e4", "e7e5");
  const clock = page.getByRole("timer", { name: "White’s clock" });
  await expect(clock).toHaveAttribute("data-running");
  line.send(JSON.stringify({ kind: "warning", code: "OUTAGE", message: "" }));
  await expect(page.getByText("No clock runs until it can.")).toBeVisible();
  const shown = await clock.innerText();
  await page.clock.runFor(5000);
  await expect(clock).toHaveText(shown);
});
