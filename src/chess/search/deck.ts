import { getOrCompute } from "../../kit/cache.js";
import { colorOf } from "../board/cell.js";
import type { Position } from "../board/position.js";
import { encodeAnswer, makeMove } from "../engine/encoded-moves.js";
import { lengthOf } from "../rules/compiler/analysis.js";
import { mayBePlayed } from "../rules/compiler/card-actions.js";
import type { Program } from "../rules/compiler/program.js";
import { everyPrimitive } from "../rules/compiler/rule-tree.js";
import { isPassive } from "../rules/primitives/definition.js";
import { PRIMITIVES } from "../rules/primitives/index.js";
import type { PrimitiveNode } from "../types/rule.js";
import type { Choice } from "../types/state.js";
import { changesPieces, draws } from "./influence.js";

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

function holdsAtOnce({ kind }: PrimitiveNode): boolean {
  const definition = PRIMITIVES.get(kind);
  return definition !== undefined && isPassive(definition);
}

/** It reads the cards' text, because compiling a whole deck would take longer than a search has. */
function foresee({ book, deckWeights }: Program): ForeseeableCard[] {
  const total = deckWeights.reduce((sum, weight) => sum + weight, 0);
  return (book.draft?.deck ?? []).flatMap((rule, index) => {
    const { primitives } = book.rules[rule];
    const atOnce = everyPrimitive(primitives.filter(({ kind }) => kind === "on-rule-activated"));
    const acts = primitives.some(holdsAtOnce) || atOnce.some(changesPieces);
    const choices = atOnce.filter(({ kind }) => kind === "request-choice").length;
    return acts && !atOnce.some(draws) ? { rule, share: deckWeights[index] / total, choices } : [];
  });
}

const known = new WeakMap<Program, readonly ForeseeableCard[]>();

export function foreseeableCards(program: Program): readonly ForeseeableCard[] {
  return getOrCompute(known, program, foresee);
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
