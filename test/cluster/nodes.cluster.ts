import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { crashRun } from "../../bench/server/crash-run.js";
import {
  FROM_SOURCE,
  type Service,
  startHouserules,
  startPostgres,
  startRedis,
  stopAll,
} from "../../bench/server/processes.js";
import { Referee } from "../../src/server/referee/referee.js";
import { connectPostgres } from "../../src/server/store/postgres.js";
import {
  comeBack,
  DUEL,
  enter,
  holdTime,
  isOver,
  ownServer,
  PATIENTLY,
  Peer,
  table,
} from "../server/harness.js";
import { storeSuite } from "../server/store-suite.js";

let postgres: Service;
let redis: Service;
let databases = 0;
beforeAll(async () => {
  [postgres, redis] = [await startPostgres(), await startRedis()];
});
afterAll(stopAll);

async function newDatabase() {
  const name = `rooms_${++databases}`;
  const client = new pg.Client(postgres.url);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return new URL(name, postgres.url).href;
}

/** They start at the same moment, on an empty database. */
async function twoNodes({ withRedis = true } = {}) {
  const options = { databaseUrl: await newDatabase(), redisUrl: withRedis ? redis.url : undefined };
  return Promise.all([ownServer(options), ownServer(options)]);
}

describe("PostgreSQL as a store", () => {
  storeSuite(async () => {
    const url = await newDatabase();
    return () => connectPostgres(url, console.error);
  });
});

describe.each([true, false])("two nodes, with Redis %s", (withRedis) => {
  test("both players' answers count, however they race", async () => {
    const [one, two] = await twoNodes({ withRedis });
    const games = Array.from({ length: 8 }, async () => {
      const { white, black, play } = await table(one.address, DUEL, two.address);
      await play("exd5");
      const replies = await Promise.all([white.answer("paper"), black.answer("rock")]);
      expect(replies.map(({ kind }) => kind)).toEqual(["ack", "ack"]);
      for (const peer of [white, black]) {
        expect((await peer.until(({ seq }) => seq === 3)).fen).toContain("/3P4/");
        const updates = peer.frames
          .map((frame) => JSON.parse(frame))
          .filter(({ player }) => player);
        expect(updates.map(({ seq }) => seq)).toEqual([1, 2, 3]);
      }
    });
    await Promise.all(games);
  });

  test("of two guests, or two tabs' moves, on different nodes, one wins", async () => {
    const nodes = await twoNodes({ withRedis });
    const host = await Peer.connect(nodes[0].address);
    const { code } = await host.must({ kind: "room.create" });
    const guests = await Promise.all(nodes.map(({ address }) => Peer.connect(address)));
    const seats = await Promise.all(guests.map((guest) => guest.ask({ kind: "room.join", code })));
    expect(seats.map((reply) => reply.code ?? "seated").sort()).toEqual(["ROOM_FULL", "seated"]);
    const tab = await comeBack(nodes[1].address, host);
    const moves = await Promise.all([host.move("e2e4", 0), tab.move("d2d4", 0)]);
    expect(moves.map((reply) => reply.reason ?? "made").sort()).toEqual(["made", "move.stale"]);
    expect(tab.state.fen).toBe(host.state.fen);
  });
});

test("a deadline that both nodes see fires once", async () => {
  const wait = holdTime();
  const [one, two] = await twoNodes();
  const { white, black } = await table(
    one.address,
    { rulesetIds: ["mr-freeze"], clock: { initial: 600 } },
    two.address,
  );
  wait(60);
  for (const peer of [white, black]) await peer.until(({ seq }) => seq === 1);
  expect((await comeBack(two.address, black)).state.history).toMatchObject([{ move: "white:a" }]);
});

test("without the database a move is refused and the node says it is unwell, until it is back", async () => {
  const [one, two] = await twoNodes();
  const { white, black } = await table(one.address, {}, two.address);
  const health = async () => (await fetch(`${one.address}/healthz`)).status;
  await postgres.crash();
  expect(await white.move("e2e4")).toMatchObject({ code: "STORE_UNAVAILABLE" });
  await vi.waitFor(async () => expect(await health()).toBe(503), PATIENTLY);
  await postgres.start();
  await vi.waitFor(async () => expect(await health()).toBe(200), PATIENTLY);
  expect(await white.move("d2d4")).toMatchObject({ kind: "ack" });
  expect(await black.until(({ seq }) => seq === 1)).toMatchObject({ move: "d2d4" });
});

test("killing either node, Redis or PostgreSQL loses nothing", async () => {
  const start = () => startHouserules(FROM_SOURCE, { postgres, redis });
  const nodes = await Promise.all([start(), start()]);
  const { moves } = await crashRun({ nodes, victims: [...nodes, redis, postgres], games: 4 });
  expect(moves).toBeGreaterThan(40);

  // With its node gone for good, a player is seen to have left, and their flag still falls.
  const { black, play } = await table(nodes[0].url, { clock: { initial: 10 } }, nodes[1].url);
  await play("e4", "e5");
  await nodes[0].crash();
  await black.until(({ players }) => !players.white.connected);
  expect((await black.until(({ phase }) => phase === "over")).outcome.winner).toBe("black");
});

test("a move that reached one node in time is not flagged by the other", async () => {
  const wait = holdTime();
  const [one, two] = await twoNodes();
  const { white, black, play } = await table(one.address, { clock: { initial: 60 } }, two.address);
  await play("e4", "e5");
  const witness = await table(two.address, { clock: { initial: 61 } });
  await witness.play("e4", "e5");
  const { run } = Referee.prototype;
  const slow = vi.spyOn(Referee.prototype, "run").mockImplementationOnce(async function (...job) {
    wait(100);
    await witness.white.until(isOver);
    return run.apply(this, job);
  });
  onTestFinished(() => slow.mockRestore());
  await play("Nf3");
  for (const { state } of [white, black])
    expect(state.clocks).toEqual({ white: 60_000, black: 60_000, running: ["black"] });
});

test("another node follows a game, its takeback and its chat without playing a move", async () => {
  const [one, two] = await twoNodes();
  const { white, black, code, play } = await table(one.address);
  const far = await enter(two.address, { code, token: black.state.token });
  const jobs = vi.spyOn(Referee.prototype, "run");
  onTestFinished(() => jobs.mockRestore());
  await play("e4", "e5");
  for (const peer of [black, white]) await peer.must({ kind: "game.offer", offer: "takeback" });
  await white.must({ kind: "chat.say", text: "Try again" });
  await far.next("chat.said");
  expect(far.state).toMatchObject({ seq: 3, rewoundTo: 1, fen: white.state.fen });
  const referees = jobs.mock.contexts.filter((_, at) => jobs.mock.calls[at][2] === "play");
  expect(new Set(referees).size).toBe(1);
});
