import { describe, expect, test } from "vitest";
import { readRecord, writePgn } from "../../src/index.js";
import { comeBack, DUEL, isOver, leave, table, timedTable } from "./harness.js";

const clock = { initial: 100, increment: 2 };
const choiceTimeout = { mode: "timeout-with-default", seconds: 10 };

describe("the clock", () => {
  test("runs for the player to move, and adds the increment", async () => {
    const { wait, play, white } = await timedTable({ clock });
    await play("a3", "a6");
    wait(10);
    await play("e4");
    expect(white.state.clocks).toEqual({ white: 92_000, black: 100_000, running: ["black"] });
    wait(100);
    expect(await white.until(isOver)).toMatchObject({
      outcome: { winner: "white", reasonKey: "room.win.time" },
      clocks: { white: 92_000, black: 0, running: [] },
    });
  });

  test("is in the game's record and its PGN, without the moves that were taken back", async () => {
    const { wait, play, white, black, address, code } = await timedTable({ clock });
    await play("a3", "a6");
    wait(10);
    await play("h3");
    await white.must({ kind: "game.offer", offer: "takeback" });
    await black.must({ kind: "game.offer", offer: "takeback" });
    await white.until(({ seq }) => seq === 4);
    wait(20.5);
    await play("e4");
    const left = white.state.clocks.white;
    await black.must({ kind: "game.resign" });
    const { record } = readRecord(
      await (await fetch(`${address}/api/rooms/${code}/record`)).text(),
    );
    expect([record.clocks, left]).toEqual([[100_000, 100_000, left], 73_500]);
    expect(writePgn(record)).toContain('[TimeControl "100+2"]');
    expect(writePgn(record)).toContain("2. e4 {[%clk 0:01:13.5]} 1-0");
  });

  test("runs during a choice for whoever must answer, which may be both", async () => {
    const { wait, play, white, black } = await timedTable({ ...DUEL, clock });
    await play("h3", "h6", "exd5");
    expect(white.state.clocks.running).toEqual(["white", "black"]);
    wait(5);
    await black.answer("rock");
    wait(7);
    await white.answer("paper");
    expect(white.state.clocks).toEqual({ white: 90_000, black: 95_000, running: ["black"] });
  });

  test("runs for a player who is asked out of turn, and for nobody else", async () => {
    const ask = {
      kind: "request-choice",
      params: { kind: "column", forPlayer: "black", bind: "file", then: [] },
    };
    const primitives = [
      { kind: "on-move", params: { filter: { color: "black" }, primitives: [ask] } },
    ];
    const { white, play } = await timedTable({
      clock,
      rules: [{ version: 1, id: "ask", name: "Ask", primitives }],
    });
    await play("e4", "e5");
    expect(white.state.clocks.running).toEqual(["black"]);
  });

  test.each([
    [99.999, "playing", ["a2a3", "a7a6", "e2e4"]],
    [100, "over", ["a2a3", "a7a6"]],
  ])("a move and a flag at %d s: one of them counts", async (seconds, phase, moves) => {
    const { wait, white, black, address, play } = await timedTable({ clock });
    await play("a3", "a6");
    wait(seconds);
    await white.move("e2e4");
    const { state } = await comeBack(address, black);
    expect([state.seq, state.phase, state.history.map(({ move }) => move)]).toEqual([
      3,
      phase,
      moves,
    ]);
  });

  test.each([
    ["4k3/8/8/8/8/8/4P3/4K3 w", [], "drawn"],
    ["1n2k3/8/8/8/8/8/8/3QK3 w", [], "drawn"],
    ["1b2k3/8/8/8/8/8/8/3RK3 w", [], "drawn"],
    ["1n2k3/8/8/8/8/8/4P3/4K3 w", [], "won"],
    ["4k3/8/8/8/8/8/4P3/4K3 w", ["religious-conversion"], "won"],
  ])("White's flag in %s with %j is %s", async (fen, deck, kind) => {
    const draft = deck.length > 0 && { deck, every: 9 };
    const { wait, white, play } = await timedTable({ clock, draft, layout: { kind: "fen", fen } });
    await play("Kf1", "Kf8");
    wait(100);
    expect((await white.until(isOver)).outcome.kind).toBe(kind);
  });
});

describe("a choice that runs out of time", () => {
  test("takes the first option for each player who has not answered", async () => {
    const { wait, play, black } = await timedTable({ ...DUEL, choiceTimeout });
    await play("exd5");
    wait(9);
    await black.answer("scissors");
    expect(black.state.choiceEndsIn).toBe(1);
    wait(1);
    expect(await black.until(({ seq }) => seq === 3)).toMatchObject({
      move: "white:rock",
      automatic: true,
    });
  });

  test("forfeits a player who is still away, but not one who came back", async () => {
    const { wait, address, ...gone } = await timedTable({
      rulesetIds: ["mr-freeze"],
      choiceTimeout,
    });
    const returned = await table(address, { rulesetIds: ["mr-freeze"], choiceTimeout });
    for (const { white, black } of [gone, returned]) await leave(white, black);
    wait(9);
    await comeBack(address, returned.white);
    wait(1);
    expect((await gone.black.until(isOver)).outcome).toMatchObject({
      winner: "black",
      reasonKey: "room.win.forfeit",
    });
    expect(await returned.black.until(({ seq }) => seq === 1)).toMatchObject({
      move: "white:a",
      phase: "playing",
    });
  });
});

test("with no timeout, a disconnect pauses the game", async () => {
  const options = { ...DUEL, choiceTimeout: { mode: "no-timeout" } };
  const { wait, address, white, black, play } = await timedTable({ ...options, clock });
  const unclocked = await table(address, options);
  for (const playThere of [play, unclocked.play]) await playThere("h3", "h6", "exd5");
  await black.answer("rock");
  wait(1);
  await leave(white, black);
  await leave(unclocked.white, unclocked.black);
  expect(black.state).toMatchObject({ paused: true, clocks: { running: [] } });
  wait(3600);
  expect(await unclocked.black.ask({ kind: "game.claim" })).toMatchObject({
    reason: "claim.too-early",
  });
  const back = await comeBack(address, white);
  expect(back.state).toMatchObject({
    paused: false,
    clocks: { white: 101_000, running: ["white"] },
  });
  expect((await back.next("request-choice")).prompt).not.toHaveProperty("timeout");
});
