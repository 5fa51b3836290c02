import { describe, expect, test, vi } from "vitest";
import { lightsOut } from "../../src/games/lights-out/index.js";
import { pig } from "../../src/games/pig/index.js";
import { memoryStorage } from "../../src/kit/index.js";
import { HOLD, KEY, lose, open, press, ROLL, started } from "./hosting.js";

describe("saves", () => {
  const edited = (change: object) => {
    const { storage } = started(pig, [ROLL, HOLD]);
    const text = JSON.stringify({ ...JSON.parse(storage.getItem(KEY) ?? ""), ...change });
    storage.setItem(KEY, text);
    return { storage, text };
  };

  test("a game resumes with its history, and another tab's move is picked up", () => {
    const first = started(pig, [ROLL, HOLD]);
    const second = open(pig, first.storage);
    expect(second.getSnapshot()).toEqual({ ...first.getSnapshot(), change: "opened" });
    first.play(ROLL);
    second.reload();
    expect(second.match().history).toHaveLength(3);
    first.clear();
    expect(open(pig, first.storage).getSnapshot().match).toBeNull();
  });

  test.each([
    [{ moves: [HOLD] }],
    [{ moves: "junk" }],
    [{ history: [7, 7] }],
    [{ version: 1, moves: [HOLD] }],
    [{ version: 1, moves: [ROLL] }],
    [{ version: 1, moves: "junk" }],
    [{ version: 1, origin: 5 }],
    [{ version: 1, continuedAt: [1] }],
  ])("with %j the stored state still resumes", (change) => {
    const { storage, text } = edited(change);
    const host = open(pig, storage);
    expect(host.match()).toMatchObject({ state: { banked: 6 }, history: [], fromStart: false });
    expect(host.notices()).toEqual([{ key: "host.history-lost", keptAs: `${KEY}.set-aside-1` }]);
    expect(storage.getItem(`${KEY}.set-aside-1`)).toBe(text);
    host.play(ROLL);
    expect(open(pig, storage).getSnapshot()).toEqual({
      match: host.match(),
      change: "opened",
      notices: [],
    });
  });

  test.each([
    [{ format: "other" }, "It is not a Houserules save."],
    [{ game: "lights-out" }, "It is a save of another game."],
    [{ version: 0 }, "Its version is missing."],
    [{ stateVersion: "1" }, "The version of its position is missing."],
    [{ stateVersion: 0 }, "Its position cannot be read."],
    [{ state: {} }, "Its position cannot be read."],
    [{ setup: 1 }, "Its setup cannot be read."],
    [{ continuedAt: ["x"] }, "Its list of continues cannot be read."],
    [{ undosUsed: -1 }, "Its count of undos or hints cannot be read."],
    [{ hintsUsed: null }, "Its count of undos or hints cannot be read."],
    [{ version: 3 }, undefined],
    [{ stateVersion: 2 }, undefined],
  ])("a save with %j is set aside", (change, reason) => {
    const { storage, text } = edited(change);
    const host = open(pig, storage);
    const key = reason ? "host.save-damaged" : "host.save-too-new";
    expect(host.getSnapshot().match).toBeNull();
    expect(host.notices()).toEqual([{ key, reason, keptAs: `${KEY}.set-aside-1` }]);
    expect([storage.getItem(KEY), storage.getItem(`${KEY}.set-aside-1`)]).toEqual([null, text]);
  });

  test("a history is shown as it was stored, whatever the rules would do now", () => {
    const first = started(pig, [ROLL, HOLD, ROLL]);
    const applyMove = () => JSON.parse("{");
    const host = open({ ...pig, applyMove }, first.storage);
    expect([host.notices(), host.match().history]).toEqual([[], first.match().history]);
  });

  test("damage in the history loses only the moves before it", () => {
    const first = started(pig, [ROLL, HOLD, ROLL]);
    const save = JSON.parse(first.storage.getItem(KEY));
    save.history[0].undo = [{ op: "add", path: "/nowhere/at/all", value: 1 }];
    first.storage.setItem(KEY, JSON.stringify(save));
    const host = open(pig, first.storage);
    expect(host.notices()).toMatchObject([{ key: "host.history-lost" }]);
    expect(host.match().history).toEqual(first.match().history.slice(1));
  });

  test("a second damaged save replaces neither the first nor another game's save", () => {
    const { storage } = started(lightsOut, [press(0)]);
    for (const text of ["{", "null", "{"]) {
      storage.setItem(KEY, text);
      open(pig, storage);
    }
    const copies = [1, 2, 3].map((copy) => storage.getItem(`${KEY}.set-aside-${copy}`));
    expect(copies).toEqual(["{", "null", null]);
    expect(open(lightsOut, storage).match().history).toHaveLength(1);
  });

  test("notes are saved with the game, and outlive a lost history", () => {
    const host = open(pig);
    host.start({ seed: 1 }, [ROLL], { seat: 1 });
    expect(open(pig, host.storage).match().notes).toEqual({ seat: 1 });
    host.annotate({ seat: 2 });
    expect(host.getSnapshot().change).toBe("other");
    expect(open(pig, host.storage).match().notes).toEqual({ seat: 2 });
    const { storage } = edited({ moves: [], notes: { seat: 3 } });
    expect(open(pig, storage).match().notes).toEqual({ seat: 3 });
  });

  test("annotating with no game open leaves another tab's save alone", () => {
    const idle = open(pig);
    started(pig, [ROLL], idle.storage);
    idle.annotate({ seat: 1 });
    expect(open(pig, idle.storage).match().history).toHaveLength(1);
  });

  test("a continue stays spent when the history is lost", () => {
    const { storage } = edited({ continuedAt: [1] });
    lose(open(pig, storage));
    const host = open(pig, storage);
    expect(host.match()).toMatchObject({ outcome: { kind: "lost" }, canContinue: false });
    expect(host.notices()).toEqual([]);
  });

  test("a state that the rules cannot go on from is set aside", () => {
    const { storage } = edited({ moves: [] });
    const listMoves = () => JSON.parse("{");
    expect(open({ ...pig, listMoves }, storage).notices()).toMatchObject([
      { key: "host.save-damaged" },
    ]);
  });

  test("an older state is migrated and keeps its history", () => {
    const { storage } = started(pig, [ROLL, HOLD]);
    const migrateState = vi.fn((json: unknown) => pig.parseState(json));
    const next = { ...pig, stateVersion: 2, migrateState };
    const host = open(next, storage);
    expect(migrateState).toHaveBeenCalledWith(expect.objectContaining({ banked: 6 }), 1);
    expect(host.match().history).toHaveLength(2);
    expect(host.notices()).toMatchObject([{ key: "host.save-migrated" }]);
    expect(open(next, storage).notices()).toEqual([]);
  });
});

