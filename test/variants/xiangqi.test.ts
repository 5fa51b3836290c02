import { describe, expect } from "vitest";
import { DRAWS, eitherSide, times } from "../chess/language/either-side.js";

// The positions and their verdicts are from the Asian Xiangqi Federation's rules, as the tests of
// Fairy-Stockfish give them.

const XIANGQI = { variant: "xiangqi", ...DRAWS };
const DRAWN = "draw threefold-repetition";
const twice = (moves) => times(2, moves);

// biome-ignore format: a table reads best with one row a line
const REPETITIONS = [
  ["a cannon hounds a chariot", "2bakabnr/9/r1n1c4/2p1p1p1p/PP7/9/4P1P1P/2C3NC1/9/1NBAKAB1R w", `c3a3 ${twice("a8b8 a3b3 b8a8 b3a3")}`, "black perpetual-chase"],
  ["a soldier keeps uncovering a cannon on a chariot", "2bakabr1/9/9/r1p1p1p2/p7R/P8/9/9/9/CC1AKA3 w", `a5a6 ${twice("a7b7 a6b6 b7a7 b6a6")}`, "black perpetual-chase"],
  ["a soldier by itself may hound one", "2bakabr1/9/9/r1p1p1p2/p7R/P8/9/9/9/1C1AKA3 w", `a5a6 ${twice("a7b7 a6b6 b7a7 b6a6")}`, DRAWN],
  ["a cannon's screen comes and goes", "5k3/9/9/5C3/5c3/5C3/9/9/5p3/4K4 w", twice("f5d5 f6d6 d5f5 d6f6"), "black perpetual-chase"],
  ["a chariot and a horse chase each other", "4k4/7n1/9/4pR3/9/9/4P4/9/9/4K4 w", `f7h7 ${twice("h9f8 h7h8 f8g6 h8g8 g6i7 g8g7 i7h9 g7h7")}`, "draw repetition"],
  ["one side checks always and the other now and then", "9/3kc4/3a5/3P5/9/4p4/9/4K4/9/3C5 w", twice("d7e7 e5d5 e7d7 d5e5"), "white perpetual-check"],
  ["a soldier checks for ever", "3k5/9/9/9/9/5p3/9/5p3/5K3/5C3 w", twice("f2e2 f3e3 e2f2 e3f3"), "white perpetual-check"],
  ["an elephant uncovers a cannon", "3k5/4P4/4b4/3C5/4c4/9/9/9/9/5K3 w", twice("d7e7 e8g6 e7d7 g6e8"), "white perpetual-chase"],
  ["a chariot screens its cannon", "3k5/9/9/9/9/9/9/9/cr1CAK3/9 w", twice("d2d4 b2b4 d4d2 b4b2"), "white perpetual-chase"],
  ["a horse hounds a chariot", "4k4/9/4b4/2c2nR2/9/9/9/9/9/3K5 w", twice("g7g6 f7g9 g6g7 g9f7"), "white perpetual-chase"],
  ["a general unblocks its horses", "3P5/3k5/3nn4/9/9/9/9/9/9/5K3 w", twice("d10e10 d9e9 e10d10 e9d9"), "white perpetual-chase"],
  ["a chariot that is pinned cannot trade", "4ck3/9/9/9/9/2r1R4/9/9/4A4/3AK4 w", twice("e5e4 c5c4 e4e5 c4c5"), "white perpetual-chase"],
  ["two cannons take turns over one screen", "4k4/9/9/c1c6/9/r8/9/9/C8/3K5 w", twice("a2c2 a5c5 c2a2 c5a5"), "white perpetual-chase"],
  ["both sides check for ever", "9/4c4/3k5/3r5/9/9/4C4/9/4K4/3R5 w", twice("e4d4 d7e7 d4e4 e7d7"), "draw repetition"],
  ["two soldiers are attacked in turn", "3k5/6c2/9/7P1/6c2/6P2/9/9/9/5K3 w", twice("h7g7 g6h6 g7h7 h6g6"), DRAWN],
  ["the pinned chariot is defended", "4ck3/9/9/9/9/2r1R1N2/6N2/9/4A4/3AK4 w", twice("e5e4 c5c4 e4e5 c4c5"), DRAWN],
  ["two cannons offer to trade", "5k3/9/9/c8/9/P1P6/9/2C6/9/3K5 w", twice("c3a3 a7c7 a3c3 c7a7"), DRAWN],
  ["two chariots are attacked in turn", "4k4/9/r1r6/9/PPPP5/9/9/9/1C7/5K3 w", `b2a2 ${twice("a8b8 a2c2 c8d8 c2b2 b8a8 b2d2 d8c8 d2a2")}`, DRAWN],
  ["an attack that was there all along", "3k2b2/4P4/4b4/9/8p/6Bc1/6P1P/3AB4/4pp3/1p1K3R1 w", twice("h1h2 h5h4 h2h1 h4h5"), DRAWN],
  ["a chariot pinned by a horse is chased", "2baka1r1/C4rN2/9/1Rp1p4/9/9/4P4/9/4A4/4KA3 w", `b7b9 ${twice("f10e9 b9b10 e9f10 b10b9")}`, "black perpetual-chase"],
  ["the same, lower on the board", "5k3/9/9/9/9/9/7r1/9/2nRA3c/4K4 w", twice("e2f1 h4h2 f1e2 h2h4"), "white perpetual-chase"],
  ["a pin takes a defender away", "4k4/4c4/9/4p4/9/9/3rn4/3NR4/4K4/9 b", twice("e4g5 e2f2 g5e4 f2e2"), "white perpetual-chase"],
  ["a capture would uncover check", "5k3/9/9/9/9/1N2P1C2/9/4BC3/9/cr1RK4 w", twice("b5c3 b1c1 c3b5 c1b1"), "white perpetual-chase"],
  ["a pin, and a horse that would uncover check", "5k3/9/9/9/9/4c4/3n5/3NBA3/4A4/4K4 w", twice("e1d1 e5d5 d1e1 d5e5"), "white perpetual-chase"],
  ["a pin, and a chariot that would uncover check", "5k3/9/9/9/9/4c4/3r5/3NB4/4A4/4K4 w", twice("e1d1 e5d5 d1e1 d5e5"), "white perpetual-chase"],
  ["a defence through the attacker", "5k3/9/9/9/9/9/9/9/9/3NK1cr1 w", twice("d1c3 h1h3 c3d1 h3h1"), "white perpetual-chase"],
  ["a general that can take back defends", "3k5/9/9/3n5/9/9/3r5/9/9/3NK4 w", twice("d1c3 d4c4 c3d1 c4d4"), DRAWN],
  ["one that would face the other does not", "3k5/9/9/9/9/9/3r5/9/9/3NK4 w", twice("d1c3 d4c4 c3d1 c4d4"), "white perpetual-chase"],
  ["a cannon that would lose its screen does not", "5k3/9/9/9/9/1C7/1r7/9/1C7/4K4 w", twice("b5c5 b4c4 c5b5 c4b4"), "white perpetual-chase"],
  ["both sides chase such a piece", "4ka3/c2R1R2c/4b4/9/9/9/9/9/9/4K4 w", twice("f9f7 f10e9 f7f9 e9f10"), "draw repetition"],
];

describe("a repetition in xiangqi", () => {
  for (const [name, fen, moves, verdict] of REPETITIONS)
    eitherSide(name, (start) => expect(start(fen, [], XIANGQI).play(moves).end()).toBe(verdict));
});
