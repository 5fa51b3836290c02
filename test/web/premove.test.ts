import { expect, test } from "vitest";
import { chess, findMove } from "../../src/chess/index.js";
import { createHost } from "../../src/kit/index.js";
import { engineSource } from "../../src/web/game/engine-source.js";
import { premoveFate } from "../../src/web/game/use-premove.js";

/** What becomes of Black's premove, entered after the moves `before`, once those `since` are made. */
function fate(setup: object, before: string[], since: string[]) {
  const host = createHost(chess);
  host.start({ seed: 1, ...setup });
  function sourceAfter(texts: string[]) {
    for (const text of texts) {
      const { state, moves } = host.getSnapshot().match;
      if (text === "takeback") host.undo();
      else host.play(text === "any" ? moves[0] : findMove(state, text));
    }
    const source = engineSource(host.getSnapshot().match, {
      localSeats: ["black"],
      play: host.play,
    });
    return { ...source, moves: source.moves.filter(({ player }) => player === "black") };
  }
  const after = sourceAfter(before).history.at(-1);
  return premoveFate(sourceAfter(since), after);
}

const DRAFT = { draft: { deck: ["pacman-style"] } };

test.each([
  ["wait", "while the opponent thinks", {}, [], []],
  ["play", "once the opponent has moved", {}, [], ["e4"]],
  ["drop", "after a takeback", {}, ["e4", "e5"], ["takeback"]],
  ["drop", "when its player's last move was refused", {}, ["e4"], []],
  ["drop", "when a card comes into force", DRAFT, ["e4", "e5"], ["any"]],
  ["drop", "when its player must choose", { rules: ["parry"] }, ["e4", "d5"], ["exd5"]],
  ["drop", "at the end of the game", {}, ["e4", "f6", "d4", "g5"], ["Qh5"]],
])("a premove's fate is to %s %s", (expected, _, setup, before, since) => {
  expect(fate(setup, before, since)).toBe(expected);
});
