import { describe, expect, test, vi } from "vitest";
import { lightsOut } from "../../src/games/lights-out/index.js";
import { pig } from "../../src/games/pig/index.js";
import { createHost, stateAt } from "../../src/kit/index.js";
import { HOLD, lose, open, press, ROLL, started } from "./hosting.js";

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
    expect(host.match()).toMatchObject({ canUndo: false, undosLeft: 0 });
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
    expect(host.getSnapshot().change).toBe("other");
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
