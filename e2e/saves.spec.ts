import { readFileSync } from "node:fs";
import { downloaded, FIRST_RELEASE, importFile, store, storedGames, tiles } from "./library.js";
import { cardName, expect, expectAccessible, jsonFile, Table, test } from "./table.js";

const OLD_KEY = "houserules:autosave:classic";
const FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"];

test("a damaged save says what is wrong, stays as it is, and costs no other game", async ({
  page,
  table,
}) => {
  const damaged = FIRST_RELEASE[OLD_KEY].slice(0, 200);
  await store(page, { [OLD_KEY]: damaged });
  await page.goto("/play/classic");
  await expect(page.getByRole("alert")).toContainText("damaged. It is cut off or garbled.");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await table.press("Plain chess");
  await table.play("d2d4");
  await page.goto("/library");
  await expect(tiles(page)).toHaveText([/Black to move/, /cut off or garbled/]);
  await tiles(page).last().click();
  expect(await downloaded(page, "Download the save")).toBe(damaged);
});

test("an autosave of the first release still opens, in mid-choice", async ({ page, table }) => {
  await store(page, { [OLD_KEY]: readFileSync("test/fixtures/autosave-v1.json", "utf8") });
  await page.goto("/play/classic");
  await expect(table.prompt).toContainText("White has answered in secret.");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await table.press("Black is ready");
  await table.press("Rock");
  await table.expectPiece("d5", "white pawn");
});

test("a finished game outlives the next, and is found, renamed and deleted", async ({
  page,
  table,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Reflect.set(window, "askedToPersist", true);
  });
  await table.open();
  expect(await page.evaluate("window.askedToPersist")).toBe(true);
  const address = page.url();
  await table.play(...FOOLS_MATE);
  await expect(page.getByText("Safari does after seven days away").first()).toBeVisible();
  await page.getByRole("link", { name: "New game" }).click();
  await table.press("Plain chess");
  await table.play("e2e4");
  // The first release's address for a layout leads to its latest game.
  await page.goto("/play/classic");
  await table.expectPiece("e4", "white pawn");
  await page.goto(address);
  await table.expectHeading("Black wins");

  await page.goto("/library");
  await expect(tiles(page)).toHaveText([/Two at one screen.*Move 1 · Black to move/, /Checkmate/]);
  await expectAccessible(page);
  await page.getByRole("searchbox").fill(`black WINS ${new Date().getFullYear()}`);
  await expect(tiles(page)).toHaveCount(1);
  await table.press("Rename this game: Classic");
  await page.getByLabel("Name", { exact: true }).fill("<b>Zoë’s</b> {lesson}");
  await page.keyboard.press("Enter");
  await page.getByRole("searchbox").fill("zoe");
  await table.press("Delete this game: <b>Zoë’s</b> {lesson}");
  await table.press("Delete");
  await expect(tiles(page)).toHaveCount(0);
  await page.goto(address);
  await expect(page.getByRole("alert")).toContainText("No game is saved at that address");
  await expect(tiles(page)).toHaveText([/Black to move/]);
});

test("a second tab follows the first, and its own new game replaces nothing", async ({
  page,
  table,
  context,
}) => {
  await table.open();
  const other = new Table(await context.newPage());
  await other.page.goto(page.url());
  await expect(other.board).toBeVisible();
  await table.play("e2e4");
  await other.expectPiece("e4", "white pawn");
  await other.play("e7e5");
  await table.expectPiece("e5", "black pawn");
  await other.open();
  await other.play("d2d4");
  await page.reload();
  await table.expectPiece("e5", "black pawn");
  await table.expectPiece("d2", "white pawn");
});

test("two tabs that move before hearing of each other keep both lines", async ({
  page,
  table,
  context,
}) => {
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => undefined;
  });
  await table.open();
  const other = new Table(await context.newPage());
  await other.page.goto(page.url());
  await expect(other.board).toBeVisible();
  await table.play("e2e4");
  await expect
    .poll(async () => (await storedGames(page, "entries"))[0].summary.status)
    .toMatch(/Black/);
  await other.play("d2d4");
  await expect(other.page.getByRole("alert")).toContainText("Both are kept");
  await expect(other.page).not.toHaveURL(page.url());
  await other.play("d7d5");
  for (const tab of [page, other.page]) await tab.reload();
  await table.expectPiece("e4", "white pawn");
  await table.expectPiece("d2", "white pawn");
  await other.expectPiece("d5", "black pawn");
  expect(await storedGames(page, "entries")).toHaveLength(2);
});

