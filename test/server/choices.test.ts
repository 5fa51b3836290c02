import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { comeBack, DUEL, enter, Peer, startServer, table } from "./harness.js";

let server: Awaited<ReturnType<typeof startServer>>;
let address = "";
beforeAll(async () => {
  server = await startServer();
  address = server.address;
});
afterAll(() => server.stop());

const kinds = (peer: Peer) => peer.frames.map((frame) => JSON.parse(frame).kind);

test("only the player who is asked gets the prompt, and gets it again on coming back", async () => {
  const { white, black } = await table(address, {
    rulesetIds: ["mr-freeze"],
    clock: { initial: 600 },
  });
  const asked = await white.next("request-choice");
  const prompt = { kind: "column", options: [..."abcdefgh"], forPlayer: "white" };
  expect(asked.prompt).toEqual({ ...prompt, timeout: expect.any(Number) });
  await white.close();
  const back = await comeBack(address, white);
  expect(await back.next("request-choice")).toMatchObject({ choiceId: asked.choiceId, prompt });

  const refused = { code: "ILLEGAL_ACTION", reason: "choice.invalid" };
  expect(await black.answer("d")).toMatchObject(refused);
  for (const value of ["z", null, undefined, {}, ["d"]])
    expect(await back.answer(value)).toMatchObject(refused);
  expect(await back.answer("d", "another")).toMatchObject(refused);
  await back.answer("d");
  expect(await black.until(({ seq }) => seq === 1)).toMatchObject({ move: "white:d" });
  expect(kinds(black)).not.toContain("request-choice");
});

test.each(["submit-choice", "game.move"])(
  "both answer in the same millisecond, by %s",
  async (kind) => {
    const { white, black } = await table(address, { rulesetIds: ["mind-control"] });
    const { choiceId } = white.state.view.choice;
    const answer = (peer: Peer, value: string) =>
      peer.ask({ kind, choiceId, value, seq: 0, move: `${peer.state.color}:${value}` });
    const replies = await Promise.all([
      answer(white, "a7"),
      answer(black, "h2"),
      answer(white, "a7"),
    ]);
    expect(replies.map((reply) => reply.kind)).toEqual(["ack", "ack", "ack"]);
    for (const peer of [white, black]) {
      expect((await peer.until(({ seq }) => seq === 2)).fen).toMatch(
        /^rnbqkbnr\/Pp{7}\/.*\/P{7}p\//,
      );
    }
  },
);

describe("a sealed answer", () => {
  /** All that Black and a spectator hear, prodding as they like, while White's answer is sealed. */
  async function overheard(secret: string) {
    const { white, black, code, play } = await table(address, {
      ...DUEL,
      choiceTimeout: { mode: "no-timeout" },
    });
    const fan = await enter(address, { code, spectate: true });
    await play("exd5", `white:${secret}`);
    for (const guess of ["rock", "paper", "scissors"]) await black.move(`white:${guess}`, 1);
    const late = [await comeBack(address, black), await enter(address, { code, spectate: true })];
    await white.must({ kind: "game.resign" });
    const peers = [black, fan, ...late];
    for (const peer of peers) await peer.until(({ phase }) => phase === "over");
    const { moves } = await (await fetch(`${address}/api/rooms/${code}/record`)).json();
    return [...peers.flatMap(({ frames }) => frames), JSON.stringify(moves)].map((frame) =>
      frame
        .replace(code, "")
        .replace(black.state.token, "")
        .replace(/"requestId":"[^"]*"/, "")
        .replace(/("phase":"over".*)"seed":\[.*?\]/, "$1"),
    );
  }

  test("leaves no trace: games that differ only in their secrets send the same messages", async () => {
    expect(await overheard("rock")).toEqual(await overheard("scissors"));
  });

  test("is in no update or history until both are in, and cannot be changed", async () => {
    const { white, black, play } = await table(address, DUEL);
    await play("exd5", "white:paper");
    for (const peer of [white, black]) {
      expect(await peer.take(({ seq }) => seq === 2)).not.toHaveProperty("move");
    }
    expect(await white.answer("rock")).toMatchObject({ reason: "choice.invalid" });
    const back = await comeBack(address, white);
    expect(back.state.history[1]).not.toHaveProperty("move");
    expect(kinds(back)).not.toContain("request-choice");
    await black.answer("rock");
    const { history } = (await comeBack(address, black)).state;
    expect(history.map(({ move }) => move)).toEqual(["e4d5", "white:paper", "black:rock"]);
  });
});

describe("a version 1 client", () => {
  test("has a rule's choice made for it, and is warned", async () => {
    const { white, black } = await table(address, {
      rulesetIds: ["mr-freeze"],
      protocolVersion: undefined,
    });
    expect(await white.next("warning")).toMatchObject({ code: "CHOICE_ANSWERED_FOR_YOU" });
    expect(await white.until(({ seq }) => seq === 1)).toMatchObject({ move: "white:a" });
    expect(white.state.moves).toContain("e2e4");
    await black.until(({ seq }) => seq === 1);
    expect([...kinds(white), ...kinds(black)]).not.toContain("request-choice");
    expect(kinds(black)).not.toContain("warning");
  });

  test("leaves its opponent to answer for themselves", async () => {
    const { white, black } = await table(address, {
      rulesetIds: ["mind-control"],
      protocolVersion: 1,
    });
    expect(await black.take(({ seq }) => seq === 1)).not.toHaveProperty("move");
    await black.answer("h2");
    expect((await white.until(({ seq }) => seq === 2)).view.choice).toBeNull();
  });

  test("takes a card and then moves: two of them play a draft game without stalling", async () => {
    const white = await Peer.connect(address);
    const { code } = await white.must({ kind: "room.create", draft: true });
    const black = await enter(address, { code, protocolVersion: undefined });
    const finals = await Promise.all(
      [white, black].map(async (peer) => {
        const isDone = ({ view, phase }) => view.ply >= 12 || phase === "over";
        while (!isDone(await peer.until((state) => state.moves.length > 0 || isDone(state)))) {
          await peer.must({ kind: "game.move", seq: peer.state.seq, move: peer.state.moves[0] });
        }
        return kinds(peer);
      }),
    );
    expect(finals[0]).toContain("warning");
    expect(finals.flat()).not.toContain("request-choice");
  });
});
