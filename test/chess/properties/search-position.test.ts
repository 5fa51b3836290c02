import { describe, expect, test } from "vitest";
import { MoveList } from "../../../src/chess/board/encoded-move.js";
import { endingByRule } from "../../../src/chess/board/endings.js";
import { makeMove } from "../../../src/chess/engine/encoded-moves.js";
import { applyMove, cards, create, findMove, variants } from "../../../src/chess/index.js";
import { programOf } from "../../../src/chess/rules/compiler/program.js";
import { isPureChance, SearchPosition } from "../../../src/chess/search/index.js";
import { drawInt, seedRng } from "../../../src/kit/rng.js";
import { atStart, marker, p, rule } from "../scenario.js";
import { randomGame } from "./random-rules.js";

const RUNS = Number(process.env.PROPERTY_RUNS ?? 30);
const FIRST_SEED = Number(process.env.PROPERTY_SEED ?? 0);

const snapshot = ({ mem, extras }) => JSON.stringify([[...mem], extras]);

/** Walks up and down a random line, as a search does. */
function wander(state, seed) {
  const game = new SearchPosition(state);
  const { pos } = game;
  const list = new MoveList();
  const keys = [];
  let rng = seedRng(seed);
  const draw = (count) => {
    const [value, next] = drawInt(rng, 0, count - 1);
    rng = next;
    return value;
  };
  for (let step = 0; step < 60; step++) {
    list.count = 0;
    if (pos.extras.suspended || !endingByRule(pos)) game.list(list);
    if (keys.length > 0 && (list.count === 0 || draw(6) === 0)) {
      game.unmake();
      expect({ ...game.key }).toEqual(keys.pop());
    } else if (list.count > 0) {
      const move = list.codes[draw(list.count)];
      const mark = pos.mark();
      pos.shortcuts = false;
      makeMove(programOf(state.book), pos, move, null);
      pos.shortcuts = true;
      const choice = pos.extras.suspended?.choice;
      const interpreted = choice && isPureChance(choice) ? null : snapshot(pos);
      pos.undo(mark);
      keys.push({ ...game.key });
      game.make(move);
      if (interpreted && snapshot(pos) !== interpreted)
        expect(JSON.parse(snapshot(pos)), `${state.book.variant} ${seed}`).toEqual(
          JSON.parse(interpreted),
        );
    }
    expect({ ...game.key }).toEqual({ ...game.fullKey() });
  }
}

describe("a search's moves equal the interpreter's, and its incremental key equals a full one", () => {
  test("under random rules", { timeout: 0 }, () => {
    for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++)
      wander(randomGame(seed).state, seed);
  });

  test("in every variant", { timeout: 0 }, () => {
    for (const [seed, { id }] of variants.entries()) wander(create({ variant: id, seed }), seed);
  });

  test("under every card", { timeout: 0 }, () => {
    const fen = "r3k2r/pP1n1ppp/2pb1n2/3pp1q1/2BPP1b1/2N2N2/PP1Q1PpP/R1B1K2R w KQkq - 0 9";
    for (const [seed, { id, card }] of cards.entries())
      wander(create({ fen, seed, rules: [{ rule: id, plies: card.plies?.[1] }] }), seed);
  });
});

describe("the key", () => {
  const keyAfter = (setup, ...texts) => {
    let state = create({ seed: 1, ...setup });
    for (const text of texts) state = applyMove(state, findMove(state, text)).state;
    const { low, high } = new SearchPosition(state).key;
    return `${low} ${high}`;
  };
  const withMarker = (...args) => ({ rules: [rule(atStart(marker(...args)))] });
  const bomb = { rules: [{ rule: "living-bomb", plies: 9 }] };

  test("is the same after a transposition", () => {
    const setup = withMarker("mine", "a5");
    expect(keyAfter(setup, "Nf3", "e6", "e3")).toBe(keyAfter(setup, "e3", "e6", "Nf3"));
  });

  test("tells apart all that matters to play", () => {
    const chosen = rule(atStart(p("request-choice", { kind: "square", then: [] })));
    const keys = [
      keyAfter({}),
      keyAfter({}, "Nf3", "Nf6", "Rg1", "Ng8", "Rh1", "Nf6", "Ng1", "Ng8"),
      keyAfter({ rules: [chosen] }),
      keyAfter(withMarker("mine", "a5")),
      keyAfter(withMarker("mine", "a4")),
      keyAfter(withMarker("pit", "a4")),
      keyAfter(withMarker("pit", "a4", { inert: true })),
      keyAfter(withMarker("pit", "a4", { owner: "black" })),
      keyAfter(withMarker("pit", "a4", { lifetime: { kind: "moves", count: 9 } })),
      keyAfter(bomb, "white:b1"),
      keyAfter(bomb, "white:g1"),
      keyAfter(bomb, "white:g1", "Nf3", "Nf6", "Ng1", "Ng8"),
      ...["[]", "[N]", "[n]", "[NN]"].map((hand) =>
        keyAfter({ variant: "crazyhouse", fen: `4k3/8/8/8/8/8/4P3/4K3${hand} w` }),
      ),
      ...["3+3", "2+3", "3+2"].map((left) =>
        keyAfter({ variant: "three-check", fen: `4k3/8/8/8/8/8/3P4/4K3 w - - ${left} 0 1` }),
      ),
    ];
    expect([...new Set(keys)]).toEqual(keys);
  });
});
