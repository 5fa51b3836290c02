import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { create, findRule, readRecord, replayRecord, toFen, view } from "../../src/chess/index.js";
import {
  comeBack,
  DUEL,
  enter,
  ownServer,
  PATIENTLY,
  Peer,
  startServer,
  table,
} from "./harness.js";

let server: Awaited<ReturnType<typeof startServer>>;
let address = "";
beforeAll(async () => {
  server = await startServer();
  address = server.address;
});
afterAll(() => server.stop());

async function created(options = {}) {
  const host = await Peer.connect(address);
  host.send({ kind: "room.create", ...options });
  return { host, reply: await host.take(() => true) };
}

describe("making a room", () => {
  test("the host waits with no moves, and is told when the guest sits down", async () => {
    const { host, reply } = await created({ name: "Ann", surprise: 1 });
    expect(reply).toMatchObject({ kind: "room.created", color: "white", seq: 0, moves: [] });
    expect(reply.layout.pieces).toHaveLength(32);
    expect(await host.move("e2e4")).toMatchObject({ reason: "game.not-started" });
    const typed = ` ${reply.code.toLowerCase().replace(/^.../, "$&-")} `;
    const guest = await enter(address, { code: typed, name: "Bo" });
    expect(guest.state).toMatchObject({ color: "black", moves: [], fen: reply.fen });
    const update = await host.next("game.updated");
    expect(update.moves).toHaveLength(20);
    expect(update.view).toEqual(view(create(), "white"));
    expect(update.players.black).toEqual({ name: "Bo", connected: true });
  });

  test("a guest sees the layout and the host's own rule before sitting down", async () => {
    const rule = { ...findRule("minefield"), id: "my-mines", name: "<b>Mine</b>" };
    const pieces = [
      { type: "king", color: "white", square: 0 },
      { type: "rook", color: "white", square: "b1" },
      { type: "king", color: "black", square: "f6" },
    ];
    const layout = { kind: "custom", name: "Small", board: { files: 6, ranks: 6 }, pieces };
    const { reply } = await created({ layout, rules: [rule], color: "black" });
    const looker = await enter(address, { code: reply.code, spectate: true });
    expect(looker.state).toMatchObject({ layout: { name: "Small", pieces }, rules: [rule] });
    expect(looker.state.settings.ownRules).toEqual(["my-mines"]);
    expect(looker.state).not.toHaveProperty("token");
    expect(await looker.must({ kind: "room.join", code: reply.code })).toMatchObject({
      color: "white",
    });
  });

  test("a shuffled layout is echoed as it was dealt", async () => {
    const { reply } = await created({
      layout: { kind: "premade", id: "chess960", positionNumber: 0 },
    });
    expect(reply.layout.pieces[0]).toEqual({ type: "bishop", color: "white", square: "a1" });
  });

  test.each([
    [{ layout: { kind: "premade", id: "nope" } }, "LAYOUT_INVALID", "no layout called"],
    [{ layout: { kind: "fen", fen: "8/8/8" } }, "LAYOUT_INVALID", "rank"],
    [{ layout: { kind: "custom", pieces: [] } }, "LAYOUT_INVALID", "no king"],
    [{ layout: { kind: "custom", pieces: [7] } }, "LAYOUT_INVALID", ""],
    [{ layout: { kind: "fen", fen: "k7/1Q6/1K6/8/8/8/8/8 b" } }, "LAYOUT_INVALID", "over before"],
    [{ layout: "classic" }, "LAYOUT_INVALID", "layout"],
    [{ rulesetIds: ["minefeld"] }, "RULE_INVALID", "minefield"],
    [
      { rules: [{ version: 1, id: "x", name: "X", primitives: [{ kind: "?" }] }] },
      "RULE_INVALID",
      "?",
    ],
    [{ rules: [null] }, "RULE_INVALID", ""],
    [{ draft: { deck: "none-such" } }, "RULE_INVALID", "no deck called"],
    [{ protocolVersion: 3 }, "PROTOCOL_UNSUPPORTED", "1 to 2"],
    [{ clock: { initial: 0 } }, "INVALID_MESSAGE", '"clock.initial" must be more than 0'],
    [
      { choiceTimeout: { mode: "timeout-with-default", seconds: 4 } },
      "INVALID_MESSAGE",
      "at least 5",
    ],
  ])("%j is refused", async (options, code, words) => {
    const { reply } = await created(options);
    expect(reply).toMatchObject({ kind: "error", code, message: expect.stringContaining(words) });
  });
});

