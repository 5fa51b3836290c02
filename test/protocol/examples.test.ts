import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ownServer, Peer } from "../server/harness.js";

const manual = readFileSync("docs/protocol.md", "utf8");
const exchanges = [...manual.matchAll(/```exchange\n(.*?)\n```/gs)].map(([, text]) => text);

function fits(actual, shown) {
  if (typeof shown !== "object" || shown === null) return actual === shown;
  if (Array.isArray(shown) && actual?.length !== shown.length) return false;
  return Object.entries(shown).every(([key, value]) => fits(actual?.[key], value));
}

test("the manual has its examples", () => expect(exchanges).toHaveLength(3));

test.each(exchanges.map((text, at) => [at + 1, text]))(
  "example %d is what happens",
  async (_, text) => {
    const { address } = await ownServer();
    const peers = new Map<string, Peer>();
    // Codes, tokens and ids differ from run to run, so the manual's stand for the real ones.
    const real = new Map<string, string>();
    for (const line of text.split("\n")) {
      const [, who, way, json] = /^(\w+) +([<>]) (.*)$/.exec(line);
      if (!peers.has(who)) peers.set(who, await Peer.connect(address));
      const peer = peers.get(who);
      const message = JSON.parse(json, (_key, value) => real.get(value) ?? value);
      if (way === ">") {
        peer.send(message);
        continue;
      }
      const varying =
        {
          "room.created": ["code", "token"],
          "room.joined": ["token"],
          "request-choice": ["choiceId"],
        }[message.kind] ?? [];
      const fixed = Object.fromEntries(
        Object.entries(message).filter(([key]) => !varying.includes(key)),
      );
      const received = await peer.take((each) => fits(each, fixed) || each.kind === "error");
      expect(received, line).toMatchObject(fixed);
      for (const key of varying) if (key in message) real.set(message[key], received[key]);
    }
  },
);
