import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hasLegalMove } from "../../../src/chess/board/legal.js";
import { MoveList } from "../../../src/chess/board/move-code.js";
import { listPlays, makePlay } from "../../../src/chess/play.js";
import { inspect } from "../../../src/chess/table.js";
import { endingByRule } from "../../../src/chess/verdict.js";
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

function forRandomGames(check) {
  fc.assert(
    fc.property(fc.noBias(fc.noShrink(fc.nat())), (gameSeed) =>
      check(randomGame(gameSeed), gameSeed),
    ),
    { numRuns, seed },
  );
}

function playsOf(pos) {
  const list = new MoveList();
  listPlays(pos, list);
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

const snapshot = (pos) => JSON.stringify([[...pos.mem], pos.extras, [...pos.terrain.at]]);

function expectSetsToFollowCells(pos) {
  const kept = pos.sets.join();
  pos.recount();
  expect(kept).toBe(pos.sets.join());
}

describe("under random valid rules", () => {
  test("no listed move throws, no game is stuck, and a game restored after every move equals its twin", () => {
    forRandomGames(({ setup, state: first }, gameSeed) => {
      for (const { rule } of setup.rules.filter((entry) => entry.rule))
        expect(narrate(rule)).not.toMatch(/undefined|\[object|[{}]/);
      let twin = first;
      for (const { state, move, next, events } of randomPlay(first, gameSeed, 30)) {
        const texts = listMoves(state).map((listed) => moveToText(state, listed));
        expect(new Set(texts).size).toBe(texts.length);
        expect(findMove(state, moveToText(state, move))).toEqual(move);
        const restored = applyMove(parseState(JSON.parse(JSON.stringify(twin))), move);
        twin = restored.state;
        expect(restored).toStrictEqual({ state: next, events });
        expect(JSON.parse(JSON.stringify([events, view(next)]))).toStrictEqual([
          events,
          view(next),
        ]);
        expect(listMoves(next).length === 0).toBe(outcome(next).kind !== "playing");
      }
    });
  });

  test("unmaking a move with its triggers restores everything", () => {
    forRandomGames(({ state: first }, gameSeed) => {
      for (const { state } of randomPlay(first, gameSeed, 12)) {
        inspect(state, (pos, program) => {
          const [before, { laws }, mark] = [snapshot(pos), pos, pos.mark()];
          for (const play of playsOf(pos).filter((_, index) => index % 4 === 0)) {
            makePlay(program, pos, play, null);
            for (const reply of playsOf(pos).slice(-1)) makePlay(program, pos, reply, null);
            expectSetsToFollowCells(pos);
            pos.undo(mark);
            expectSetsToFollowCells(pos);
            expect(snapshot(pos)).toBe(before);
            expect(pos.laws).toBe(laws);
          }
        });
      }
    });
  });

  test("every short cut agrees with the general path", () => {
    forRandomGames(({ state: first }, gameSeed) => {
      for (const { state } of randomPlay(first, gameSeed, 60)) expectShortcutsToAgree(state);
    });
  });
});

function expectShortcutsToAgree(state) {
  inspect(state, (pos, program) => {
    const plays = playsOf(pos);
    expect(plays.toSorted()).toEqual(withoutShortcuts(pos, () => playsOf(pos)).toSorted());
    if (!pos.extras.suspended && !endingByRule(pos))
      expect(hasLegalMove(pos)).toBe(plays.length > 0);
    const after = (play) => {
      const mark = pos.mark();
      makePlay(program, pos, play, null);
      const result = snapshot(pos);
      pos.undo(mark);
      return result;
    };
    for (const play of plays.filter((_, index) => index % 8 === 0))
      expect(after(play)).toBe(withoutShortcuts(pos, () => after(play)));
  });
}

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