test("a move is kept though its tab closes before the database has it", async ({
  table: reopened,
  context,
}) => {
  const closing = new Table(await context.newPage());
  await closing.open();
  await closing.play("e2e4");
  // A transaction that never ends holds back every later one, until the tab closes.
  await closing.page.evaluate(async () => {
    const opening = indexedDB.open("houserules");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const saves = opening.result.transaction("saves", "readwrite").objectStore("saves");
    const spin = () => saves.count().addEventListener("success", spin);
    spin();
  });
  await closing.play("e7e5", "g1f3");
  const address = closing.page.url();
  await closing.page.close();
  await reopened.page.goto(address);
  await reopened.expectPiece("f3", "white knight");
  expect(await storedGames(reopened.page, "entries")).toHaveLength(1);
  expect(await reopened.page.evaluate(() => localStorage.length)).toBe(0);
});

test("with storage blocked, the player is told, and the backup has the game", async ({
  page,
  table,
  context,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await table.open();
  await table.play("e2e4");
  await expect(page.getByRole("alert")).toContainText("does not let the page save");
  const backup = await downloaded(page, "Download a backup");

  const elsewhere = new Table(await context.newPage());
  await importFile(elsewhere.page, backup, "Added 1 game.");
  await tiles(elsewhere.page).click();
  await elsewhere.expectPiece("e4", "white pawn");
});

test("with storage full, the player is told, and nothing is lost once there is room", async ({
  page,
  table,
}) => {
  await table.open();
  await table.play("e2e4");
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await table.play("e7e5");
  const alert = page.getByRole("alert");
  await expect(alert).toContainText("storage is full");
  await expect(alert.getByRole("button", { name: "Download a backup" })).toBeVisible();
  await page.reload();
  await table.expectPiece("e4", "white pawn");
  await table.expectPiece("e5", "black pawn");
});

test("a record has its players, dates and ending, and a bot's reopens with the bot", async ({
  page,
  table,
}) => {
  const open = async (record: unknown) => {
    await page.goto("/");
    await page.getByLabel("Open a game record").setInputFiles(jsonFile("game.json", record));
  };
  const record = async () => JSON.parse(await downloaded(page, "Download the record"));
  await table.open();
  await table.play(...FOOLS_MATE);
  const mate = await record();
  expect(mate.ending).toEqual({ result: "0-1", reasonKey: "chess.win.checkmate" });
  expect(Date.parse(mate.endedAt)).toBeGreaterThan(Date.parse(mate.startedAt));

  await store(page, { "houserules:name": "Zoë" });
  await table.open({ bot: "0", side: "black" });
  await expect(table.log.locator(".log-move")).toHaveCount(1);
  const unfinished = await record();
  expect(unfinished).toMatchObject({
    bot: { color: "white", difficulty: 0 },
    players: { white: "Bot · Beginner", black: "Zoë" },
  });
  expect(unfinished.endedAt).toBeUndefined();
  await open(unfinished);
  await table.play("g8f6");
  await expect(table.log.locator(".log-move")).toHaveCount(3);

  const details = {
    players: { white: "Ann", black: "Bo" },
    startedAt: "2021-03-04T12:00:00.000Z",
    endedAt: "2021-03-04T12:30:00.000Z",
    ending: { result: "1-0", reasonKey: "room.win.resignation" },
  };
  await open({ ...unfinished, bot: undefined, ...details });
  await table.expectHeading("White wins");
  await page.reload();
  await expect(page.getByText("Black resigned.").first()).toBeVisible();
  expect(await record()).toMatchObject(details);
  await table.press("FEN and PGN");
  const pgn = await page.getByLabel("PGN of the game").inputValue();
  for (const tag of ['Date "2021.03.04"', 'White "Ann"', 'Result "1-0"'])
    expect(pgn).toContain(tag);
  await page.goto("/library");
  await expect(tiles(page).first()).toHaveText(/Ann – Bo.*White wins · Black resigned.*2021/);
});

test("a record is downloaded and opened; a damaged one opens as far as it can", async ({
  page,
  table,
}) => {
  await table.open({ draft: "ice-physics" });
  await table.play("e2e4", "e7e5");
  await table.prompt.getByRole("button").click();
  await table.play("g1f3", "b8c6");
  const downloading = page.waitForEvent("download");
  await table.press("Download the record");
  const text = readFileSync(await (await downloading).path(), "utf8");

  const open = async (content: unknown) => {
    await page.goto("/");
    await page.getByLabel("Open a game record").setInputFiles(jsonFile("game.json", content));
  };
  await open(text);
  await table.expectPiece("c6", "black knight");
  await expect(table.log).toContainText(`White plays ${cardName("ice-physics")}`);
  await table.press("First position");
  await expect(table.rules).not.toContainText(cardName("ice-physics"));

  await open(text.replaceAll("c6", "b5"));
  await expect(page.getByRole("alert")).toContainText(/move 5/i);
  await table.expectPiece("f3", "white knight");
  await table.expectPiece("b8", "black knight");

  await open({ hello: "world" });
  await expect(page.getByRole("alert")).toContainText("not a Houserules game record");
});
