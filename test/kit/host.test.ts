import { describe, expect, test, vi } from "vitest";
import { lightsOut } from "../../src/games/lights-out/index.js";
import { pig } from "../../src/games/pig/index.js";
import {
  createHost,
  type Game,
  type HostStorage,
  memoryStorage,
  stateAt,
} from "../../src/kit/index.js";

const KEY = "houserules.pig";
const ROLL = { type: "roll" };
const HOLD = { type: "hold" };
const press = (cell: number) => ({ type: "press", cell });

function open(game: Game, storage: HostStorage = memoryStorage()) {
  const host = createHost(game, { storage });
  const match = () => {
    const current = host.getSnapshot().match;
    if (!current) throw new Error("No game is open.");
    return current;
  };
  return { ...host, storage, match, notices: () => host.getSnapshot().notices };
}

function started(game: Game, moves: unknown[] = [], storage?: HostStorage) {
  const host = open(game, storage);
  host.start({ seed: 1, difficulty: 0 }, moves);
  return host;
}

function lose(host: ReturnType<typeof open>) {
  while (host.match().moves.length > 0) host.play(host.match().moves[0]);
}

describe("playing", () => {
  test("there is nothing to do before a game is started", () => {
    const host = createHost(lightsOut);
    expect(host.getSnapshot()).toEqual({ match: null, change: "opened", notices: [] });
    expect([host.undo(), host.hint(), host.continueRun()]).toEqual([false, null, false]);
    expect(() => host.play({ type: "press", cell: 0 })).toThrow("No game has been started");
  });

  test("a move makes a new snapshot, leaves the old one alone and tells subscribers", () => {
    const host = started(pig);
    const before = host.getSnapshot();
    const listener = vi.fn();
    const unsubscribe = host.subscribe(listener);
    const step = host.play(ROLL);
    expect(before).toMatchObject({ change: "started", match: { history: [] } });
    expect(host.getSnapshot()).toMatchObject({ change: "moved", match: { history: [step] } });
    expect(host.getSnapshot()).toBe(host.getSnapshot());
    expect(step.events).toEqual([{ type: "die-rolled", face: 6, pot: 6 }]);
    unsubscribe();
    host.play(HOLD);
    expect(listener).toHaveBeenCalledTimes(1);
  });

  test("a refused move or start changes nothing", () => {
    const host = started(pig);
    const before = host.getSnapshot();
    expect(() => host.play(HOLD)).toThrow(RangeError);
    expect(() => host.start({ seed: 2 }, [HOLD])).toThrow(RangeError);
    expect(host.getSnapshot()).toBe(before);
  });

  test("every earlier state can be looked at", () => {
    const match = started(pig, [ROLL, HOLD]).match();
    const states = [-1, 0, 1, 2, 3].map((count) => stateAt(match, count));
    expect(states).toMatchObject([
      { pot: 0, banked: 0 },
      { pot: 0, banked: 0 },
      { pot: 6 },
      { banked: 6 },
      { banked: 6 },
    ]);
  });

  test("the setup is kept as the game resolves it", () => {
    const host = started({ ...pig, resolveSetup: (setup) => ({ ...setup, rng: "mulberry32" }) });
    expect(host.match().setup).toEqual({ seed: 1, difficulty: 0, rng: "mulberry32" });
  });
});

describe("policies", () => {
  test("a game without undo or hints has none", () => {
    const host = started(pig, [ROLL]);
    expect(host.match()).toMatchObject({
      canUndo: false,
      canHint: false,
      canContinue: false,
      undosLeft: 0,
    });
    expect([host.undo(), host.hint(), host.continueRun()]).toEqual([false, null, false]);
  });

  test("an undo does not re-roll, and counts against its limit across a reload", () => {
    const game = { ...pig, undo: { limit: 1 } };
    const host = started(game, [ROLL]);
    const first = host.play(ROLL);
    expect(host.match()).toMatchObject({ canUndo: true, undosLeft: 1 });
    expect(host.undo()).toBe(true);
    expect(host.getSnapshot().change).toBe("undone");
    expect(host.play(ROLL)).toEqual(first);
    expect(open(game, host.storage).undo()).toBe(false);
  });

  test("joined moves are taken back together, but never past the start", () => {
    const undo = { limit: null, joinsPrevious: (move: { cell: number }) => move.cell === 8 };
    const host = started({ ...lightsOut, undo }, [8, 1, 8, 8].map(press));
    host.undo();
    expect(host.match().history).toHaveLength(1);
    expect([host.undo(), host.undo()]).toEqual([true, false]);
    expect(host.match()).toMatchObject({ state: host.match().origin, undosLeft: null });
  });

  test("asking twice costs one hint, and hints run out", () => {
    const host = started(lightsOut);
    expect(host.hint()).toEqual(host.hint());
    expect(host.match()).toMatchObject({ hintsLeft: 2, canHint: false });
    for (const left of [1, 0]) {
      host.play(press(8));
      expect(host.match().hint).toBeNull();
      expect(host.hint()).toBe(host.match().hint);
      expect(host.match().hintsLeft).toBe(left);
    }
    host.undo();
    expect(open(lightsOut, host.storage).hint()).toBeNull();
  });

  test("a hint that cannot be given costs nothing", () => {
    const host = started({ ...lightsOut, hints: { limit: 1, suggest: () => null } });
    expect(host.hint()).toBeNull();
    expect(host.match().hintsLeft).toBe(1);
  });

  test("a lost game continues once, cannot be undone past that, and resumes whole", () => {
    const host = started(lightsOut);
    lose(host);
    expect(host.match()).toMatchObject({ canContinue: true, canHint: false });
    expect(host.continueRun()).toBe(true);
    expect(host.getSnapshot()).toMatchObject({ change: "continued", match: { canUndo: false } });
    lose(host);
    expect(host.continueRun()).toBe(false);
    expect(open(lightsOut, host.storage).match()).toEqual(host.match());
  });
});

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
    [{ moves: [ROLL] }],
    [{ moves: "junk" }],
    [{ origin: 5 }],
    [{ continuedAt: [1] }],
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
    [{ format: "other" }, "host.save-damaged"],
    [{ game: "lights-out" }, "host.save-damaged"],
    [{ version: 0 }, "host.save-damaged"],
    [{ stateVersion: "1" }, "host.save-damaged"],
    [{ stateVersion: 0 }, "host.save-damaged"],
    [{ state: {} }, "host.save-damaged"],
    [{ setup: 1 }, "host.save-damaged"],
    [{ continuedAt: ["x"] }, "host.save-damaged"],
    [{ undosUsed: -1 }, "host.save-damaged"],
    [{ hintsUsed: null }, "host.save-damaged"],
    [{ version: 2 }, "host.save-too-new"],
    [{ stateVersion: 2 }, "host.save-too-new"],
  ])("a save with %j is set aside", (change, key) => {
    const { storage, text } = edited(change);
    const host = open(pig, storage);
    expect(host.getSnapshot().match).toBeNull();
    expect(host.notices()).toEqual([{ key, keptAs: `${KEY}.set-aside-1` }]);
    expect([storage.getItem(KEY), storage.getItem(`${KEY}.set-aside-1`)]).toEqual([null, text]);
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
    expect(host.notices()).toEqual([{ key: "host.save-damaged" }, { key: "host.storage-full" }]);
    expect(real.getItem(KEY)).toBe("{");
    storage.isBroken = false;
    host.play(ROLL);
    expect(real.getItem(`${KEY}.set-aside-1`)).toBe("{");
  });
});
