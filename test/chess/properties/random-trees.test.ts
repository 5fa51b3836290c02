import { deepStrictEqual, strictEqual } from "node:assert";
import fc from "fast-check";
import { test } from "vitest";
import {
  applyMove,
  create,
  findMove,
  listMoves,
  makeRecord,
  moveToText,
  readPgn,
  readRecord,
  variants,
  writePgn,
  writeRecord,
} from "../../../src/index.js";
import { dice } from "./dice.js";
import { randomGame } from "./random-rules.js";

const numRuns = Number(process.env.PROPERTY_RUNS ?? 40);
const seed = Number(process.env.PROPERTY_SEED ?? 1);

const WORDS = [
  "good",
  "}",
  "{",
  "(1. e4",
  ")",
  "1-0",
  "\n\n",
  '[A "b"]',
  "[%play x]",
  "[%cal Ge2e4]",
  "é;",
];

function randomLine(first, roll, length, depth) {
  const { int, pick, chance } = roll;
  const comments = () =>
    Array.from({ length: int(1, 2) }, () => `${pick(WORDS)}${pick(WORDS)} a ${pick(WORDS)}`.trim());
  const line = [];
  for (let state = first; line.length < length && listMoves(state).length > 0; ) {
    const move = pick(listMoves(state));
    const isHead = depth > 0 && line.length === 0;
    const branches = !isHead && depth < 3 && chance(move.type === "choose" ? 60 : 20);
    const variation = () => randomLine(state, roll, int(1, 4), depth + 1);
    line.push({
      text: moveToText(state, move),
      ...(isHead && chance(30) && { startingComments: comments() }),
      ...(chance(20) && { nags: [int(1, 6), int(0, 255)] }),
      ...(chance(30) && { comments: comments() }),
      ...(branches && { variations: Array.from({ length: int(1, 2) }, variation) }),
    });
    state = applyMove(state, move).state;
  }
  return line;
}

const treeOf = (moves) =>
  JSON.parse(JSON.stringify(moves), (key, value) =>
    ["events", "patch", "notation"].includes(key) ? undefined : value,
  );

function expectRoundTrip(setup, number) {
  const roll = dice(number);
  let state = create(setup);
  const line = randomLine(state, roll, 16, 0);
  const played = line.map(({ text }) => {
    const move = findMove(state, text);
    state = applyMove(state, move).state;
    return move;
  });
  const bare = makeRecord(setup, played);
  const moves = bare.moves.map((move, at) => ({ ...move, ...line[at] }));
  const pgn = writePgn({ ...bare, comments: ["Before"], moves });
  const { games, problems } = readPgn(pgn);
  deepStrictEqual(problems, []);
  const reopened = readRecord(writeRecord(games[0].record));
  deepStrictEqual(reopened.problems, []);
  deepStrictEqual(treeOf(reopened.record.moves), line);
  strictEqual(writePgn(reopened.record), pgn);
}

test("a random tree under random rules comes back from PGN and from a record", () => {
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (number, draft) => {
      const { setup } = randomGame(number);
      expectRoundTrip(draft ? { seed: number, draft: { every: 2 } } : setup, number);
    }),
    { numRuns, seed },
  );
});

test.each(variants.map(({ id }) => id))("and in %s", (variant) => {
  expectRoundTrip({ variant, seed }, seed);
});
