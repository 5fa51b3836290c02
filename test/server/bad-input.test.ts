import { once } from "node:events";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { NOISY_RULE } from "../../bench/server/heavy-rules.js";
import { ALLOWANCES, LIMITS } from "../../src/server/limits/limits.js";
import { Referee } from "../../src/server/referee/referee.js";
import { ownServer, Peer, table } from "./harness.js";

const deep = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;
const KINDS = [
  "room.create",
  "room.join",
  "game.move",
  "submit-choice",
  "game.offer",
  "game.why-not",
  "game.reach",
  "chat.say",
  "chat.mute",
];
const FIELDS =
  "code token seq move choiceId value offer from to square name color variant layout rules rulesetIds draft clock daysPerMove text muted choiceTimeout listed protocolVersion";

test("any frame at all gets a typed error, and the game goes on", async () => {
  const { address } = await ownServer();
  const { white, play } = await table(address);
  const frames = [
    ...["", "{", "null", "7", '"x"', "[]", "{}", deep].map((frame) => [frame, "INVALID_MESSAGE"]),
    ...[null, 7, "constructor", "__proto__", ...KINDS.slice(1)].map((kind) => [
      JSON.stringify({ kind }),
      "INVALID_MESSAGE",
    ]),
    [`{"kind":"submit-choice","choiceId":"1","value":${deep}}`, "ILLEGAL_ACTION"],
    [`{"kind":"room.create","rules":${deep}}`, "RULE_INVALID"],
    [`{"kind":"room.create","layout":{"kind":"custom","pieces":${deep}}}`, "LAYOUT_INVALID"],
    ['{"kind":"room.join","code":"\\u0000\' or 1=1"}', "ROOM_NOT_FOUND"],
    ['{"kind":"room.join","code":"ZZZZZZ"}', "ROOM_NOT_FOUND"],
    [Buffer.from('{"kind":"ping"}'), "INVALID_MESSAGE"],
    ["x".repeat(2_000_000), "MESSAGE_TOO_LARGE"],
  ];
  for (const [frame, code] of frames) {
    white.socket.send(frame);
    expect(await white.next("error"), String(frame).slice(0, 60)).toMatchObject({
      code,
      message: expect.any(String),
    });
  }
  white.socket.send(Buffer.from([0xff, 0xfe]), { binary: false });
  expect(await white.next("error")).toMatchObject({ code: "INVALID_MESSAGE" });
  await play("e4");
});

test("no value in any field gets past the checks to an internal error", async () => {
  const { address } = await ownServer({ rateLimit: false });
  const { white } = await table(address);
  const fields = fc.dictionary(fc.constantFrom(...FIELDS.split(" ")), fc.jsonValue(), {
    maxKeys: 2,
  });
  const sound = {
    code: white.state.code,
    seq: 0,
    move: "x",
    choiceId: "1",
    offer: "draw",
    from: "a1",
    to: "a2",
  };
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...KINDS), fields, async (kind, odd) => {
      expect((await white.ask({ ...sound, ...odd, kind })).code).not.toBe("INTERNAL_ERROR");
    }),
    { numRuns: 300 },
  );
});

test("a frame too large to read closes only its own socket", async () => {
  const { address } = await ownServer();
  const [{ play }, other] = [await table(address), await Peer.connect(address)];
  other.socket.send("x".repeat(LIMITS.frameBytes + 1));
  expect((await once(other.socket, "close"))[0]).toBe(1009);
  await play("e4");
});

test.each([true, false])("with limits %s, a flood is answered in full", async (rateLimit) => {
  const { address } = await ownServer({ rateLimit });
  const [flooder, { play }] = [await Peer.connect(address), await table(address)];
  for (let sent = 0; sent < 3000; sent++) flooder.send({ kind: "ping" });
  await flooder.ask({ kind: "ping" });
  expect(flooder.unread).toHaveLength(3000);
  expect(flooder.unread.slice(0, 600).every(({ kind }) => kind === "ack")).toBe(true);
  expect(flooder.unread.some(({ code }) => code === "RATE_LIMITED")).toBe(rateLimit);
  await play("e4");
});

test("one address may have a school's worth of sockets and rooms, and is refused past that", async () => {
  const { address } = await ownServer();
  const peers = [];
  while (peers.length < LIMITS.socketsPerAddress) peers.push(await Peer.connect(address));
  const extra = await Peer.connect(address);
  expect(await extra.next("error")).toMatchObject({
    code: "RATE_LIMITED",
    reason: "limit.sockets",
  });
  const hosts = peers.slice(0, ALLOWANCES.rooms.points + 1);
  const replies = await Promise.all(hosts.map((peer) => peer.ask({ kind: "room.create" })));
  expect(replies.filter(({ kind }) => kind === "error")).toMatchObject([{ reason: "limit.rooms" }]);
});

test("heavy rules are worked out off the main thread, and their events are cut short", async () => {
  const { address } = await ownServer();
  const [heavy, light] = [await table(address, { rules: [NOISY_RULE] }), await table(address)];
  const inWorker = vi.spyOn(Referee.prototype, "inWorker");
  await Promise.all([heavy.play("e4"), light.play("d4")]);
  expect(inWorker.mock.calls.map(([, , , job]) => job.text)).toContain("e4");
  inWorker.mockRestore();
  const { events, eventsOmitted } = heavy.black.state;
  expect([events.length, eventsOmitted > 0]).toEqual([LIMITS.eventsPerMove, true]);
  expect(events.at(-1)).toMatchObject({ type: "rule-halted" });
  await heavy.play(..."e5 a3 a6 b3 b6 c3 c6 d3 d6 g3 g6 h3 h6 f3".split(" "));
  expect(heavy.black.state.events).toHaveLength(LIMITS.ordinaryEvents);
});
