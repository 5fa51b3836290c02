import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { findMove, moveToText } from "../../src/chess/index.js";
import { stubBrowser } from "./browser.js";

const sample = (name) => readFileSync(`test/fixtures/browser/${name}-v1.json`, "utf8");
const refuse = (name) => () => {
  throw new DOMException("No", name);
};

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

async function pageWith(stored = {}, setItem?) {
  const storage = stubBrowser(stored, setItem);
  vi.resetModules();
  const page = {
    storage,
    ...(await import("../../src/web/library/game-store.js")),
    ...(await import("../../src/web/library/open-game.js")),
    ...(await import("../../src/web/library/chess-games.js")),
    ...(await import("../../src/web/backup/make-backup.js")),
    ...(await import("../../src/web/backup/import-file.js")),
    ...(await import("../../src/web/backup/packed-save.js")),
  };
  const open = (stored, store = page.games) => new page.OpenGame(page.CHESS_GAMES, stored, store);
  return {
    ...page,
    start(setup = {}, store = page.games) {
      const game = open(page.newGame("chess"), store);
      game.host.start({ seed: 1, ...setup });
      return game;
    },
    reopen: async (id, store = page.games) => open((await store.read(id)).value, store),
    /** The moves of each game in the library. */
    async lines(store = page.games) {
      const { value: entries } = await store.list();
      const stored = await Promise.all(entries.map(({ id }) => store.read(id)));
      return stored.map(({ value }) => lineOf(open(value, store))).sort();
    },
  };
}

function play({ host }, ...moves) {
  for (const text of moves) host.play(findMove(host.getSnapshot().match.state, text));
}

function lineOf({ host }) {
  const { history } = host.getSnapshot().match;
  return history.map(({ before, move }) => `${moveToText(before, move)} `).join("");
}

describe("the library of games", () => {
  test("however tabs interleave their moves, each tab's line is kept, with few copies", async () => {
    const page = await pageWith();
    const step = fc.tuple(fc.nat(2), fc.constantFrom("move", "move", "refresh", "list"), fc.nat(9));
    const property = fc.asyncProperty(fc.array(step, { maxLength: 14 }), async (steps) => {
      stubBrowser();
      const stores = [0, 1, 2].map(() => new page.GameStore());
      const { id } = page.start({}, stores[0]).getEntry();
      const tabs = await Promise.all(stores.map((store) => page.reopen(id, store)));
      const played = [];
      for (const [at, action, choice] of steps) {
        const { host } = tabs[at];
        if (action === "refresh") await tabs[at].refresh();
        else if (action === "list") await stores[at].list();
        else
          host.play(host.getSnapshot().match.moves.at(choice) ?? host.getSnapshot().match.moves[0]);
        played.push(lineOf(tabs[at]));
      }
      await Promise.all(stores.map((store) => store.list()));
      const lines = await page.lines(new page.GameStore());
      for (const line of played) expect(lines.some((kept) => kept.startsWith(line))).toBe(true);
      const movers = new Set(steps.filter(([, action]) => action === "move").map(([at]) => at));
      if (movers.size < 2) expect(lines).toHaveLength(1);
      expect(Object.keys(localStorage)).toEqual([]);
    });
    await fc.assert(property, { numRuns: 40, seed: 1 });
  });

  test("an undo is a later version, not a second game", async () => {
    const page = await pageWith();
    const game = page.start();
    play(game, "e4", "e5");
    game.host.undo();
    play(game, "c5");
    expect(await page.lines()).toEqual(["e2e4 c7c5 "]);
  });

  test("while the database refuses, games wait in the journal, and move in when it takes them", async () => {
    const page = await pageWith();
    const put = vi
      .spyOn(IDBObjectStore.prototype, "put")
      .mockImplementation(refuse("QuotaExceededError"));
    const [kept, deleted] = [page.start(), page.start()];
    play(kept, "e4");
    await page.games.remove(deleted.getEntry().id);
    const reloaded = new page.GameStore();
    play(await page.reopen(kept.getEntry().id, reloaded), "e5");
    expect(await page.lines(reloaded)).toEqual(["e2e4 e7e5 "]);
    expect(Object.keys(page.storage)).toHaveLength(1);
    put.mockRestore();
    expect(await page.lines(reloaded)).toEqual(["e2e4 e7e5 "]);
    expect(Object.keys(page.storage)).toEqual([]);
  });

  test("with no room for the journal, the database still has every move", async () => {
    const page = await pageWith({}, refuse("QuotaExceededError"));
    play(page.start(), "e4", "e5");
    await page.games.list();
    expect(await page.lines(new page.GameStore())).toEqual(["e2e4 e7e5 "]);
  });

  test("old saves stay until the database has them, and a later one in the same slot is added", async () => {
    const old = JSON.parse(sample("local-storage"));
    const key = "houserules:autosave:chess960";
    const page = await pageWith({ [key]: old[key] });
    const open = vi.spyOn(indexedDB, "open").mockImplementation(refuse("SecurityError"));
    expect(await page.games.list()).toMatchObject({
      value: [{ id: "chess960" }],
      fault: "blocked",
    });
    expect(page.storage[key]).toBe(old[key]);
    open.mockRestore();
    expect((await page.games.read("chess960")).value.save.originals).toEqual([old[key]]);
    page.storage[key] = old["houserules:autosave:dunsany"];
    expect(await page.lines()).toEqual(["", "f2f3 e7e5 g2g4 d8h4 "]);
  });

  test("a save of a later release is left as it is, and says so", async () => {
    const text = '{"format":"houserules-save","version":99}';
    const page = await pageWith({ "houserules:autosave:classic": text });
    expect((await page.reopen("classic")).getEntry().summary.problem).toContain("newer");
    expect((await page.games.read("classic")).value.save.text).toBe(text);
  });
});

