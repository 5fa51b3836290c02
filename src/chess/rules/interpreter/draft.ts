import { drawInt } from "../../../kit/rng.js";
import { colorOf } from "../../board/cell.js";
import { isOverByPosition } from "../../board/endings.js";
import { type Position, TURNS } from "../../board/position.js";
import type { CardOffer } from "../../types/events.js";
import type { Option } from "../../types/state.js";
import { lengthOf } from "../compiler/analysis.js";
import { scopeOf } from "../compiler/program.js";
import type { Interpreter } from "./interpreter.js";

function drawBetween(pos: Position, min: number, max: number): number {
  const [value, rng] = drawInt(pos.extras.rng, min, max);
  pos.replace({ rng });
  return value;
}

function mayBeOffered(interpreter: Interpreter, rule: number): boolean {
  const { pos, program } = interpreter;
  if (pos.extras.rules.some(({ origin }) => origin.rule === rule)) return false;
  if (!program.rule({ rule }).card?.requires) return true;
  const scope = scopeOf({ rule, instance: 0, chooser: colorOf(pos.turn) });
  return program.compiled({ rule }).requires?.(program.context(pos, scope)) === true;
}

/** Draws by weight without replacement. Only the cards drawn have their conditions tested. */
function drawHand(interpreter: Interpreter, deck: readonly number[], size: number): number[] {
  const weights = interpreter.program.deckWeights.slice();
  let total = 0;
  for (const weight of weights) total += weight;
  const hand: number[] = [];
  while (hand.length < size && total > 0) {
    let index = 0;
    for (let ticket = drawBetween(interpreter.pos, 1, total); ticket > weights[index]; index++)
      ticket -= weights[index];
    total -= weights[index];
    weights[index] = 0;
    if (mayBeOffered(interpreter, deck[index])) hand.push(deck[index]);
  }
  return hand;
}

export function offerCards(interpreter: Interpreter): void {
  const { pos, program } = interpreter;
  const { draft } = program.book;
  if (
    !draft ||
    !pos.drafts ||
    pos.mem[TURNS] % draft.every !== 0 ||
    isOverByPosition(program.book, pos)
  )
    return;
  interpreter.refuel();
  const hand = drawHand(interpreter, draft.deck, draft.hand);
  if (hand.length === 0) return;
  const cards = hand.map((index): CardOffer => {
    const rule = program.rule({ rule: index });
    const range = rule.card?.plies;
    const plies = lengthOf(rule, range ? drawBetween(pos, range[0], range[1]) : null);
    return plies === null
      ? { id: rule.id, plies, lasting: true }
      : { id: rule.id, plies: plies || null };
  });
  const player = colorOf(pos.turn);
  const offered = hand.map((rule, index): Option => ({ text: cards[index].id, value: rule }));
  const id = `c${interpreter.nextSerial()}`;
  interpreter.choice = {
    id,
    kind: "card",
    options: { white: [], black: [], [player]: offered },
    sealed: {},
    asker: null,
    cards,
  };
  interpreter.emit({ type: "cards-offered", choiceId: id, player, cards });
}
