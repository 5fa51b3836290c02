import { test } from "vitest";
import { findMove, moveToSan, reachOf } from "../../../src/index.js";
import { mirrored, mirroredFen } from "../mirror.js";
import { board, reload, rule, scenario } from "./helpers.js";

/** A game whose squares and colours are always given and told as White's side of the test has them. */
function seenAs(color, position, primitives, setup) {
  const fen = /\/| w$/.test(position) ? position : board(position);
  const ranks = fen.split(" ")[0].split("/").length;
  const turned = (text) => (color === "white" || !text ? text : mirrored(text, ranks));
  const rules = primitives.length > 0 ? [{ ...rule(...primitives), sides: "alike" }] : [];
  const game = scenario(color === "white" ? fen : mirroredFen(fen), rules, setup);
  const seen = {
    game,
    /** Moves are UCI, with spaces between them. The state goes through JSON after each. */
    play(texts) {
      for (const text of texts.split(" ")) reload(game.play(turned(text)));
      return seen;
    },
    moves: (start = "") =>
      game
        .moves()
        .map(turned)
        .filter((text) => text.startsWith(start))
        .sort()
        .join(" "),
    can: (text) => game.moves().includes(turned(text)),
    san: (text) => turned(moveToSan(game.state, findMove(game.state, turned(text)))),
    reach: (from) =>
      reachOf(game.state, turned(from))
        .map(({ to }) => turned(to))
        .sort()
        .join(" "),
    at: (square) => turned(game.pieceAt(turned(square))),
    markers: () => game.markers().map(turned).sort().join(),
    hand: (side = "white") => game.view().hands[turned(side)],
    whyNot: (from, to) => game.whyNot(turned(from), turned(to))?.key.split(".").at(-1),
    inCheck: () => game.view().check.length > 0,
    /** Such as "white checkmate", "draw passes" or "playing". */
    end() {
      const { kind, winner, reasonKey } = game.outcome();
      return reasonKey ? `${turned(winner) ?? "draw"} ${reasonKey.split(".").at(-1)}` : kind;
    },
  };
  return seen;
}

/**
 * Runs a test as it is written, and again with the colours and the board mirrored. It is given a
 * function that starts a game from a FEN or words such as "Ra4 pe5", some blocks, and a setup.
 */
export function eitherSide(name, body) {
  test.each(["white", "black"])(`${name} (%s)`, (color) =>
    body((position, primitives, setup = {}) => seenAs(color, position, primitives, setup)),
  );
}

export const DRAWS = { automaticDraws: true };
export const times = (count, moves) => Array(count).fill(moves).join(" ");
/** A position with pieces in hand. */
export const holding = (pieces, hands, turn = "w") =>
  board(pieces, turn).replace(" ", `[${hands}] `);
