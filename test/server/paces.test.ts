import { describe, expect, onTestFinished, test, vi } from "vitest";
import { deadlinesOf, paceOf } from "../../src/protocol/index.js";
import { Referee } from "../../src/server/referee/referee.js";
import { Store } from "../../src/server/store/store.js";
import { StoreError } from "../../src/server/store/store-error.js";
import {
  comeBack,
  DAY,
  DUEL,
  enter,
  holdTime,
  isOver,
  leave,
  ownServer,
  PATIENTLY,
  Peer,
  query,
  table,
  timedTable,
} from "./harness.js";

const clock = { initial: 100, increment: 2 };
const timedChoices = { choiceTimeout: { mode: "timeout-with-default", seconds: 60 } };

/** A join first does whatever is due, so what it is told is the room as of now. */
async function look(address: string, code: string) {
  return (await enter(address, { code, spectate: true })).state;
}

describe("no limit, the default", () => {
  test("forfeits nobody: a player who closes the tab finds their choice waiting a year later", async () => {
    const { wait, address, white, black, play } = await timedTable({ draft: true });
    await play("e4", "e5");
    expect(white.state.view.choice.waitingFor).toEqual(["white"]);
    await leave(white, black);
    expect(black.state).toMatchObject({
      clocks: null,
      choiceEndsIn: null,
      claimIn: null,
      paused: false,
    });
    wait(365 * DAY);
    expect(await black.ask({ kind: "game.claim" })).toMatchObject({ code: "ILLEGAL_ACTION" });
    const back = await comeBack(address, white);
    expect(await back.move(back.state.moves[0])).toMatchObject({ kind: "ack" });
  });

  test("lets the player who has waited 14 days call it off, with no loser", async () => {
    const { wait, white, black, play } = await timedTable();
    await play("e4", "e5");
    wait(14 * DAY - 1);
    expect(await black.ask({ kind: "game.abort" })).toMatchObject({ reason: "abort.too-late" });
    wait(1);
    expect(await white.ask({ kind: "game.abort" })).toMatchObject({ reason: "abort.too-late" });
    const { outcome } = await black.must({ kind: "game.abort" });
    expect(outcome).toEqual({ kind: "aborted", reasonKey: "room.aborted.stalled" });
  });
});

describe("days per move", () => {
  test("gives every move and choice that many days, there or not, and then the game is lost on time", async () => {
    const { wait, address, code, white, black, play } = await timedTable({
      ...DUEL,
      daysPerMove: 3,
    });
    await play("h3", "h6");
    wait(3 * DAY - 1);
    await play("exd5");
    const full = 3 * DAY * 1000;
    expect(white.state).toMatchObject({ choiceEndsIn: null, clocks: { white: full, black: full } });
    await leave(black, white);
    wait(2 * DAY);
    await white.answer("rock");
    expect(white.state).toMatchObject({
      paused: false,
      clocks: { black: DAY * 1000, running: ["black"] },
    });
    wait(DAY - 1);
    expect((await look(address, code)).phase).toBe("playing");
    wait(1);
    expect((await white.until(isOver)).outcome).toMatchObject({
      winner: "white",
      reasonKey: "room.win.time",
    });
  });

  test("gives back the days for which the server was down", async () => {
    const first = await ownServer();
    const { white, play } = await table(first.address, { daysPerMove: 1 });
    await play("e4", "e5");
    await first.stop();
    await query(first, `update uptime set counted_at = counted_at - ${5 * DAY * 1000}`);
    const { state } = await comeBack((await ownServer({ data: first.data })).address, white);
    expect([state.phase, Math.round(state.clocks.white / 3_600_000)]).toEqual(["playing", 24]);
  });

  test.each([
    [{ daysPerMove: 0 }],
    [{ daysPerMove: 15 }],
    [{ daysPerMove: 1.5 }],
    [{ daysPerMove: 1, clock }],
  ])("%j is refused", async (options) => {
    const host = await Peer.connect((await ownServer()).address);
    expect(await host.ask({ kind: "room.create", ...options })).toMatchObject({
      code: "INVALID_MESSAGE",
      message: expect.stringContaining('"daysPerMove"'),
    });
  });
});

