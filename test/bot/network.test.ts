import { describe, expect, test, vi } from "vitest";
import { Judge } from "../../src/bot/judge/judge.js";
import { networkOf, UNLEARNT } from "../../src/bot/network/network.js";
import { STAGES, stageOf, UNIT, WIDTH } from "../../src/bot/network/network-shape.js";
import weights from "../../src/bot/network/network-weights.json" with { type: "json" };
import { Engine } from "../../src/chess/engine/engine.js";
import { SearchPosition } from "../../src/chess/search/index.js";
import { applyMove, create, listMoves, outcome } from "../../src/index.js";
import { drawItem, seedRng } from "../../src/kit/rng.js";

const network = networkOf(weights);
const scoreOf = (state) => new Engine(state).inspect(network);
const scoreOfFen = (fen) => scoreOf(create({ fen }));

const ROWS = new Int8Array(Buffer.from(weights.rows, "base64"));
const TYPES = ["pawn", "knight", "bishop", "rook", "queen", "king"];

/** The network's definition, worked out from nothing and with no packing. */
function plainScore({ board, turn }) {
  const pieces = board.flatMap((piece, square) => (piece ? { ...piece, square } : []));
  const stage = stageOf(pieces.length);
  const units = [turn, turn === "white" ? "black" : "white"].flatMap((viewer) => {
    const king = pieces.find(({ type, color }) => type === "king" && color === viewer);
    const features = pieces.map(({ type, color, square }) => {
      const file = king.square % 8 < 4 ? square % 8 : 7 - (square % 8);
      const rank = viewer === "white" ? square >> 3 : 7 - (square >> 3);
      return (2 * TYPES.indexOf(type) + Number(color !== viewer)) * 64 + rank * 8 + file;
    });
    return weights.biases.map((bias, unit) =>
      features.reduce((sum, feature) => sum + ROWS[feature * WIDTH + unit], bias),
    );
  });
  const total = units.reduce(
    (sum, unit, at) =>
      sum + Math.min(UNIT, Math.max(0, unit)) ** 2 * weights.outputs[stage * 2 * WIDTH + at],
    0,
  );
  return weights.constants[stage] + Math.trunc(total / UNIT ** 2) + 0;
}

describe("the network", () => {
  test("its sums, kept from one position to the next, always equal its definition", () => {
    const stages = new Set();
    for (let seed = 0; seed < 6; seed++) {
      let state = create({ seed, automaticDraws: false });
      while (outcome(state).kind === "playing" && scoreOf(state) !== UNLEARNT && state.ply < 400) {
        expect(scoreOf(state)).toBe(plainScore(state));
        stages.add(stageOf(state.board.filter(Boolean).length));
        const [move] = drawItem(seedRng(`${seed} ${state.ply}`), listMoves(state));
        state = applyMove(state, move).state;
      }
    }
    expect(stages.size).toBeGreaterThanOrEqual(STAGES - 1);
  });

  test("it calls the start even, and a knight more a large lead for its owner", () => {
    expect(Math.abs(scoreOf(create()))).toBeLessThan(60);
    const knightUp = "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
    expect(scoreOfFen(`${knightUp} w`)).toBeGreaterThan(200);
    expect(scoreOfFen(`${knightUp} b`)).toBeLessThan(-200);
  });

  test("it leaves a bare king to the other evaluation", () => {
    expect(scoreOfFen("8/8/8/4k3/8/8/4P3/4K3 w")).toBe(UNLEARNT);
  });
});

test.each([
  [1, {}],
  [1, { variant: "chess960", seed: 3 }],
  [1, { draft: true }],
  [1, { rules: ["kamikaze", "minefield"] }],
  [1, { rules: [{ rule: "proletariat", plies: 5 }] }],
  [1, { variant: "three-check" }],
  [0.5, { variant: "torpedo" }],
  [0.5, { fen: "rnbqkbnr/pppppppp/8/8/8/PP6/PPPPPPPP/1NBQKBNR w" }],
  [0, { rules: ["proletariat"] }],
  [0, { variant: "gardner" }],
  [0, { variant: "crazyhouse" }],
  [0, { variant: "antichess" }],
  [0, { fen: "1nb1kbn1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w" }],
])("the network has %d of the say in %j", (trust, setup) => {
  expect(new Judge(new SearchPosition(create(setup))).trust).toBe(trust);
});

test("it runs in WebAssembly, and gives the same scores where that is missing", () => {
  const instances = vi.spyOn(WebAssembly, "Instance");
  networkOf(weights);
  expect(instances.mock.results).toMatchObject([{ type: "return" }]);
  instances.mockRestore();
  vi.stubGlobal("WebAssembly", undefined);
  const plain = networkOf(weights);
  vi.unstubAllGlobals();
  let state = create();
  while (state.ply < 60 && outcome(state).kind === "playing") {
    expect(new Engine(state).inspect(plain)).toBe(scoreOf(state));
    state = applyMove(state, drawItem(seedRng(state.ply), listMoves(state))[0]).state;
  }
});
