import { expect, test } from "vitest";
import {
  applyMove,
  cards,
  createWithEvents,
  listMoves,
  toFen,
  view,
} from "../../src/chess/index.js";
import { decodeFrame, encodeFrame } from "../../src/protocol/frames.js";

/** What an update has beside the fields below, with the longest names that a page allows. */
const STATUS_BYTES = 450;

/** A card at its busiest: in force on a full board. */
function updatesUnder(card: string) {
  let applied = createWithEvents({ seed: 1, rules: [{ rule: card, plies: 3 }] });
  const updates = [];
  for (let step = 0; step < 8 && listMoves(applied.state).length > 0; step++) {
    const { state, events } = applied;
    const moves = listMoves(state).map(() => "e2e4");
    updates.push({
      kind: "game.updated",
      events,
      fen: toFen(state),
      view: view(state),
      moves: moves.slice(0, 64),
    });
    applied = applyMove(state, listMoves(state)[0]);
  }
  return updates;
}

test("every card's updates fit in 4 KB, and unpack to what was sent", () => {
  const updates = cards.flatMap(({ id }) => updatesUnder(id).map((update) => ({ id, update })));
  let packed = 0;
  for (const { id, update } of updates) {
    const frame = encodeFrame(update);
    expect(decodeFrame(frame), id).toEqual(update);
    if (!JSON.parse(frame).packed) continue;
    packed++;
    expect(frame.length + STATUS_BYTES, id).toBeLessThan(4000);
  }
  expect(packed).toBeGreaterThan(0);
});
