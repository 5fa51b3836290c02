import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fileWith, houserules } from "./harness.js";

const RECORD = "test/fixtures/records/chess-v1.json";
const FEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
const AFTER = "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1";
const CLUB = '[White "Ann"]\n1. e4 e5 1-0\n\n[White "Bo"]\n1. d4 Ke3 *\n\n[White "Cy"]\n1. c4 *';
const replay = (text, ...options) => houserules(["replay", fileWith(text, "game.txt"), ...options]);

test("a record goes out as PGN and comes back as the same game", async () => {
  const { stdout } = await houserules(["replay", RECORD, "--pgn"]);
  const { stateHash, moves } = (await houserules(["replay", RECORD, "--json"])).json();
  expect((await replay(stdout, "--json")).json()).toMatchObject({ ok: true, stateHash, moves });
});

test("several games are listed, and a bad one is a finding", async () => {
  const { status, stdout, stderr } = await replay(CLUB);
  expect(status).toBe(1);
  expect(stdout).toMatch(/1 {2}Ann - \? {2}1-0 {2}2 plies\n +3 {2}Cy.*\nRead 2 of 3 games/);
  expect(stderr).toContain("Game 2, line 5: Black's move 1 (Ke3) is not legal");
  expect((await replay(CLUB, "--json")).json().games.map(({ number }) => number)).toEqual([1, 3]);
});

test("--game picks one, which is shown as far as it makes sense", async () => {
  expect(await replay(CLUB, "--game", "3")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("c4"),
  });
  expect(await replay(CLUB, "--game", "2")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("d4"),
  });
  expect(await replay(CLUB, "--game", "4")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no game 4"),
  });
});

test("a game that is cut short loses its result", async () => {
  expect((await replay(CLUB, "--game", "1", "--to", "1", "--pgn")).stdout).toContain("\n1. e4 *\n");
});

test("a position comes from --fen, or from the file's first line", async () => {
  expect((await replay("e4", "--fen", FEN, "--json")).json().fen).toBe(AFTER);
  expect((await replay(`${FEN}\r\n1. e4`, "--json")).json().fen).toBe(AFTER);
  expect((await replay(`\n${FEN}\n`, "--json")).json().fen).toBe(FEN);
  const { stdout } = await houserules(["replay", "--fen", FEN, "--variant", "atomic", "--pgn"]);
  expect(stdout).toContain(`[FEN "${FEN}"]\n[SetUp "1"]\n[Variant "Atomic"]`);
});

test.each([
  [FEN.replace("4P3", "4P2"), "Rank 2 has 7 squares"],
  ["Dear all", "There is no game here"],
  ["", "There is no game here"],
])("%j is a finding", async (text, says) => {
  expect(await replay(text)).toMatchObject({ status: 1, stderr: expect.stringContaining(says) });
});

test("a record in a chat's code fence is still a record", async () => {
  const fenced = fileWith(`\`\`\`json\n${readFileSync(RECORD, "utf8")}\`\`\`\n`);
  expect((await houserules(["replay", fenced, "--json"])).json().moves).toHaveLength(16);
});
