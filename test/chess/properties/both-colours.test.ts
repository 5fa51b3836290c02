import { expect, test } from "vitest";
import {
  applyMove,
  create,
  findMove,
  listMoves,
  moveToText,
  outcome,
  toFen,
  view,
} from "../../../src/index.js";
import { mirrored, mirroredFen } from "../mirror.js";
import { START } from "../scenario.js";
import { dice } from "./dice.js";
import { randomGame } from "./random-rules.js";

const RUNS = Number(process.env.PROPERTY_RUNS ?? 120);
const FIRST_SEED = Number(process.env.PROPERTY_SEED ?? 1);

/** All that the players see, as texts that name only squares and colours. */
function seen(state) {
  const { pieces, markers, hands, counters, turn, check } = view(state);
  const { kind, winner } = outcome(state);
  return [
    ...pieces.map(
      (one) => `${one.color} ${one.type} ${one.square} ${one.hp} ${JSON.stringify(one.counters)}`,
    ),
    ...markers.map((one) => `${one.owner} ${one.kind} ${one.square} ${one.pliesLeft}`),
    ...Object.entries(hands ?? {}).map(([color, hand]) => `${color} ${JSON.stringify(hand)}`),
    ...counters.map(({ name, owner, value }) => `${owner} ${name} ${value}`),
    ...check.map((square) => `check ${square}`),
    ...listMoves(state).map((move) => `${move.player} ${moveToText(state, move)}`),
    `${turn} to move, ${kind} ${winner}`,
  ];
}

test("a random rule that names no side plays the same with the colours and the board mirrored", () => {
  for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
    const { setup, state: first } = randomGame(seed, true);
    const { ranks } = view(first).board;
    // With Black to play, move 1 is not the game's first turn, so only a later move has a mirror image.
    const fen = (setup.fen ?? START).replace(/ 1$/, " 2");
    // The choosers stay as they are: such a rule must not care whose it is.
    let [state, twin] = [fen, mirroredFen(fen)].map((one) => create({ ...setup, fen: one }));
    const { pick } = dice(seed);
    for (let count = 0; count < 24; count++) {
      const expected = seen(state).map((line) => mirrored(line, ranks));
      expect(seen(twin).sort(), `PROPERTY_SEED=${seed}, at ${toFen(state)}`).toEqual(
        expected.sort(),
      );
      if (outcome(state).kind !== "playing") break;
      const move = pick(listMoves(state));
      twin = applyMove(twin, findMove(twin, mirrored(moveToText(state, move), ranks))).state;
      state = applyMove(state, move).state;
    }
  }
});
