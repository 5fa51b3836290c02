import { expect, test } from "vitest";
import { fetchSummaries } from "../../src/protocol/index.js";
import { DAY, enter, isOver, leave, ownServer, type Peer, table, timedTable } from "./harness.js";

const rematch = (peer: Peer, kind = "game.offer") => peer.ask({ kind, offer: "rematch" });

test("a summary has the opponent, the turn, the time left and the true result, with no socket", async () => {
  const { wait, address, metric, white, black, play } = await timedTable({
    name: "Ann",
    daysPerMove: 2,
  });
  const summary = async (peer: Peer) => (await fetchSummaries(address, [peer.state])).rooms[0];
  await play("e4", "e5", "Nf3");
  await leave(black, white);
  wait(DAY);
  expect(await summary(black)).toMatchObject({
    color: "black",
    opponent: { name: "Ann", connected: true },
    waitingFor: ["black"],
    timeLeft: DAY * 1000,
    daysPerMove: 2,
    outcome: { kind: "playing" },
  });
  wait(DAY);
  await white.until(isOver);
  expect(await summary(white)).toMatchObject({
    opponent: { connected: false },
    waitingFor: [],
    timeLeft: null,
    outcome: { winner: "white", reasonKey: "room.win.time" },
    endedAt: expect.stringMatching(/Z$/),
  });
  expect(await metric("sockets")).toBe(1);
});

test("a wrong token learns no more than a wrong code, and a bad request says what is wrong", async () => {
  const { address } = await ownServer();
  const { code } = await table(address);
  const seats = [code, "ZZZZZZ", "\0"].map((each) => ({ code: each, token: "guess" }));
  expect(await fetchSummaries(address, seats)).toEqual({ rooms: [], gone: [code, "ZZZZZZ", "\0"] });
  const headers = { "content-type": "application/json" };
  for (const [body, status, words] of [
    ["{", 400, "not JSON"],
    ["null", 400, "a JSON object"],
    ['{"seats":[{"code":7}]}', 400, '"seats.0.code"'],
    [JSON.stringify({ seats: Array(101).fill(seats[0]) }), 400, "at most 100"],
    [" ".repeat(40_000), 413, "32 KB"],
  ]) {
    const response = await fetch(`${address}/api/rooms/mine`, { method: "POST", headers, body });
    expect([response.status, (await response.json()).message]).toEqual([
      status,
      expect.stringContaining(words),
    ]);
  }
});

test("a rematch that was accepted while a player was away is among their rooms, and waits for them", async () => {
  const { wait, address, code, white, black } = await timedTable({ clock: { initial: 60 } });
  await white.must({ kind: "game.resign" });
  await rematch(white);
  await leave(white, black);
  await rematch(black);
  const early = await enter(address, { code: black.state.rematch, token: black.state.token });
  await early.move("e4");
  wait(3600);
  expect((await fetchSummaries(address, [white.state])).rooms).toMatchObject([
    { code, phase: "over" },
    {
      code: black.state.rematch,
      rematchOf: code,
      color: "black",
      waitingFor: ["black"],
      phase: "playing",
    },
  ]);
});

test("a withdrawn rematch can be offered again at once, and a declined one after a minute", async () => {
  const { wait, white, black } = await timedTable();
  await white.must({ kind: "game.resign" });
  await rematch(white);
  await rematch(white, "game.decline");
  expect(white.state.declined).toEqual({});
  expect(await rematch(white)).toMatchObject({ kind: "ack" });
  await rematch(black, "game.decline");
  expect((await white.until(({ offers }) => !offers.rematch)).declined).toEqual({
    rematch: "white",
  });
  wait(59);
  expect(await rematch(white)).toMatchObject({ reason: "offer.declined", retryAfter: 1 });
  wait(1);
  await rematch(white);
  expect([white.state.offers, white.state.declined]).toEqual([{ rematch: "white" }, {}]);
});
