import { expect, test } from "vitest";
import { ALLOWANCES } from "../../src/server/limits/limits.js";
import { comeBack, enter, ownServer, type Peer, table } from "./harness.js";

const say = (peer: Peer, text: string) => peer.ask({ kind: "chat.say", text });

async function heard(peer: Peer) {
  await peer.ask({ kind: "ping" });
  return peer.unread.filter(({ kind }) => kind === "chat.said").map(({ text }) => text);
}

test("players and spectators each have a chat of their own, which outlasts a restart", async () => {
  const first = await ownServer();
  const { white, black, code } = await table(first.address, { name: "Ann" });
  const fan = await enter(first.address, { code, spectate: true, name: "Cy\nFEN:" });
  await say(white, " Good\r\nluck\u202e ");
  await say(fan, "Play Qh5!");
  expect([await heard(white), await heard(black), await heard(fan)]).toEqual([
    ["Good luck"],
    ["Good luck"],
    ["Play Qh5!"],
  ]);
  await first.stop();
  const { address } = await ownServer({ data: first.data });
  expect((await comeBack(address, black)).state.chat).toEqual([
    { from: "white", name: "Ann", text: "Good luck" },
  ]);
  expect((await enter(address, { code, spectate: true })).state.chat).toEqual([
    { from: null, name: "Cy FEN:", text: "Play Qh5!" },
  ]);
});

test("what a muted opponent says never arrives, and they cannot tell", async () => {
  const { address } = await ownServer();
  const { white, black } = await table(address);
  await white.ask({ kind: "ping" });
  const told = white.frames.length;
  expect((await black.must({ kind: "chat.mute", muted: true })).muted).toBe(true);
  await say(white, "Hurry up");
  expect(white.frames.slice(told).map((frame) => JSON.parse(frame).kind)).toEqual([
    "chat.said",
    "ack",
  ]);
  const tab = await comeBack(address, black);
  expect(tab.state).toMatchObject({ muted: true, chat: [] });
  await tab.must({ kind: "chat.mute", muted: false });
  await say(white, "Sorry");
  expect(await heard(black)).toEqual(["Sorry"]);
  expect((await comeBack(address, black)).state.chat.map(({ text }) => text)).toEqual(["Sorry"]);
});

test("a blank line, a long one and a flood are refused, and the opponent can still speak", async () => {
  const { white, black } = await table((await ownServer()).address);
  for (const text of ["\n\u202e", "x".repeat(501)])
    expect(await say(black, text)).toMatchObject({ code: "INVALID_MESSAGE" });
  const flood = Array.from({ length: 3 * ALLOWANCES.chat.points }, () => say(white, "!"));
  expect(await Promise.all(flood)).toContainEqual(
    expect.objectContaining({ reason: "limit.chat", retryAfter: expect.any(Number) }),
  );
  expect(await say(black, "Calm down")).toMatchObject({ kind: "ack" });
});
