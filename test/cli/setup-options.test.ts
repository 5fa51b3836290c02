import { expect, test } from "vitest";
import { fileWith, houserules } from "./harness.js";

test("a layout file of version 1 opens whole", async () => {
  const args = ["perft", "1", "--json", "--layout", "test/fixtures/layouts/courtyard-v1.json"];
  expect((await houserules(args)).json().fen).toBe("5k/4p1/3*2/2*3/6/KR4 b - - 0 1");
});

test.each([
  ["{ pieces: [] }", 1, "Line 1, column 3"],
  [{ pieces: [{ type: "king", color: "White", square: "a1" }] }, 1, 'color" must be "white" or'],
  [{ pieces: [{ type: "kign", color: "white", square: "a1" }] }, 2, 'Did you mean "king"?'],
])("a bad layout file gets its cause (%#)", async (content, status, says) => {
  expect(await houserules(["perft", "1", "--layout", fileWith(content)])).toMatchObject({
    status,
    stderr: expect.stringContaining(says),
  });
});

test.each([
  ["4k3/8/8/8/8/8/R3K3 w -", "warning: The FEN has 7 ranks"],
  ["4k3/8/8/8/8/8/8/R3K3 w K", 'warning: The castling right "K" was dropped'],
])("%s is taken with a warning", async (fen, says) => {
  expect(await houserules(["perft", "1", "--fen", fen])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\n$/),
    stderr: expect.stringContaining(says),
  });
});
