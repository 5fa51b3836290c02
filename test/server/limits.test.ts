import { expect, onTestFinished, test, vi } from "vitest";
import { findRule } from "../../src/chess/index.js";
import { networkOf } from "../../src/server/limits/address.js";
import { Backlogs } from "../../src/server/limits/backlogs.js";
import { ALLOWANCES, LIMITS } from "../../src/server/limits/limits.js";
import { enter, ownServer, PATIENTLY, Peer, query, table } from "./harness.js";

const STRANGER = "203.0.113.7";
const refusal = (reason: string) => ({
  code: "RATE_LIMITED",
  reason,
  retryAfter: expect.any(Number),
});

/** Lowers an allowance for the servers that this test goes on to start. */
function allow(what: keyof typeof ALLOWANCES, points: number, duration = 3600) {
  const usual = { ...ALLOWANCES[what] };
  Object.assign(ALLOWANCES[what], { points, duration });
  onTestFinished(() => void Object.assign(ALLOWANCES[what], usual));
}

test.each([
  ["203.0.113.7", "203.0.113.7:4711", true],
  ["203.0.113.7", "::ffff:203.0.113.7", true],
  ["2001:db8:0:1::1", "[2001:DB8:0:1:ffff::2]:4711", true],
  ["nonsense", "other nonsense", true],
  ["2001:db8:0:1::1", "2001:db8:0:2::1", false],
  ["203.0.113.7", "203.0.113.8", false],
])("%s and %s are one client: %s", (one, other, isSame) => {
  expect(networkOf(one) === networkOf(other)).toBe(isSame);
});

test("wrong codes are cut off for a whole /64, which then cannot tell a right one, but keeps its seats", async () => {
  const { address } = await ownServer({ proxies: 1 });
  const { code, white } = await table(address);
  const guesser = await Peer.connect(address, "[2001:db8::1]:1");
  for (let guess = 0; guess < ALLOWANCES.codes.points; guess++)
    expect((await guesser.ask({ kind: "room.join", code: "ZZZZZZ" })).code).toBe("ROOM_NOT_FOUND");
  const again = await Peer.connect(address, "[2001:db8::2]:2");
  for (const guess of ["ZZZZZZ", code]) {
    for (const way of [{ spectate: true }, { token: "guess" }, {}])
      expect(await again.ask({ kind: "room.join", code: guess, ...way })).toMatchObject(
        refusal("limit.codes"),
      );
    const headers = { "x-forwarded-for": "2001:db8::3" };
    const response = await fetch(`${address}/api/rooms/${guess}/record`, { headers });
    expect([response.status, response.headers.has("retry-after")]).toEqual([429, true]);
  }
  expect((await again.must({ kind: "room.join", code, token: white.state.token })).color).toBe(
    "white",
  );
  await enter(address, { code, spectate: true }, "2001:db8:0:1::1");
});

test("one client's listed rooms hide nobody else's", async () => {
  const { address } = await ownServer({ proxies: 1 });
  const list = async (from: string) =>
    (await Peer.connect(address, from)).must({ kind: "room.create", listed: true });
  const { code } = await list("198.51.100.1");
  await Promise.all(Array.from({ length: 55 }, () => list(STRANGER)));
  const { open } = await (await fetch(`${address}/api/rooms`)).json();
  expect(open).toHaveLength(50);
  expect(open.slice(0, 2)).toContainEqual(expect.objectContaining({ code }));
});

test("spectators who stop reading are dropped once they hold their address's share of memory", async () => {
  const { address, metric } = await ownServer({ proxies: 1 });
  const { code, play } = await table(address, { draft: true });
  const reader = await enter(address, { code, spectate: true }, STRANGER);
  const noted = vi.spyOn(Backlogs.prototype, "note");
  onTestFinished(() => noted.mockRestore());
  const deaf = await Promise.all(Array.from({ length: 3 }, () => Peer.connect(address, STRANGER)));
  for (const peer of deaf) {
    peer.socket.pause();
    for (let sent = 0; sent < 300; sent++) peer.send({ kind: "room.join", code, spectate: true });
  }
  await vi.waitFor(async () => expect(await metric("sockets")).toBeLessThan(6), PATIENTLY);
  const open = [...new Set(noted.mock.calls.flat())].filter(
    ({ socket }) => socket.readyState === 1,
  );
  expect(open.reduce((sum, holder) => sum + holder.held(), 0)).toBeLessThan(
    LIMITS.backlogPerAddress,
  );
  for (const { socket } of deaf) socket.terminate();
  await play("e4");
  await reader.until(({ seq }) => seq === 1);
});

