import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { type Connection, Store } from "../../src/server/store/store.js";

function append(room: string, seq: number, more: Record<string, unknown> = {}) {
  const { body = `${room} ${seq}`, type = "moved", snapshot = null, documents, ...index } = more;
  return {
    entry: { room, seq, type, body, snapshot },
    index: { phase: "playing", due: null, listing: null, ...index },
    documents,
  };
}

/** What every store must do. `newDatabase` gives a way to connect to an empty one, again and again. */
export function storeSuite(newDatabase: () => Promise<() => Connection>) {
  async function opened() {
    const connect = await newDatabase();
    const open = async () => {
      const store = await Store.open(connect());
      onTestFinished(() => store.close());
      return store;
    };
    return { connect, open, store: await open() };
  }

  test("an entry that was stored is there for the next process, to the letter", async () => {
    const { store, open } = await opened();
    const body = JSON.stringify("'); drop table entries; -- \u0000 ♞ \ud800");
    const documents = [{ hash: "h", body }];
    expect(await store.append(append("A", 0, { body, snapshot: "s", documents }))).toBe(true);
    expect(await store.append(append("B", 0, { documents }))).toBe(true);
    const next = await open();
    expect(await next.load("A")).toEqual([{ seq: 0, body, snapshot: "s" }]);
    expect(await next.document("h")).toBe(body);
    expect(await next.load("missing")).toEqual([]);
  });

  test("of the entries that race for one place, one wins, and the others leave no mark", async () => {
    const { store, open } = await opened();
    const stores = [store, await open(), store];
    const dues = [10, 20, 30];
    const won = [];
    for (const [at, each] of stores.entries()) {
      won.push(each.append(append("A", 0, { body: `by ${at}`, due: dues[at] })));
      // SQLite has one writer a process, so its second connection stands in for a later process.
      if (!store.shared) await Promise.all(won);
    }
    const results = await Promise.all(won);
    const winner = results.indexOf(true);
    expect(results.filter(Boolean)).toHaveLength(1);
    expect(await store.entries("A", {})).toEqual([{ seq: 0, body: `by ${winner}` }]);
    expect([await store.due(dues[winner] - 1), await store.due(dues[winner])]).toEqual([[], ["A"]]);
  });

  test("one commit serves many rooms, and a loser does not spoil it", async () => {
    const { store } = await opened();
    await store.append(append("R0", 0));
    const rooms = [...Array.from({ length: 50 }, (_, at) => `R${at}`), "R1"];
    const won = await Promise.all(rooms.map((room) => store.append(append(room, 0))));
    expect(won).toEqual([false, ...Array(49).fill(true), false]);
    expect(store.written).toEqual({ commits: 2, entries: 50 });
  });

  test("an entry is not refused for sharing a commit with a late one of the same room", async () => {
    const { store } = await opened();
    for (const seq of [0, 1]) await store.append(append("A", seq));
    const won = await Promise.all([1, 2, 2].map((seq) => store.append(append("A", seq))));
    expect([won, await store.heads(["A"])]).toEqual([
      [false, true, false],
      [{ code: "A", head: 2 }],
    ]);
  });

  test("a room loads from its last snapshot, or from the last before a given entry", async () => {
    const { store } = await opened();
    for (let seq = 0; seq < 6; seq++) {
      const type = seq % 2 ? "moved" : "left";
      await store.append(append("A", seq, { type, snapshot: seq % 4 ? null : "s" }));
    }
    const seqs = async (rows) => (await rows).map(({ seq }) => seq);
    expect(await seqs(store.load("A"))).toEqual([4, 5]);
    expect(await seqs(store.load("A", 3))).toEqual([0, 1, 2, 3, 4, 5]);
    expect(await seqs(store.entries("A", { after: 1, upTo: 4, types: ["moved"] }))).toEqual([3]);
    expect(await store.heads(["A", "B"])).toEqual([{ code: "A", head: 5 }]);
  });

  test("deadlines and listings follow the last entry", async () => {
    const { store } = await opened();
    const years = 5 * 365 * 86_400_000;
    await store.append(append("A", 0, { phase: "waiting", due: years, listing: "a" }));
    expect([await store.due(years), await store.listings("waiting", 9)]).toEqual([["A"], ["a"]]);
    await store.append(append("A", 1, { phase: "over" }));
    expect([await store.due(years), await store.listings("waiting", 9)]).toEqual([[], []]);
  });

  test("owners take turns in the listings", async () => {
    const { store } = await opened();
    const rooms = { a1: 9, a2: 8, a3: 7, b1: 2, b2: null, c1: 1 };
    for (const [listing, due] of Object.entries(rooms))
      await store.append(append(listing, 0, { phase: "waiting", listing, due, owner: listing[0] }));
    expect(await store.listings("waiting", 5)).toEqual(["a1", "b1", "c1", "a2", "b2"]);
  });

  test("a removed room takes with it the documents that no other room uses", async () => {
    const { store } = await opened();
    const [own, common, shipped] = ["own", "common", "shipped"].map((hash) => ({
      hash,
      body: hash,
    }));
    const kept = async () =>
      (await store.documents(["own", "common", "shipped"])).map(({ body }) => body).sort();
    await store.append(append("A", 0, { documents: [common, shipped] }));
    await store.append(append("A", 1, { documents: [own] }));
    await store.append(append("B", 0, { documents: [common, { ...shipped, lasting: true }] }));
    expect([await store.remove("A", 0), await store.remove("A", 1)]).toEqual([false, true]);
    expect([await store.entries("A", {}), await kept()]).toEqual([[], ["common", "shipped"]]);
    await store.remove("B", 0);
    expect(await kept()).toEqual(["shipped"]);
    await store.append(append("C", 0, { documents: [own] }));
    expect(await kept()).toEqual(["own", "shipped"]);
  });

  test("an entry for a removed room is refused, and leaves no mark", async () => {
    const { store } = await opened();
    await Promise.all([store.append(append("A", 0)), store.append(append("B", 0))]);
    await store.remove("A", 0);
    const late = append("A", 1, { documents: [{ hash: "h", body: "" }] });
    expect(await Promise.all([store.append(late), store.append(append("B", 1))])).toEqual([
      false,
      true,
    ]);
    expect([await store.entries("A", {}), await store.documents(["h"])]).toEqual([[], []]);
    expect(await store.heads(["A", "B"])).toEqual([{ code: "B", head: 1 }]);
  });

  test("uptime counts the time between beats, but not an outage", async () => {
    const { store } = await opened();
    const beat = async (node: string, longestGap: number, silence = 1e9) => {
      await sleep(10);
      return store.beat({ node, longestGap, silence });
    };
    expect(await beat("a", 1e9)).toEqual({ uptime: 0, alive: ["a"] });
    const { uptime } = await beat("a", 1e9);
    expect(uptime).toBeGreaterThan(0);
    expect((await beat("b", 1)).uptime).toBe(uptime);
    expect((await beat("b", 1e9, 1)).alive).toEqual(["b"]);
    expect(await store.lastSeen("a")).toBe(uptime);
    await store.retire("b");
    expect((await beat("a", 0)).alive).toEqual(["a"]);
  });

  test("a database from a later release is refused", async () => {
    const { connect, open } = await opened();
    const { db } = connect();
    await db
      .insertInto("kysely_migration")
      .values({ name: "9999-later", timestamp: "9999" })
      .execute();
    await db.destroy();
    await expect(open()).rejects.toThrow("newer Houserules");
  });
}
