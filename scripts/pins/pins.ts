import {
  applyMove,
  type ChessState,
  cards,
  checkSetup,
  chess,
  createWithEvents,
  handicaps,
  listMoves,
  moveToText,
  type Setup,
  shippedRules,
  templates,
  variants,
} from "../../src/chess/index.js";
import { hashJson, seedRng } from "../../src/kit/index.js";

// A pin is one game's hashes, a move at a time. Stored games rely on ENGINE_VERSION changing
// whenever one of them does.

export const PINS_FILE = new URL("../../test/pinned-games.golden.json", import.meta.url);
const MOVES = 48;

export interface Pins {
  readonly engineVersion: string;
  readonly games: Readonly<Record<string, string>>;
}

/** A card is drafted again and again, so that both sides take it, early and late. */
export function pinnedSetups(): Map<string, Setup> {
  const alone = [...shippedRules, ...templates, ...handicaps].filter(({ id }) => {
    const { errors, over } = checkSetup({ rules: [id] });
    return errors.length === 0 && over === null;
  });
  return new Map<string, Setup>([
    ...cards.map(({ id }) => [`card ${id}`, { seed: id, draft: { deck: [id] } }] as const),
    ...variants.map(({ id }) => [`variant ${id}`, { seed: id, variant: id }] as const),
    ...alone.map(({ id }) => [`rule ${id}`, { seed: id, rules: [id] }] as const),
  ]);
}

/** Covers the state, the events and the legal moves, but no wording. */
function hashOf(state: ChessState, events: readonly object[]): string {
  const moves = listMoves(state).map((move) => moveToText(state, move));
  const unworded = events.map((event) => ({ ...event, text: undefined }));
  return hashJson([{ ...state, book: undefined }, unworded, moves]).slice(0, 6);
}

export function playPinned(setup: Setup): string {
  let { state, events } = createWithEvents(setup);
  let rng = seedRng(setup.seed ?? 0);
  const hashes = [hashOf(state, events)];
  while (hashes.length <= MOVES && listMoves(state).length > 0) {
    const [move, next] = chess.testing.bot(state, rng);
    rng = next;
    ({ state, events } = applyMove(state, move));
    hashes.push(hashOf(state, events));
  }
  return hashes.join(" ");
}