describe("seats", () => {
  test("a reconnect while the old socket still looks open, and a second tab", async () => {
    const { white, black } = await table(address);
    const tab = await comeBack(address, white);
    expect(tab.state).toMatchObject({ color: "white", token: white.state.token });
    await tab.move("e2e4");
    expect((await white.until(({ seq }) => seq === 1)).move).toBe("e2e4");
    await white.close();
    await black.until(({ seq }) => seq === 1);
    await black.move("e7e5");
    expect(black.state.players.white.connected).toBe(true);
    await tab.until(({ seq }) => seq === 2);
    await tab.close();
    await black.until(({ players }) => !players.white.connected);
  });

  test("a refresh does not seat the host against themselves", async () => {
    const { host, reply } = await created();
    expect(await host.must({ kind: "room.join", code: reply.code })).toMatchObject({
      color: "white",
    });
    await host.close();
    const again = await comeBack(address, host);
    expect(again.state).toMatchObject({
      color: "white",
      phase: "waiting",
      players: { black: null },
    });
  });

  test("a guest whose welcome was lost gets the same seat by their ticket", async () => {
    const { code } = (await created()).reply;
    const ticket = "a ticket that nobody else could guess";
    await (await enter(address, { code, ticket })).close();
    const again = await enter(address, { code, ticket });
    expect((await comeBack(address, again)).state.color).toBe("black");
  });

  test("a wrong token gets no seat, not even a free one", async () => {
    const { code } = (await created()).reply;
    const stranger = await Peer.connect(address);
    for (const token of ["", "wrong", (await created()).reply.token]) {
      expect(await stranger.ask({ kind: "room.join", code, token })).toMatchObject({
        code: "TOKEN_INVALID",
      });
    }
    expect(await stranger.move("e2e4", 0)).toMatchObject({ code: "NOT_IN_ROOM" });
  });

  test("of two guests at once, one gets the seat", async () => {
    const { code } = (await created()).reply;
    const guests = await Promise.all([Peer.connect(address), Peer.connect(address)]);
    const replies = await Promise.all(
      guests.map((guest) => guest.ask({ kind: "room.join", code })),
    );
    expect(replies.map((reply) => reply.code ?? "seated").sort()).toEqual(["ROOM_FULL", "seated"]);
  });

  test("a spectator follows the game and cannot act", async () => {
    const { code, play } = await table(address);
    const fan = await enter(address, { code, spectate: true });
    for (const kind of ["game.move", "game.resign", "game.abort", "game.claim", "game.offer"]) {
      const reply = await fan.ask({ kind, seq: 0, move: "e2e4", offer: "draw" });
      expect(reply).toMatchObject({ code: "ILLEGAL_ACTION", reason: "seat.none" });
    }
    await play("e4");
    expect(await fan.next("game.updated")).toMatchObject({ seq: 1, move: "e2e4", moves: [] });
  });
});