test("frames that are begun and never finished count as well", async () => {
  const { address, metric } = await ownServer();
  const peers = await Promise.all(Array.from({ length: 3 }, () => Peer.connect(address)));
  for (const { socket } of peers) socket.send("x".repeat(7_000_000), { fin: false });
  await vi.waitFor(async () => expect(await metric("sockets")).toBeLessThan(3), PATIENTLY);
  for (const { socket } of peers) socket.terminate();
});

test("when all clients together hold too much, the one that holds most is dropped first", () => {
  const backlogs = new Backlogs();
  const dropped = [];
  for (const [owner, share] of [1, 15, 11, 10, 14, 9, 8].entries())
    backlogs.note({
      owner: `${owner}`,
      held: () => (share / 64) * LIMITS.backlog,
      drop: () => dropped.push(share),
    });
  expect(dropped).toEqual([15, 14]);
});

test("a draft room stores a few kilobytes, and an address that has had its share of the disk is refused", async () => {
  allow("storage", 200_000);
  const server = await ownServer({ proxies: 1 });
  const { code, white } = await table(server.address);
  const stranger = await Peer.connect(server.address, STRANGER);
  const create = (name: number) =>
    stranger.ask({
      kind: "room.create",
      draft: true,
      layout: { kind: "fen", fen: "4k3/p7/8/8/8/8/P7/4K3 w", name: `${name}` },
    });
  let made = 0;
  while ((await create(made)).kind === "ack") made++;
  expect(await create(0)).toMatchObject(refusal("limit.storage"));
  expect(made).toBeGreaterThan(10);
  const rows = await query(
    server,
    "select body from documents where lasting = 0 union all select snapshot from entries",
  );
  expect(rows.reduce((sum, { body }) => sum + (body?.length ?? 0), 0)).toBeLessThan(240_000);
  // An ordinary game plays on from that address, and others can make rooms.
  const neighbour = await enter(server.address, { code, token: white.state.token }, STRANGER);
  expect(await neighbour.move("e4")).toMatchObject({ kind: "ack" });
  await table(server.address);
});

test("even an ordinary game cannot store without end", async () => {
  allow("dailyStorage", 100);
  const { address } = await ownServer({ proxies: 1 });
  const host = await Peer.connect(address, STRANGER);
  await enter(address, { code: (await host.must({ kind: "room.create" })).code });
  expect(await host.move("e4")).toMatchObject(refusal("limit.storage"));
});

test("many sockets share one allowance of messages, which does not stop a player at that address", async () => {
  allow("messages", 30);
  const { address } = await ownServer();
  const { play } = await table(address);
  const peers = await Promise.all(Array.from({ length: 31 }, () => Peer.connect(address)));
  await Promise.all(peers.map((peer) => peer.ask({ kind: "ping" })));
  expect(await peers[0].ask({ kind: "ping" })).toMatchObject(refusal("limit.messages"));
  await play("e4", "e5");
});

test("spectators past their address's share are told so and closed, and the game goes on", async () => {
  allow("watching", 3);
  const { address } = await ownServer();
  const { code, play } = await table(address);
  const fan = await enter(address, { code, spectate: true });
  await play("e4", "e5", "Nf3", "Nc6");
  expect(await fan.next("error")).toMatchObject(refusal("limit.watching"));
});

test("line breaks and direction overrides in a room's texts reach nobody", async () => {
  const { address } = await ownServer();
  const text = "A\r\nFEN:\u2028\u202e\u2067\u061c\u001b\u0085B";
  const primitives = [
    {
      kind: "on-move",
      params: { primitives: [{ kind: "end-game", params: { reason: text } }] },
    },
  ];
  const rule = { ...findRule("minefield"), id: "mine", name: text, description: text, primitives };
  const layout = { kind: "fen", fen: "4k3/p7/8/8/8/8/P7/4K3\nw", name: text };
  const { black, code, play } = await table(address, {
    name: text,
    layout,
    rules: [rule],
    listed: true,
  });
  const list = await (await fetch(`${address}/api/rooms`)).text();
  await play("a3");
  const record = await (await fetch(`${address}/api/rooms/${code}/record`)).text();
  const texts = [list, record, ...black.frames].flatMap(
    (json) => json.match(/"A[^"]*FEN:[^"]*"/g) ?? [],
  );
  expect(texts.length).toBeGreaterThan(8);
  expect([...new Set(texts)]).toEqual(['"A FEN: B"']);
});
