import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { query } from "../server/harness.js";
import { stubBrowser } from "../web/browser.js";
import { caller, newPlayer, ruleNamed, sharedServer } from "./harness.js";

// Two browsers of one player, each with its own copy of the page's modules, and a real server.

const server = sharedServer();
const realFetch = fetch;
let [laptop, phone, player] = [null, null, null];
let isAnswerLost = false;

async function newDevice(key: string, shared?: object) {
  const storage =
    shared ??
    stubBrowser({
      "houserules:player": { version: 1, id: player.id, key, syncs: true },
    });
  vi.resetModules();
  const page = {
    storage,
    ...(await import("../../src/web/sync/exchange.js")),
    ...(await import("../../src/web/designs/own-rules.js")),
    ...(await import("../../src/web/designs/own-variants.js")),
    ...(await import("../../src/web/designs/use-own-layouts.js")),
    ...(await import("../../src/web/library/seats.js")),
    ...(await import("../../src/web/backup/items.js")),
  };
  return () => {
    vi.stubGlobal("localStorage", storage);
    return page;
  };
}

async function sync(...devices) {
  for (const device of devices) await device().exchange(player.id);
}

const write = (device, key, name, id = key) =>
  device().ruleLibrary.put(key, { rule: ruleNamed(name, { id }) });
const names = (device, start) =>
  device()
    .ruleLibrary.all()
    .map(({ item }) => item.rule.name)
    .filter((name) => name.startsWith(start))
    .sort();

beforeAll(async () => {
  player = await newPlayer(server.address);
  const { code } = await player.must("POST", "/api/me/invitations");
  const { key } = await caller(server.address).must("POST", "/api/devices", { code });
  vi.stubGlobal("fetch", async (path, options) => {
    const response = await realFetch(new URL(path, server.address), options);
    if (isAnswerLost && options.method === "PUT") throw new TypeError("Failed to fetch");
    return response;
  });
  [laptop, phone] = [await newDevice(player.key), await newDevice(key)];
});
afterAll(() => vi.unstubAllGlobals());

test("rules, variants, layouts and seats arrive, and so do their edits and deletions", async () => {
  const layout = { id: "custom-a", name: "Corner", pieces: [] };
  const saved = { key: "custom-a", starred: false, layout, fen: "k7/8/8/8/8/8/8/7K w - - 0 1" };
  write(laptop, "a", "Arrives");
  laptop().variantLibrary.put("v", { name: "Variant", description: "", setup: { draft: true } });
  laptop().changeBrowserLibrary(() => [saved]);
  laptop().keepSeat({ code: "ABCDEF", token: "secret", title: "Chess", isOver: false });
  await sync(laptop, phone);
  expect(phone().variantLibrary.get("v").item.setup).toEqual({ draft: true });
  expect(phone().storedLayouts().entries).toEqual([saved]);
  expect(phone().keptSeat("ABCDEF").token).toBe("secret");
  expect(phone().hasChanges(player.id)).toBe(false);

  write(phone, "a", "Arrives back");
  phone().variantLibrary.remove("v");
  await sync(phone, laptop);
  expect([names(laptop, "Arrives"), laptop().variantLibrary.get("v")]).toEqual([
    ["Arrives back"],
    undefined,
  ]);

  for (const [device, name] of [
    [laptop, "Left"],
    [phone, "Right"],
  ])
    device().changeBrowserLibrary(() => [{ ...saved, layout: { ...layout, name } }]);
  await sync(laptop, phone, laptop);
  const kept = laptop()
    .storedLayouts()
    .entries.map(({ layout }) => layout.name);
  expect(kept.sort()).toEqual(["Left (other device)", "Right"]);
});

test("edits made on two devices keep both copies, on both", async () => {
  write(laptop, "b", "Both");
  await sync(laptop, phone);
  write(laptop, "b", "Both: laptop");
  write(phone, "b", "Both: phone");
  await sync(laptop, phone, laptop, phone);
  for (const device of [laptop, phone]) {
    expect(names(device, "Both")).toEqual(["Both: laptop (other device)", "Both: phone"]);
    const ids = device()
      .finishedRules()
      .map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
  }
});