describe("moves", () => {
  test("a move sent twice is made once, and a stale one is refused", async () => {
    const { white, black } = await table(address);
    const replies = await Promise.all([white.move("Nf3", 0), white.move("Nf3", 0)]);
    expect(replies.map(({ kind }) => kind)).toEqual(["ack", "ack"]);
    await black.move("e7e5", 1);
    expect(await white.move("g1f3", 0)).toMatchObject({ kind: "ack" });
    expect(await white.move("d2d4", 0)).toMatchObject({ reason: "move.stale" });
    expect(await white.move("d2d4", 3)).toMatchObject({ reason: "move.stale" });
    expect(black.unread.filter(({ move }) => move).map(({ move }) => move)).toEqual([
      "g1f3",
      "e7e5",
    ]);
  });

  test("only a listed move of one's own is played, and the server says why not", async () => {
    const { white, black } = await table(address);
    expect(await black.move("e2e4")).toMatchObject({ reason: "move.not-your-turn" });
    expect(await white.move("e2e5")).toMatchObject({ reason: "move.illegal" });
    const { whyNot } = await white.ask({ kind: "game.why-not", from: "a1", to: "a4" });
    expect(whyNot).toEqual({ key: "chess.why-not.path-blocked", rule: null });
  });

  test("a player is told where any piece could go", async () => {
    const { white } = await table(address);
    const { reach } = await white.ask({ kind: "game.reach", square: "g8" });
    expect(reach.map(({ to }) => to).sort()).toEqual(["f6", "h6"]);
    expect(await white.ask({ kind: "game.reach", square: "z9" })).toMatchObject({ reach: [] });
  });

  test("a move made while the other side is connecting reaches it exactly once", async () => {
    for (let round = 0; round < 6; round++) {
      const { white, black, code } = await table(address);
      await black.close();
      const back = await Peer.connect(address);
      const steps = [
        () => white.move("e2e4", 0),
        () => back.ask({ kind: "room.join", code, token: black.state.token }),
      ];
      await Promise.all((round % 2 ? steps : steps.toReversed()).map((step) => step()));
      await back.ask({ kind: "ping" });
      const told = back.unread.flatMap(
        (message) => message.history ?? (message.move ? message : []),
      );
      expect(told.map(({ move }) => move)).toEqual(["e2e4"]);
      expect(back.state.moves).toHaveLength(20);
    }
  });

  test("the seed comes with the end, and the record replays to the same position", async () => {
    const { white, black, code, play } = await table(address, { rulesetIds: ["minefield"] });
    const url = `${address}/api/rooms/${code}/record`;
    await play("a3", "a6");
    expect((await fetch(url)).status).toBe(409);
    await black.must({ kind: "game.resign" });
    const { seed, fen, outcome } = await white.until(({ phase }) => phase === "over");
    expect(outcome).toMatchObject({ winner: "white", reasonKey: "room.win.resignation" });
    expect(white.frames.filter((frame) => frame.includes(String(seed[0])))).toHaveLength(1);
    expect(view(create({ seed, rules: ["minefield"] })).markers).toEqual(
      JSON.parse(white.frames[0]).view.markers,
    );
    const reading = readRecord(await (await fetch(url)).text());
    expect(reading.problems).toEqual([]);
    expect(toFen(replayRecord(reading.record).state)).toBe(fen);
    expect((await fetch(`${address}/api/rooms/nope/record`)).status).toBe(404);
  });
});

