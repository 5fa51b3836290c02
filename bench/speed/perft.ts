import type { Rules } from "chessops/types";
import type { Setup } from "../../src/index.js";
import { type Engine, engine } from "../engine.js";
import { atLeast, type Finding, race, rates, type Work } from "./measure.js";
import { chessJsPerft, chessopsPerft, ffishPerft, nativePerftRate, START } from "./rivals.js";

export const POSITIONS: readonly [name: string, fen: string, depth: number][] = [
  ["start position", START, 4],
  ["Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3],
  ["middlegame", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 3],
  ["endgame", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5],
];

export const VARIANTS: readonly [
  variant: string,
  rules: Rules,
  fen: string | undefined,
  depth: number,
][] = [
  ["atomic", "atomic", undefined, 4],
  ["antichess", "antichess", undefined, 4],
  ["horde", "horde", undefined, 5],
  [
    "crazyhouse",
    "crazyhouse",
    "r1bqk2r/pppp1ppp/2n5/4p3/1b2n3/2N2N2/PPPP1PPP/R1BQK2R[Pb] w KQkq - 0 6",
    3,
  ],
];

export const FAIRY_VARIANTS: readonly string[] = ["capablanca", "nightrider"];

export function ourPerft(setup: Setup, depth: number, library: Engine = engine): Work {
  const state = library.create(setup);
  return () => library.perft(state, depth);
}

function expectSameCount(ours: Work, theirs: Work, name: string): void {
  if (ours() !== theirs())
    throw new Error(`The perft counts for ${name} differ: ${ours()} and ${theirs()}.`);
}

function agreeing(ours: Work, theirs: Work, name: string): { houserules: Work; chessops: Work } {
  expectSameCount(ours, theirs, name);
  return { houserules: ours, chessops: theirs };
}

export function* perftFindings(): Generator<Finding> {
  for (const [name, fen, depth] of POSITIONS) {
    const others = { "chess.js": chessJsPerft(fen, 3), ffish: ffishPerft(fen, 3) };
    const result = race({
      ...agreeing(ourPerft({ fen }, depth), chessopsPerft("chess", fen, depth), name),
      ...others,
    });
    yield {
      name: `perft, ${name}`,
      figures: rates(result),
      target: atLeast(result.houserules / result.chessops, 6, "chessops"),
    };
  }
  for (const [variant, rules, given, depth] of VARIANTS) {
    const fen = engine.toFen(engine.create({ variant, fen: given }));
    const result = race(
      agreeing(ourPerft({ variant, fen }, depth), chessopsPerft(rules, fen, depth), variant),
    );
    yield {
      name: `perft, ${variant}`,
      figures: rates(result),
      target: atLeast(result.houserules / result.chessops, 2, "chessops"),
    };
  }
  for (const variant of FAIRY_VARIANTS) {
    const result = race({
      houserules: ourPerft({ variant }, 4),
      "our ordinary chess": ourPerft({}, 4),
    });
    yield {
      name: `perft, ${variant}`,
      figures: rates(result),
      target: atLeast(result.houserules / result["our ordinary chess"], 0.5, "ordinary chess"),
    };
  }
}

const WORLD_POSITIONS: readonly [
  variant: string,
  name: string,
  fen: string | undefined,
  depth: number,
][] = [
  ["xiangqi", "start position", undefined, 3],
  [
    "xiangqi",
    "middlegame",
    "r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w - - 0 1",
    3,
  ],
  ["shogi", "start position", undefined, 3],
  [
    "shogi",
    "middlegame",
    "ln1g3nl/1r2gk3/p2ppp1pp/2p3p2/1p7/2P4R1/PPSPPPP1P/2G6/LN2KGSNL[BSPbs] w - - 0 1",
    3,
  ],
];

export function* worldFindings(): Generator<Finding> {
  for (const [variant, name, given, depth] of WORLD_POSITIONS) {
    const fen = engine.toFen(engine.create({ variant, fen: given }));
    const [houserules, ffish] = [
      ourPerft({ variant, fen }, depth),
      ffishPerft(fen, depth, variant),
    ];
    expectSameCount(houserules, ffish, `${variant}'s ${name}`);
    const result = race({ houserules, ffish });
    yield {
      name: `perft, ${variant}, ${name}`,
      figures: rates(result),
      target: atLeast(result.houserules / result.ffish, 1, "ffish"),
    };
  }
}

export function* nativeFindings(): Generator<Finding> {
  for (const [command, depth] of [
    ["fairy-stockfish", 5],
    ["stockfish", 6],
  ] as const) {
    const rate = nativePerftRate(command, depth);
    yield {
      name: `perft, native ${command}`,
      figures: rate === null ? "not installed" : rates({ [command]: rate }),
    };
  }
}