test.each(["editor", "deleter"])(
  "an edit outlasts a deletion when the %s syncs first",
  async (first) => {
    write(laptop, first, first);
    await sync(laptop, phone);
    write(laptop, first, `${first}, edited`);
    phone().ruleLibrary.remove(first);
    await sync(...(first === "editor" ? [laptop, phone] : [phone, laptop, phone]));
    for (const device of [laptop, phone])
      expect(names(device, first)).toEqual([`${first}, edited`]);
  },
);

test("two rules with one id each stay with their own variant", async () => {
  for (const [device, name] of [
    [laptop, "Clash one"],
    [phone, "Clash two"],
  ]) {
    const key = name.replace(" ", "");
    write(device, key, name, "clash");
    const rules = [ruleNamed(name, { id: "clash" })];
    device().variantLibrary.put(key, { name, description: "", setup: { rules } });
  }
  await sync(laptop, phone, laptop);
  for (const device of [laptop, phone]) {
    for (const key of ["Clashone", "Clashtwo"]) {
      const { name, setup } = device().current(device().variantLibrary.get(key).item);
      expect(setup.rules[0].rule.name).toBe(name);
    }
  }
});

test("an answer that is lost makes no second copy", async () => {
  write(laptop, "c", "Lost");
  isAnswerLost = true;
  await expect(sync(laptop)).rejects.toThrow(/cannot be reached/);
  isAnswerLost = false;
  write(laptop, "c", "Lost and edited");
  await sync(laptop, phone);
  expect(names(phone, "Lost")).toEqual(["Lost and edited"]);
});

test("a tab that slept while another synced deletes nothing", async () => {
  const sleeper = await newDevice(player.key, phone().storage);
  sleeper().ruleLibrary.all();
  write(laptop, "e", "Slept through");
  await sync(laptop, phone, sleeper, laptop);
  expect(names(laptop, "Slept")).toEqual(["Slept through"]);
});

test("two seats in one room each stay on their device", async () => {
  for (const [device, token] of [
    [laptop, "white"],
    [phone, "black"],
  ])
    device().keepSeat({ code: "GHJKMN", token, title: "Chess", isOver: false });
  await sync(laptop, phone, laptop);
  laptop().keepSeat({ ...laptop().keptSeat("GHJKMN"), isOver: true });
  await sync(laptop, phone, laptop);
  expect([laptop, phone].map((device) => device().keptSeat("GHJKMN").token)).toEqual([
    "white",
    "black",
  ]);
});

test("a server that has gone back to a backup gets everything again, and deletes nothing", async () => {
  const before = names(laptop, "");
  await query(server, "delete from player_items");
  await query(server, "update players set items_revision = 0");
  await sync(laptop, phone, laptop);
  for (const device of [laptop, phone]) expect(names(device, "")).toEqual(before);
  expect((await player.get("/api/me/items")).items.map(({ key }) => key)).toContain("rule:b");
});

test("a backup has the key but not the ledger, and a full storage deletes nothing elsewhere", async () => {
  const keys = Object.keys(phone().itemsToBackUp());
  expect([keys.includes("houserules:player"), keys.includes("houserules-sync")]).toEqual([
    true,
    false,
  ]);

  write(laptop, "d", "Does not fit");
  await sync(laptop);
  const { "houserules-sync": ledger } = phone().storage;
  const { setItem } = phone().storage;
  vi.spyOn(Object.getPrototypeOf(phone().storage), "setItem").mockImplementation((key, text) => {
    if (key.endsWith(":d")) throw new DOMException("full", "QuotaExceededError");
    return setItem(key, text);
  });
  await expect(sync(phone)).rejects.toThrow(/storage is full/);
  expect(phone().storage["houserules-sync"]).toBe(ledger);
});
