import { drawInt } from "../../../kit/rng.js";
import { colorOf } from "../../board/cell.js";
import { isOverByPosition } from "../../board/endings.js";
import { type Position, TURNS } from "../../board/position.js";
import type { Color } from "../../types/basics.js";
import type { CardOffer } from "../../types/events.js";
import type { HeldCard, Option } from "../../types/state.js";
import { lengthOf } from "../compiler/analysis.js";
import { mayBePlayed } from "../compiler/card-actions.js";
import type { Program } from "../compiler/program.js";
import { LIMITS } from "../language/limits.js";
import { drawFor } from "./chance.js";
import type { Interpreter } from "./interpreter.js";

// The deck: offers in a draft, and the cards that players hold.

function drawBetween(pos: Position, holder: Color | undefined, min: number, max: number): number {
  return drawFor(pos, holder, (rng) => drawInt(rng, min, max));
}

/** Draws by weight without replacement. Only the cards drawn are put to the test. */
function drawCards(
  { pos, program }: Interpreter,
  holder: Color | undefined,
  size: number,
  isWanted: (rule: number) => boolean,
): HeldCard[] {
  const deck = program.book.draft?.deck ?? [];
  const weights = program.deckWeights.slice();
  let total = 0;
  for (const weight of weights) total += weight;
  const hand: number[] = [];
  while (hand.length < size && total > 0) {
    let index = 0;
    for (let ticket = drawBetween(pos, holder, 1, total); ticket > weights[index]; index++)
      ticket -= weights[index];
    total -= weights[index];
    weights[index] = 0;
    if (isWanted(deck[index])) hand.push(deck[index]);
  }
  return hand.map((rule) => {
    const card = program.rule({ rule });
    const range = card.card?.plies;
    return {
      rule,
      plies: lengthOf(card, range ? drawBetween(pos, holder, range[0], range[1]) : null),
    };
  });
}

export function offerOf(program: Program, { rule, plies }: HeldCard): CardOffer {
  const { id } = program.rule({ rule });
  return plies === null ? { id, plies, lasting: true } : { id, plies: plies || null };
}

export function offerCards(interpreter: Interpreter): void {
  const { pos, program } = interpreter;
  const { draft } = program.book;
  if (
    !draft ||
    draft.hold ||
    !pos.drafts ||
    pos.mem[TURNS] % draft.every !== 0 ||
    isOverByPosition(program.book, pos)
  )
    return;
  interpreter.refuel();
  const hand = drawCards(interpreter, undefined, draft.hand, (rule) =>
    mayBePlayed(program, pos, rule),
  );
  if (hand.length === 0) return;
  const cards = hand.map((card) => offerOf(program, card));
  const player = colorOf(pos.turn);
  const offered = hand.map(({ rule }, index): Option => ({ text: cards[index].id, value: rule }));
  const id = `c${interpreter.nextPublicSerial()}`;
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

function setHand(pos: Position, player: Color, hand: readonly HeldCard[]): void {
  const { secrets } = pos.extras;
  if (secrets)
    pos.replace({ secrets: { ...secrets, cards: { ...secrets.cards, [player]: hand } } });
}

/** Adds cards that the player does not hold yet or, for a count below 0, discards some at random. */
export function dealCards(interpreter: Interpreter, player: Color, count: number): void {
  const { pos, program } = interpreter;
  const hand = pos.extras.secrets?.cards[player];
  // Search looks past cards that it cannot know.
  if (!hand || !program.book.draft?.hold || !pos.drafts) return;
  const room = Math.min(count, LIMITS.heldCards - hand.length);
  const drawn = drawCards(interpreter, player, room, (rule) =>
    hand.every((card) => card.rule !== rule),
  );
  const kept = [...hand, ...drawn];
  for (const card of drawn)
    interpreter.emit({ type: "card-drawn", player, card: offerOf(program, card) });
  for (let left = -count; left > 0 && kept.length > 0; left--) {
    const [card] = kept.splice(drawBetween(pos, player, 0, kept.length - 1), 1);
    interpreter.emit({ type: "card-discarded", player, card: offerOf(program, card) });
  }
  setHand(pos, player, kept);
}

/** The side to move brings one of its cards into force, and draws another. */
export function playCard(interpreter: Interpreter, slot: number): void {
  const { pos, program } = interpreter;
  const { secrets } = pos.extras;
  const player = colorOf(pos.turn);
  if (!secrets) return;
  const { rule, plies } = secrets.cards[player][slot];
  const next = pos.mem[TURNS] + (program.book.draft?.every ?? 1);
  pos.replace({
    secrets: { ...secrets, nextCardTurn: { ...secrets.nextCardTurn, [player]: next } },
  });
  setHand(pos, player, secrets.cards[player].toSpliced(slot, 1));
  dealCards(interpreter, player, 1);
  interpreter.agenda.unshift({ step: "activate", rule, chooser: player, plies: plies || null });
}