describe("by agreement", () => {
  const offer = (peer: Peer, what: string) => peer.ask({ kind: "game.offer", offer: what });

  test("a draw needs both, lapses when the other side moves, and cannot be nagged for", async () => {
    const { white, black, play } = await table(address);
    await offer(white, "draw");
    await offer(white, "draw");
    await play("e4");
    expect(black.state).toMatchObject({ phase: "playing", offers: { draw: "white" } });
    await play("e5");
    expect(white.state.offers).toEqual({});
    await offer(black, "draw");
    await white.must({ kind: "game.decline", offer: "draw" });
    expect(await offer(black, "draw")).toMatchObject({ reason: "offer.declined" });
    await offer(white, "draw");
    await offer(black, "draw");
    expect(black.state.outcome).toEqual({ kind: "drawn", reasonKey: "room.draw.agreement" });
    expect(await white.move("d2d4")).toMatchObject({ reason: "game.over" });
  });

  test("a takeback goes to before the asker's last move, and the history forgets it", async () => {
    const { white, black, play } = await table(address);
    await play("e4", "e5");
    const { fen } = white.state;
    await play("Qh5", "Nc6");
    await offer(white, "takeback");
    await offer(black, "takeback");
    expect(await white.until(({ seq }) => seq === 5)).toMatchObject({ fen, rewoundTo: 2 });
    expect(await white.move("d1h5", 2)).toMatchObject({ reason: "move.stale" });
    await play("Nf3");
    const { history } = (await comeBack(address, black)).state;
    expect(history.map(({ move }) => move)).toEqual(["e2e4", "e7e5", "g1f3"]);
  });

  test.each([
    ["a random draw", { draft: true }, ["e4", "e5"]],
    ["a revealed answer", DUEL, ["exd5", "white:rock", "black:scissors"]],
  ])("a takeback cannot cross %s", async (_, options, moves) => {
    const { white, play } = await table(address, options);
    await play(moves[0]);
    expect(white.state.canTakeBack).toBe(true);
    await play(...moves.slice(1));
    expect(await offer(white, "takeback")).toMatchObject({ reason: "takeback.impossible" });
  });

  test("a game can be aborted until both have moved", async () => {
    const early = await table(address);
    await early.play("e4");
    expect((await early.black.must({ kind: "game.abort" })).outcome.kind).toBe("aborted");
    const late = await table(address);
    await late.play("e4", "e5");
    expect(await late.black.ask({ kind: "game.abort" })).toMatchObject({
      reason: "abort.too-late",
    });
  });

  test("a rematch has the same rules, the other colours and a secret seed", async () => {
    const clock = { initial: 600, increment: 2 };
    const { white, black, play } = await table(address, { rulesetIds: ["parry"], clock });
    expect(await offer(white, "rematch")).toMatchObject({ reason: "rematch.impossible" });
    await play("f3", "e5", "g4", "Qh4");
    expect(white.state.outcome).toMatchObject({ winner: "black" });
    await offer(white, "rematch");
    await offer(black, "rematch");
    const again = await enter(address, { code: black.state.rematch, token: black.state.token });
    expect(again.state).toMatchObject({ color: "white", seq: 0, settings: white.state.settings });
    expect(again.state.moves).toHaveLength(20);
    expect(again.state).not.toHaveProperty("seed");
  });
});

test("listed rooms are listed while somebody is in them", async () => {
  const own = await ownServer();
  const list = async () => (await fetch(`${own.address}/api/rooms`)).json();
  await table(own.address);
  const live = await table(own.address, { listed: true });
  const host = await Peer.connect(own.address);
  await host.must({ kind: "room.create", listed: true, name: "A\u0000n\u202en'); --" });
  expect(await list()).toMatchObject({
    open: [{ code: host.state.code, players: { white: "A n n'); --", black: null } }],
    live: [{ code: live.code }],
  });
  await host.close();
  await live.white.must({ kind: "game.resign" });
  await vi.waitFor(async () => expect(await list()).toEqual({ open: [], live: [] }), PATIENTLY);
});

test("finished and deserted rooms leave memory, and come back when asked for", async () => {
  const own = await ownServer();
  const [finished, deserted] = [await table(own.address), await table(own.address)];
  await deserted.play("e4");
  expect(await own.metric("rooms_in_memory")).toBe(2);
  await finished.white.must({ kind: "game.resign" });
  await Promise.all([deserted.white.close(), deserted.black.close()]);
  await vi.waitFor(async () => expect(await own.metric("rooms_in_memory")).toBe(0), PATIENTLY);
  await offerRematch(finished.white);
  await finished.black.until(({ offers }) => offers.rematch === "white");
  expect((await comeBack(own.address, deserted.black)).state.seq).toBe(1);
});

function offerRematch(peer: Peer) {
  return peer.must({ kind: "game.offer", offer: "rematch" });
}
