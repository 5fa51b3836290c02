import { colorOf } from "../../board/cell.js";
import type { Action } from "../../board/compiled-rules.js";
import { type Position, TURNS } from "../../board/position.js";
import { asSeenBy } from "../../board/sight.js";
import { LIMITS } from "../language/limits.js";
import { type Program, scopeOf } from "./program.js";

/** Whether a card could come into force for the side to move, as far as that side can see. */
export function mayBePlayed(program: Program, pos: Position, rule: number): boolean {
  if (pos.extras.rules.some(({ origin }) => origin.rule === rule)) return false;
  const requires = program.rule({ rule }).card?.requires && program.compiled({ rule }).requires;
  if (!requires) return true;
  const chooser = colorOf(pos.turn);
  const ctx = program.context(pos, scopeOf({ rule, instance: 0, chooser }));
  return asSeenBy(pos, chooser, () => requires(ctx));
}

export function cardActionId(slot: number): string {
  return `card-${slot + 1}`;
}

/** In a game with cards in hand, a free action for each place in a hand. */
export function cardActions(program: Program): Action[] {
  if (!program.book.draft?.hold) return [];
  return Array.from({ length: LIMITS.heldCards }, (_, slot) => ({
    id: cardActionId(slot),
    label: "",
    node: "",
    scope: scopeOf({ rule: 0, instance: 0, chooser: "white" }),
    isFree: true,
    evenInCheck: true,
    card: slot,
    offered: (pos) => {
      const { secrets } = pos.extras;
      const player = colorOf(pos.turn);
      const card = secrets?.cards[player][slot];
      if (!card || pos.skipsActions || pos.mem[TURNS] < secrets.nextCardTurn[player]) return false;
      return mayBePlayed(program, pos, card.rule);
    },
  }));
}
