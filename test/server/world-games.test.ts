import { expect, test } from "vitest";
import { comeBack, ownServer, startServer, table } from "./harness.js";

test.each([
  ["duck", "e2e4,e4d5 e7e6,e6h3", "4P3/7*/", "e6,h3"],
  ["seirawan", "g1f3h b8c6e", "rebqkbnr/", "Nc6/E"],
  ["shogi", "c3c4 g7g6 b2h8+ g9h8 B@e5", "LNSGKGSNL[b] b", "B@e5"],
  ["janggi", "a1a2 e9e9", "/R3K4/1NBA1ABNR w", "pass"],
  ["sittuyin", "K@a2 R@h8", "7r/", "R@h8"],
])("%s is played online, and is the same after a restart", async (variant, moves, fen, last) => {
  const server = await startServer();
  const { white, play } = await table(server.address, { variant });
  await play(...moves.split(" "));
  expect(white.state.fen).toContain(fen);
  await server.stop();

  const { address } = await ownServer({ data: server.data });
  const { state } = await comeBack(address, white);
  expect(state).toMatchObject({ fen: white.state.fen, moves: white.state.moves });
  expect(state.history.map(({ move }) => move).join(" ")).toBe(moves);
  expect(state.history.at(-1).notation.text).toContain(last);
});

test("a move without its wall is refused, and two passes end a game of janggi", async () => {
  const { address } = await ownServer();
  const duck = await table(address, { variant: "duck" });
  for (const move of ["e2e4", "e2e4,e4e4"])
    expect(await duck.white.move(move)).toMatchObject({ kind: "error" });
  const { white, play } = await table(address, { variant: "janggi" });
  await play("e2e2", "e9e9");
  expect(white.state.view.outcome).toMatchObject({
    winner: "black",
    reasonKey: "chess.win.points",
  });
});