describe("the backup", () => {
  test("version 1 is restored whole, and adds nothing the second time", async () => {
    const page = await pageWith();
    const first = await page.importFile(sample("backup"));
    expect(first.problems).toEqual([]);
    expect(first.added).toEqual({ games: 14, rules: 5, variants: 4, layouts: 3, seats: 1 });
    const game = await page.reopen("pawns-only");
    play(game, "Kd7");
    expect(lineOf(game)).toBe("e4d5 e8d7 ");
    expect((await page.importFile(sample("backup"))).text()).toBe(
      "Nothing new was added. 27 were here already.",
    );
  });

  test("a later state of a game is added beside the one that is here", async () => {
    const page = await pageWith();
    const game = page.start();
    play(game, "e4");
    const earlier = await page.makeBackup();
    play(game, "e5");
    const later = await page.makeBackup();
    const other = await pageWith();
    for (const text of [earlier, later, later, earlier]) await other.importFile(text);
    expect(await other.lines()).toEqual(["e2e4 ", "e2e4 e7e5 "]);
  });

  test("a damaged game is named and costs no other; a damaged file says what is wrong", async () => {
    const page = await pageWith();
    const json = JSON.parse(sample("backup"));
    json.games[1].save = json.games[1].save.replace(/(?<=^.{60})./, (one) =>
      one === "A" ? "B" : "A",
    );
    json.games[2] = null;
    json.items["someone-else"] = "x";
    const { added, problems } = await page.importFile(JSON.stringify(json));
    expect(added.games).toBe(12);
    expect(problems.map(({ path }) => path)).toEqual(["someone-else", "games[1]", "games[2]"]);
    for (const [change, cause] of [
      [{ version: 2 }, "newer"],
      [{ games: 7 }, "its games cannot be read"],
      [{ format: "houserules-record" }, "Open a game record"],
    ])
      expect(
        (await page.importFile(JSON.stringify({ ...json, ...change }))).problems[0].message,
      ).toContain(cause);
  });

  test("with no room, the games that were left out are counted", async () => {
    const page = await pageWith();
    vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(refuse("QuotaExceededError"));
    const { problems } = await page.importFile(sample("backup"));
    expect(problems).toMatchObject([
      { message: expect.stringContaining("full, so 14 games were left out") },
    ]);
  });

  test("any text comes back from packing as it was, and one that swells too far is refused", async () => {
    const { SavePacker, SaveTooLarge, unpackSave } = await pageWith();
    const packer = new SavePacker();
    const rule = '{"id":"é$&","primitives":[]}';
    for (const text of [
      "",
      '\uFEFF{"cut',
      `[${rule},${rule}]`,
      `[{"$rule":0},${rule},{"$rule":9}]`,
    ])
      expect(await unpackSave(await packer.pack(text), packer.rules)).toBe(text);
    const swelling = await packer.pack(`[${Array(100).fill(rule)}]`);
    await expect(unpackSave(swelling, ["x".repeat(1 << 20)])).rejects.toThrow(SaveTooLarge);
  });
});
