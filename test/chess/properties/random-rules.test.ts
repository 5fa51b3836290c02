import { deepStrictEqual, strictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MoveList } from "../../../src/chess/board/encoded-move.js";
import { endingByRule } from "../../../src/chess/board/endings.js";
import { hasLegalMove } from "../../../src/chess/board/legal-moves.js";
import { listEncodedMoves, makeMove } from "../../../src/chess/engine/encoded-moves.js";
import { Engine } from "../../../src/chess/engine/engine.js";
import {
  applyMove,
  create,
  findMove,
  listMoves,
  moveToText,
  narrate,
  outcome,
  parseState,
  variants,
  view,
} from "../../../src/index.js";
import { randomPlay } from "./dice.js";
import { randomGame } from "./random-rules.js";

// PROPERTY_RUNS and PROPERTY_SEED turn these into a longer hunt.
const numRuns = Number(process.env.PROPERTY_RUNS ?? 120);
const seed = Number(process.env.PROPERTY_SEED ?? 1);

function playsOf(pos) {
  const list = new MoveList();
  listEncodedMoves(pos, list);
  return list.toArray();
}

function withoutShortcuts(pos, work) {
  pos.shortcuts = false;
  try {
    return work();
  } finally {
    pos.shortcuts = true;
  }
}

const snapshot = (pos) => [pos.mem.slice(), JSON.stringify(pos.extras), pos.terrain.at.slice()];
const throughJson = (value) => JSON.parse(JSON.stringify(value));

function expectSetsToFollowCells(pos) {
  const kept = pos.sets.join();
  pos.recount();
  strictEqual(kept, pos.sets.join());
}

// Node's deepStrictEqual is many times quicker than toStrictEqual, which counts in these loops.

/** Returns the twin after the move. */
function expectTwinToFollow(twin, { state, move, next, events }) {
  const texts = listMoves(state).map((listed) => moveToText(state, listed));
  expect(new Set(texts).size).toBe(texts.length);
  expect(findMove(state, moveToText(state, move))).toEqual(move);
  const shown = [events, view(next)];
  deepStrictEqual(throughJson(shown), shown);
  expect(listMoves(next).length === 0).toBe(outcome(next).kind !== "playing");
  const restored = applyMove(parseState(throughJson(twin)), move);
  deepStrictEqual(restored, { state: next, events });
  return restored.state;
}

function expectUnmakingToRestore(state) {
  new Engine(state).inspect((pos, program) => {
    const [before, { rules }, mark] = [snapshot(pos), pos, pos.mark()];
    for (const play of playsOf(pos).filter((_, index) => index % 4 === 0)) {
      makeMove(program, pos, play, null);
      for (const reply of playsOf(pos).slice(-1)) makeMove(program, pos, reply, null);
      expectSetsToFollowCells(pos);
      pos.undo(mark);
      expectSetsToFollowCells(pos);
      deepStrictEqual(snapshot(pos), before);
      strictEqual(pos.rules, rules);
    }
  });
}

/** Fuel is what bounds a list of moves, so with all the fuel in the world the list must be the same. */
function expectLimitsToChangeNothing(state) {
  new Engine(state).inspect((pos) => {
    const limited = playsOf(pos);
    pos.refuel = () => Object.assign(pos, { fuel: Number.POSITIVE_INFINITY });
    deepStrictEqual(playsOf(pos), limited);
  });
}

/** The same for a move, unless the players are told that a trigger was cut off. */
function expectMoveAsWithoutLimit({ state, move, next, events }) {
  if (events.some(({ limit }) => limit === "steps" || limit === "primitives")) return;
  const engine = new Engine(state);
  engine.inspect((pos) => {
    pos.refuel = () => Object.assign(pos, { fuel: Number.POSITIVE_INFINITY });
  });
  deepStrictEqual([engine.play(move), engine.state], [events, next]);
}

function expectShortcutsToAgree(state) {
  new Engine(state).inspect((pos, program) => {
    const plays = playsOf(pos);
    deepStrictEqual(plays.toSorted(), withoutShortcuts(pos, () => playsOf(pos)).toSorted());
    if (!pos.extras.suspended && !endingByRule(pos))
      expect(hasLegalMove(pos)).toBe(plays.length > 0);
    const after = (play) => {
      const mark = pos.mark();
      makeMove(program, pos, play, null);
      const result = snapshot(pos);
      pos.undo(mark);
      return result;
    };
    for (const play of plays.filter((_, index) => index % 8 === 0))
      deepStrictEqual(
        after(play),
        withoutShortcuts(pos, () => after(play)),
      );
  });
}

// These properties share their games, because writing and playing one is much of the cost.
function expectSoundGame(gameSeed, length, among?) {
  const { setup, state: first } = randomGame(gameSeed, false, among);
  for (const { rule } of setup.rules.filter((entry) => entry.rule))
    expect(narrate(rule)).not.toMatch(/undefined|\[object|[{}]/);
  let [twin, played] = [first, 0];
  for (const step of randomPlay(first, gameSeed, length)) {
    if (played < 30) twin = expectTwinToFollow(twin, step);
    if (played < 12) expectUnmakingToRestore(step.state);
    expectShortcutsToAgree(step.state);
    if (played % 3 === 0) expectLimitsToChangeNothing(step.state);
    if (played % 3 === 1) expectMoveAsWithoutLimit(step);
    played++;
  }
}

const gameSeeds = fc.noBias(fc.noShrink(fc.nat()));

test("under random valid rules no game throws or sticks, a twin restored after every move stays equal, unmaking restores everything, the limits change nothing, and short cuts agree with the general path", () => {
  fc.assert(
    fc.property(gameSeeds, (gameSeed) => expectSoundGame(gameSeed, 60)),
    { numRuns, seed },
  );
});

test("the same holds where random rules meet pairs, hands, gates, regions and spare kings", () => {
  const among = [
    "minishogi",
    "shinobi",
    "seirawan",
    "sittuyin",
    "janggi",
    "xiangqi",
    "spartan",
    "circe",
  ];
  const property = fc.property(gameSeeds, (gameSeed) => expectSoundGame(gameSeed, 36, among));
  fc.assert(property, { numRuns: Math.ceil(numRuns / 8), seed });
});

test("every short cut agrees with the general path in every variant, with and without the draft", () => {
  for (const [index, { id }] of variants.entries()) {
    for (const draft of [false, true]) {
      for (const { state } of randomPlay(
        create({ seed: seed + index, variant: id, draft }),
        seed + index,
        numRuns,
      ))
        expectShortcutsToAgree(state);
    }
  }
});
