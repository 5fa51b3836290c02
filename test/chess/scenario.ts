import {
  applyMove,
  createWithEvents,
  findMove,
  listMoves,
  moveToText,
  outcome,
  toFen,
  view,
  whyNot,
} from "../../src/index.js";

export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/** A game that a test plays by text, and asks about in words. */
export function scenario(fen, rules = [], setup = {}) {
  const first = createWithEvents({
    seed: 1,
    fen: fen ?? undefined,
    rules,
    automaticDraws: false,
    ...setup,
  });
  const game = {
    state: first.state,
    /** Every event so far. */
    events: [...first.events],
    play(...texts) {
      for (const text of texts) {
        const move = findMove(game.state, text);
        if (!move)
          throw new Error(`"${text}" is not legal in ${game.fen()}: ${game.moves().join(" ")}`);
        const applied = applyMove(game.state, move);
        game.state = applied.state;
        game.events.push(...applied.events);
      }
      return game;
    },
    view: (player?) => view(game.state, player),
    fen: () => toFen(game.state),
    placement: () => game.fen().split(" ")[0],
    outcome: () => outcome(game.state),
    whyNot: (from, to) => whyNot(game.state, from, to),
    /** The texts of the legal moves, sorted. */
    moves: () =>
      listMoves(game.state)
        .map((move) => moveToText(game.state, move))
        .sort(),
    /** The squares that the piece on `from` can go to, sorted. */
    targets: (from) =>
      [
        ...new Set(
          listMoves(game.state).flatMap((move) =>
            move.type === "move" && move.from === from ? [move.to] : [],
          ),
        ),
      ].sort(),
    piece: (square) => game.view().pieces.find((piece) => piece.square === square),
    /** Such as "black pawn", or null. */
    pieceAt(square) {
      const piece = game.piece(square);
      return piece ? `${piece.color} ${piece.type}` : null;
    },
    /** Such as ["mine e4"], sorted. */
    markers: () =>
      game
        .view()
        .markers.map(({ kind, square }) => `${kind} ${square}`)
        .sort(),
    eventsOf: (type) => game.events.filter((event) => event.type === type),
  };
  return game;
}

export const p = (kind, params = {}) => ({ kind, params });
export const bound = (name) => ({ $var: name });
export const attr = (entity, name) => ({ "ctx-attr": { entity, attr: name } });
export const fact = (name) => ({ "ctx-event": name });
export const rule = (...primitives) => ({ version: 1, id: "test", name: "Test", primitives });
export const on = (trigger, params, ...primitives) => p(trigger, { ...params, primitives });
export const atStart = (...primitives) => on("on-rule-activated", {}, ...primitives);
export const marker = (markerKind, square, params = {}) =>
  p("spawn-marker", { markerKind, square, lifetime: { kind: "permanent" }, ...params });
