import { expect, test } from "vitest";
import {
  applyMove,
  type ChessView,
  cards,
  create,
  knownTo,
  listMoves,
  moveToSan,
  moveToText,
  pieceTypesOf,
  toFen,
  variants,
  view,
} from "../../src/chess/index.js";
import { earlierView } from "../../src/web/online/earlier-view.js";
import { moveMeant, moveOfText } from "../../src/web/online/move-text.js";

const SETUPS = [
  { draft: true },
  { variant: "crazyhouse" },
  { variant: "capablanca" },
  { fen: "r3k2r/1P6/8/8/8/8/6p1/R3K2R w KQkq" },
  { variant: "chess960", fen: "1r3kr1/8/8/8/8/8/8/1R3KR1 w KQkq" },
  { variant: "xiangqi" },
  { variant: "janggi" },
  { variant: "shogi", fen: "4k4/2S3P2/9/1N7/9/9/2p3+s2/7R1/4K4[GPb] w" },
  { variant: "seirawan", fen: "r3k2r/1P6/8/8/8/8/6p1/R3K2R[EHeh] w KQkq" },
  { variant: "sittuyin", fen: "7k/8/8/3P4/4p3/8/8/K6R[] w" },
  { variant: "duck", fen: "k3/1P2/4/3K w" },
];

test.each(SETUPS)(
  "without a state, the page reads moves as the engine writes them: %j",
  (setup) => {
    let state = create({ seed: 3, ...setup });
    for (let step = 0; step < 40 && listMoves(state).length > 0; step++) {
      const [moves, types, seen] = [listMoves(state), pieceTypesOf(state), view(state)];
      const listed = new Map(moves.map((move) => [move, moveToText(state, move)]));
      for (const [move, text] of listed) {
        expect(moveOfText(text, move.player, seen.choice?.choiceId ?? "", types, seen)).toEqual(
          move,
        );
        if (move.type !== "choose" && move.type !== "action")
          expect(moveMeant(moveToSan(state, move), listed, seen, types), text).toBe(move);
      }
      state = applyMove(state, moves[(step * 7) % moves.length]).state;
    }
  },
);

const standing = ({ pieces, markers }: ChessView) =>
  [
    ...pieces.map(({ square, color, type }) => `${square} ${color} ${type}`),
    ...markers.map(({ square, kind }) => `${square} ${kind}`),
  ].sort();

test.each([
  ...variants.map(({ id }) => ({ variant: id })),
  ...cards.map(({ id }) => ({ draft: { deck: [id], every: 9 } })),
])("the boards that a page did not see are worked out from the events: %j", (setup) => {
  let state = create({ seed: 5, ...setup });
  const played = [];
  for (let step = 0; step < 40 && listMoves(state).length > 0; step++) {
    const moves = listMoves(state);
    const move = moves[(step * 7) % moves.length];
    const { state: after, events } = applyMove(state, move);
    const seen = view(state);
    // In fog, the server sends each step with the board before it.
    const before = seen.unseen && { fen: toFen(knownTo(state, null)), unseen: seen.unseen };
    played.push({ seen, before, player: move.player, events });
    state = after;
  }
  let shown = view(state);
  for (const step of played.reverse()) {
    shown = earlierView(shown, step, pieceTypesOf(state));
    expect(standing(shown)).toEqual(standing(step.seen));
  }
});