describe("before both have moved", () => {
  test("no clock runs", async () => {
    const { wait, white, play } = await timedTable({ clock });
    for (const move of ["e4", "e5"]) {
      expect(white.state).toMatchObject({ started: false, clocks: { running: [] }, abortsIn: 300 });
      wait(299);
      await play(move);
    }
    const clocks = { white: 100_000, black: 100_000, running: ["white"] };
    expect(white.state).toMatchObject({ started: true, clocks, abortsIn: null });
  });

  test.each([[{ clock }], [{ daysPerMove: 2 }], [{}]])(
    "%j keeps the deadlines that it states",
    async (options) => {
      const { wait, address, code, white, play } = await timedTable(options);
      const { join, firstMove } = deadlinesOf(paceOf(options));
      expect(deadlinesOf(white.state.settings)).toEqual(deadlinesOf(paceOf(options)));
      await play("e4");
      wait(firstMove - 1);
      expect((await look(address, code)).phase).toBe("playing");
      wait(1);
      expect((await white.until(isOver)).outcome).toEqual({
        kind: "aborted",
        reasonKey: "room.aborted.unstarted",
      });

      const host = await Peer.connect(address);
      const empty = await host.must({ kind: "room.create", ...options });
      wait(join - 1);
      expect((await look(address, empty.code)).phase).toBe("waiting");
      wait(1);
      expect((await host.until(isOver)).outcome.reasonKey).toBe("room.aborted.idle");
    },
  );

  test.each([[{ clock }], [timedChoices]])(
    "with %j, nothing runs for a host who is away when the guest sits down",
    async (options) => {
      const wait = holdTime();
      const { address } = await ownServer();
      const host = await Peer.connect(address);
      const { code } = await host.must({
        kind: "room.create",
        protocolVersion: 2,
        rulesetIds: ["mr-freeze"],
        ...options,
      });
      await leave(host, await enter(address, { code, spectate: true }));
      await enter(address, { code });
      wait(DAY - 1);
      expect((await comeBack(address, host)).state).toMatchObject({
        seq: 0,
        phase: "playing",
        choiceEndsIn: 60,
      });
    },
  );

  test("a live clock's choice aborts the game of a player who has gone, and later forfeits it", async () => {
    const { wait, address, ...early } = await timedTable({ ...DUEL, clock });
    const late = await table(address, { ...DUEL, clock });
    await early.play("exd5");
    await late.play("h3", "h6", "exd5");
    for (const { white, black } of [early, late]) await leave(white, black);
    wait(60);
    expect((await early.black.until(isOver)).outcome.reasonKey).toBe("room.aborted.unstarted");
    expect((await late.black.until(isOver)).outcome.reasonKey).toBe("room.win.forfeit");
  });

  test("a closed room says so, and is removed a day later with all that it stored", async () => {
    const { wait, address, code: kept, white, ...server } = await timedTable();
    await white.must({ kind: "game.resign" });
    const rows = async () =>
      (
        await query(
          server,
          "select hash from documents where lasting = 0 union all select room from entries union all select code from rooms",
        )
      ).length;
    const before = await rows();
    const host = await Peer.connect(address);
    const { code } = await host.must({ kind: "room.create", draft: true });
    const guest = await enter(address, { code, spectate: true });
    await host.must({ kind: "game.abort" });
    expect((await guest.until(isOver)).outcome.reasonKey).toBe("room.aborted.closed");
    expect(await guest.ask({ kind: "room.join", code })).toMatchObject({
      code: "ROOM_FULL",
      reason: "room.closed",
    });
    expect(await rows()).toBeGreaterThan(before);
    wait(DAY);
    await vi.waitFor(async () => expect(await rows()).toBe(before), PATIENTLY);
    expect(await host.ask({ kind: "chat.say", text: "?" })).toMatchObject({
      code: "ROOM_NOT_FOUND",
    });
    expect((await look(address, kept)).outcome.winner).toBe("black");
  });
});

test("only a player who has waited two minutes for an absent opponent can claim", async () => {
  const { wait, white, black, play } = await timedTable(timedChoices);
  const claim = () => black.ask({ kind: "game.claim" });
  await play("e4", "e5", "Nf3");
  await leave(white, black);
  wait(500);
  expect([black.state.claimIn, (await claim()).reason]).toEqual([null, "claim.too-early"]);
  await black.move("Nc6");
  expect(black.state.claimIn).toBe(120);
  wait(119);
  expect(await claim()).toMatchObject({ reason: "claim.too-early", retryAfter: 1 });
  wait(1);
  await claim();
  expect(black.state.outcome).toMatchObject({ winner: "black", reasonKey: "room.win.abandonment" });
});

describe("the server's time is charged to nobody", () => {
  /** The next call of a method takes this long by the rooms' clock, and then goes on or fails. */
  function slowOnce(prototype, method: string, pass: () => unknown) {
    const real = prototype[method];
    const spy = vi.spyOn(prototype, method).mockImplementationOnce(async function (...given) {
      await pass();
      return real.apply(this, given);
    });
    onTestFinished(() => spy.mockRestore());
  }

  test.each([
    ["the engine's", Referee.prototype, "run"],
    ["the disk's", Store.prototype, "append"],
  ])("%s, even past the mover's flag", async (_, prototype, method) => {
    const { wait, white, play } = await timedTable({ clock });
    await play("e4", "e5");
    wait(10);
    slowOnce(prototype, method, () => wait(500));
    await play("Nf3");
    expect(white.state.clocks).toEqual({ white: 92_000, black: 100_000, running: ["black"] });
    wait(99);
    await play("Nc6");
    expect(white.state.clocks).toEqual({ white: 92_000, black: 3000, running: ["white"] });
  });

  test("nor is a move's wait behind another message, while other flags fall", async () => {
    const { wait, address, white, play } = await timedTable({ clock });
    const witness = await table(address, { clock: { initial: 101 } });
    for (const playThere of [play, witness.play]) await playThere("e4", "e5");
    slowOnce(Referee.prototype, "run", async () => {
      await witness.white.ask({ kind: "ping" });
      wait(500);
      await witness.white.until(isOver);
    });
    white.send({ kind: "game.reach", square: "g1" });
    await play("Nf3");
    expect(white.state.clocks).toEqual({ white: 102_000, black: 100_000, running: ["black"] });
  });

  test("nor is a move that the store failed to take", async () => {
    const { wait, white, play } = await timedTable({ clock });
    await play("e4", "e5");
    wait(10);
    slowOnce(Store.prototype, "append", () => {
      wait(500);
      throw new StoreError("It timed out.");
    });
    expect(await white.move("Nf3")).toMatchObject({ code: "STORE_UNAVAILABLE", retryAfter: 1 });
    await play("Nf3");
    expect(white.state.clocks.white).toBe(92_000);
  });
});
