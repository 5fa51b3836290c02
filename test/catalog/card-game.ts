import { expect } from "vitest";
import { scenario } from "../chess/scenario.js";

/** A game in which White has just taken a card. */
export function withCard(id, fen, { seed = 1, ...setting } = {}) {
  return scenario(fen, [{ rule: id, ...setting }], { seed });
}

export function seeds(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** The squares of the pieces that a text such as "white pawn", "pawn" or "white" describes, sorted. */
export function squaresOf(game, what) {
  return game
    .view()
    .pieces.filter(({ color, type }) => `${color} ${type}`.includes(what))
    .map(({ square }) => square)
    .sort();
}

export function countOf(game, what) {
  return squaresOf(game, what).length;
}

export function optionsOf(game, player = "white") {
  return [...game.view().choice.options[player]].sort();
}

/** The distinct results of a trial over many seeds, sorted. */
export function outcomesOf(trial, count = 60) {
  return [...new Set(seeds(count).map(trial))].sort();
}

/** Within four standard deviations: the seeds are fixed, so a pass is never luck of the day. */
export function expectOdds(hits, odds) {
  const share = hits.filter(Boolean).length / hits.length;
  expect(Math.abs(share - odds)).toBeLessThan(4 * Math.sqrt((odds * (1 - odds)) / hits.length));
}

export const words = (text) => text.split(" ");
