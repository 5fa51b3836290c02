import { expect, test } from "vitest";
import { create, findMove, moveToSan, moveToText } from "../../src/index.js";

const FEN = "r3k3/1P6/8/3pP3/8/2n5/1P1B4/RN2K1NR w KQq d6 0 1";
const found = (text, fen = FEN, variant = "chess") => {
  const state = create({ fen, variant });
  const move = findMove(state, text);
  return move && moveToText(state, move);
};

test.each([
  ["b2b4", ["b4", "b2b4", "b2-b4", "b2–b4", "Pb4", "♙b4", " b4!? ", "B2 B4", "B2B4", "B4"]],
  ["g1f3", ["Nf3", "nf3", "Ngf3", "N1f3", "Ng1-f3", "♘f3", "♞f3", "G1F3", "Nf3+"]],
  ["b2c3", ["bxc3", "bc3", "b2xc3", "b:c3", "b×c3"]],
  ["d2c3", ["Bxc3", "Bc3", "B2c3"]],
  ["e5d6", ["exd6", "exd6e.p.", "exd6 e.p.", "exd6ep+"]],
  ["b7b8q", ["b8=Q", "b8Q", "b8q", "b8(Q)", "b8/Q", "b7b8Q", "b8=♕"]],
  ["b7a8n", ["bxa8=N", "ba8N"]],
  [
    null,
    ["", "b8", "b8=K", "c3", "d6", "Nf4", "O-O", "Xf3", "z9", "pass", "N@f3", "e".repeat(999)],
  ],
])("%s", (move, texts) => {
  for (const text of texts) expect([text, found(text)]).toEqual([text, move]);
});

test("castling is found however it is written", () => {
  const fen = "4k3/8/8/8/8/8/8/R3K2R w KQ";
  for (const text of ["O-O", "0-0", "o-o", "OO", "O–O+", "e1g1", "e1h1"])
    expect(found(text, fen)).toBe("e1g1");
  for (const text of ["O-O-O", "0-0-0", "e1c1", "e1a1"]) expect(found(text, fen)).toBe("e1c1");
  expect(found("O-O", fen, "chess960")).toBe("e1h1");
});

test("in Chess960 a king's step is not mistaken for castling onto the same square", () => {
  const fen = "4k3/8/8/8/8/8/8/5K1R w K";
  expect(["f1g1", "Kg1", "O-O"].map((text) => found(text, fen, "chess960"))).toEqual([
    "f1g1",
    "f1g1",
    "f1h1",
  ]);
});

test.each([
  ["chess", "7k/8/8/8/8/8/8/KN3N2 w", "b1d2", "Nbd2"],
  ["chess", "7k/8/8/R7/8/8/8/R6K w", "a1a3", "R1a3"],
  ["chess", "8/7k/8/8/8/Q7/8/Q1Q4K w", "a1b2", "Qa1b2"],
  ["chess", "k3r3/8/8/8/8/8/4N3/1N2K3 w", "b1c3", "Nc3"],
  ["chess", "7k/6pp/8/8/8/8/8/R3K3 w", "a1a8", "Ra8#"],
  ["chess", "5k2/8/8/8/8/8/8/4K2R w K", "e1g1", "O-O+"],
  ["chess", "11k/R11/12/12/12/12/12/12/12/12/R11/11K w", "a11a10", "R11a10"],
  ["crazyhouse", "4k3/8/8/8/8/8/8/4K3[P] w", "P@d7", "@d7+"],
  ["king-of-the-hill", "7k/8/8/8/8/4K3/8/8 w", "e3e4", "Ke4#"],
  ["three-check", "7k/8/8/8/8/8/8/R3K3 w - - 1+3", "a1a8", "Ra8#"],
  ["berolina", "4k3/8/8/8/8/8/2P3P1/4K3 w", "c2e4", "ce4"],
  ["capablanca", "k9/9P/10/10/10/10/10/9K w", "j7j8c", "j8=C+"],
])("%s: in %s, %s is written %s", (variant, fen, text, san) => {
  const state = create({ variant, fen });
  expect(moveToSan(state, findMove(state, text))).toBe(san);
  expect(found(san, fen, variant)).toBe(text);
});

test("an ambiguous move is not guessed", () => {
  expect(found("Nd2", "7k/8/8/8/8/8/8/KN3N2 w")).toBeNull();
});
