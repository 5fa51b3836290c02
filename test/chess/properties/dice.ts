import { applyMove, listMoves } from "../../../src/index.js";
import { drawInt, seedRng } from "../../../src/kit/rng.js";

/** A seeded source of choices for tests. */
export function dice(seed) {
  let rng = seedRng(seed);
  const int = (min, max) => {
    const [value, next] = drawInt(rng, min, max);
    rng = next;
    return value;
  };
  return {
    int,
    pick: (items) => items[int(0, items.length - 1)],
    chance: (percent) => int(1, 100) <= percent,
  };
}

/** Plays random moves, yielding each state with the move about to be made in it. */
export function* randomPlay(first, seed, length) {
  const { pick } = dice(seed);
  let state = first;
  for (let count = 0; count < length && listMoves(state).length > 0; count++) {
    const move = pick(listMoves(state));
    const applied = applyMove(state, move);
    yield { state, move, next: applied.state, events: applied.events };
    state = applied.state;
  }
}