describe("failing storage", () => {
  function faulty(error: unknown) {
    const real = memoryStorage();
    const storage = {
      ...real,
      isBroken: true,
      setItem(key: string, value: string) {
        if (storage.isBroken) throw error;
        real.setItem(key, value);
      },
    };
    return { real, storage };
  }

  test.each([
    [new DOMException("", "QuotaExceededError"), "host.storage-full"],
    [{ code: "ENOSPC" }, "host.storage-full"],
    [{ code: "EDQUOT" }, "host.storage-full"],
    [new DOMException("", "SecurityError"), "host.storage-blocked"],
    [null, "host.storage-blocked"],
  ] as const)("play goes on, and the notice lasts as long as the fault (%#)", (error, key) => {
    const { storage } = faulty(error);
    const host = started(pig, [], storage);
    host.play(ROLL);
    expect(host.notices()).toEqual([{ key }]);
    storage.isBroken = false;
    host.play(HOLD);
    expect(host.notices()).toEqual([]);
    expect(open(pig, storage).match().history).toHaveLength(2);
  });

  test("a dismissed notice does not come back at every move", () => {
    const host = started(pig, [], faulty(null).storage);
    const listener = vi.fn();
    host.subscribe(listener);
    host.dismiss("host.storage-blocked");
    expect([host.notices(), listener.mock.calls.length]).toEqual([[], 1]);
    host.play(ROLL);
    expect(host.notices()).toEqual([]);
  });

  test("a damaged save that cannot be copied yet is not written over", () => {
    const { real, storage } = faulty({ code: "ENOSPC" });
    real.setItem(KEY, "{");
    const host = started(pig, [], storage);
    expect(host.notices()).toEqual([
      { key: "host.save-damaged", reason: "It is cut off or garbled." },
      { key: "host.storage-full" },
    ]);
    expect(real.getItem(KEY)).toBe("{");
    storage.isBroken = false;
    host.play(ROLL);
    expect(real.getItem(`${KEY}.set-aside-1`)).toBe("{");
  });
});
