import { colorOf } from "../board/cell.js";
import type { Position } from "../board/position.js";
import { encodeAnswer, makeMove } from "../engine/encoded-moves.js";
import { lengthOf } from "../rules/compiler/analysis.js";
import { mayBePlayed } from "../rules/compiler/card-actions.js";
import type { Program } from "../rules/compiler/program.js";
import type { Node } from "../rules/compiler/rule-tree.js";
import { isPassive } from "../rules/primitives/definition.js";
import type { Choice } from "../types/state.js";
import { changesPieces, draws, holds } from "./influence.js";

// The deck is known to both players, though its next offer is not.

/** A card whose effect comes at once and is not left to chance, so that a player can see it coming. */
export interface ForeseeableCard {
  /** Its place in the rulebook. */
  readonly rule: number;
  /** The chance that it is the next one drawn. */
  readonly share: number;
  /** How many choices it asks for. */
  readonly choices: number;
}

function choicesIn({ definition, blocks }: Node): number {
  const own = definition.kind === "request-choice" ? 1 : 0;
  return own + Math.max(0, ...Object.values(blocks).flat().map(choicesIn));
}

function foresee(program: Program): ForeseeableCard[] {
  const { book, deckWeights } = program;
  const total = deckWeights.reduce((sum, weight) => sum + weight, 0);
  return (book.draft?.deck ?? []).flatMap((rule, index) => {
    const { top } = program.compiled({ rule });
    const atOnce = top.filter(({ definition }) => definition.kind === "on-rule-activated");
    const does = (test: (node: Node) => boolean): boolean =>
      atOnce.some((node) => holds(node, test));
    const acts = top.some(({ definition }) => isPassive(definition)) || does(changesPieces);
    return acts && !does(draws)
      ? { rule, share: deckWeights[index] / total, choices: Math.max(0, ...atOnce.map(choicesIn)) }
      : [];
  });
}

const known = new WeakMap<Program, readonly ForeseeableCard[]>();

export function foreseeableCards(program: Program): readonly ForeseeableCard[] {
  const cards = known.get(program) ?? foresee(program);
  known.set(program, cards);
  return cards;
}

/** Has the side to move pick the card, at its shortest. It does nothing if the card could not be offered. */
export function playCard(program: Program, pos: Position, rule: number): void {
  pos.refuel();
  if (!mayBePlayed(program, pos, rule)) return;
  const player = colorOf(pos.turn);
  const card = program.rule({ rule });
  const { id } = card;
  const choice: Choice = {
    id,
    kind: "card",
    options: { white: [], black: [], [player]: [{ text: id, value: rule }] },
    sealed: {},
    asker: null,
    cards: [{ id, plies: lengthOf(card, card.card?.plies?.[0] ?? null) || null }],
  };
  const nothingLeft = { frames: [], queue: [], agenda: [], choicesAsked: 0, turnOver: true };
  pos.replace({ suspended: { choice, ...nothingLeft } });
  makeMove(program, pos, encodeAnswer(player, 0), null);
}
