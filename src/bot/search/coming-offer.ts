import {
  colorOf,
  endingByRule,
  endingWithoutMoves,
  type ForeseeableCard,
  inCheck,
  MoveList,
  otherSide,
  type Side,
} from "../../chess/search/index.js";
import { OutOfBudget } from "./budget.js";
import type { Line, Root } from "./root.js";
import { chanceOf, SURE_WIN } from "./scores.js";

// Most draft games end with a card and the move after it. So when an offer is near, the bot tries
// the deck on its candidate moves, and picks the move with the best chances over all the hands.

/** What an ordinary hand is worth to its picker. A card that gains less makes no difference. */
const USUAL_GAIN = 150;
/** A gain as good as a win. */
const DECISIVE = 2500;
/** A card that gains this much is the first to be tried on other moves. */
const NOTABLE = 700;
/** How much of what the bot's own cards could do outlasts the reply that comes first. */
const LASTING_SHARE = 0.6;
/** In winning chances, what a move must gain to replace one that was searched deeper. */
const MARGIN = 0.004;
/** A card is given up once this many ways to answer its choices have been tried. */
const MOST_ANSWERS = 24;
const MOST_CHOICES = 2;
/** As much as a move could gain in winning chances by opening the way for more cards. */
const HOPE = 0.03;

/** By card, what it gains for its picker. */
type Gains = ReadonlyMap<ForeseeableCard, number>;

const NO_GAINS: Gains = new Map();

export class ComingOffer {
  private readonly cards: readonly ForeseeableCard[];
  private readonly picker: Side;
  private readonly lists = Array.from({ length: MOST_CHOICES + 2 }, () => new MoveList());
  /** By card and choice, the answer that did best the last time. */
  private readonly killers = new Map<number, number>();
  private answersLeft = 0;

  /** `plies` is 1 when the offer follows the bot's move, and 2 when it follows the reply. */
  constructor(
    private readonly root: Root,
    private readonly plies: number,
  ) {
    this.cards = root.game.foreseeableCards.filter(({ choices }) => choices <= MOST_CHOICES);
    this.picker = plies === 1 ? otherSide(root.side) : root.side;
  }

  /** The search's best line, or a move with better chances. `moves` has the likeliest first. */
  improve(searched: Line, moves: readonly number[]): Line {
    const depth = Math.max(1, searched.depth - 2);
    let best = searched;
    try {
      const usual = this.gainsAfter(best.move, this.cards, NO_GAINS);
      const telling = this.cards.filter(
        (card) => (usual.get(card) ?? 0) >= NOTABLE || (this.plies === 2 && card.choices === 0),
      );
      const others = this.cards.filter((card) => !telling.includes(card));
      let wanted = this.chances(best.score, usual) + MARGIN;
      for (const move of telling.length > 0 ? moves : []) {
        if (move === searched.move) continue;
        const lowest =
          this.plies === 1
            ? this.scoreFor(wanted, NO_GAINS, searched.score)
            : this.scoreFor(wanted - HOPE, usual, searched.score);
        if (lowest >= searched.score || this.scoreOf(move, depth, lowest, lowest + 1) <= lowest)
          continue;
        const hoped = this.gainsAfter(move, telling, usual);
        const bar = this.scoreFor(wanted, hoped, searched.score);
        const found = bar < searched.score ? this.scoreOf(move, depth, bar, searched.score) : bar;
        if (found <= bar) continue;
        const score = Math.min(found, searched.score);
        const chances = this.chances(score, this.gainsAfter(move, others, hoped));
        if (chances <= wanted) continue;
        best = { move, score, depth, sequel: [] };
        wanted = chances;
      }
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      this.root.game.rewind();
    }
    return best;
  }

  private scoreOf(move: number, depth: number, alpha: number, beta: number): number {
    const { game, search, side, samples } = this.root;
    search.ordering.enter(game.pos, move, 0);
    game.make(move, samples[0]);
    const score = search.after(side, depth - 1, alpha, beta, 1, true);
    game.unmake();
    return score;
  }

  /** The bot's winning chances, when the picker takes the best card of a random hand. */
  private chances(score: number, gains: Gains): number {
    const sign = this.plies === 1 ? -1 : 1;
    const usual = chanceOf(score + sign * USUAL_GAIN);
    const { handSize } = this.root.game;
    let lacking = 1;
    let change = 0;
    for (const [{ share }, gain] of [...gains].sort(([, one], [, other]) => other - one)) {
      if (gain <= USUAL_GAIN) break;
      const after = gain >= DECISIVE ? (1 + sign) / 2 : chanceOf(score + sign * gain);
      change += (lacking ** handSize - (lacking - share) ** handSize) * (after - usual);
      lacking -= share;
    }
    return usual + change * (this.plies === 1 ? 1 : LASTING_SHARE);
  }

  /** The score, up to `highest`, that a move with these gains needs to have the chances. */
  private scoreFor(chances: number, gains: Gains, highest: number): number {
    if (this.chances(highest, gains) <= chances) return highest;
    let [low, high] = [highest - DECISIVE, highest];
    while (high - low > 4) {
      const middle = (low + high) >> 1;
      if (this.chances(middle, gains) > chances) high = middle;
      else low = middle;
    }
    return low;
  }

  /** `known`, with the cards tried after the move. A pass stands for the reply to it. */
  private gainsAfter(move: number, cards: readonly ForeseeableCard[], known: Gains): Gains {
    const { game, samples } = this.root;
    const { pos } = game;
    const gains = new Map(known);
    game.make(move, samples[0]);
    const passes = this.plies === 2 && this.isOpen() && !inCheck(pos, pos.turn);
    if (passes) game.makeNullMove();
    if (this.isOpen() && pos.turn === this.picker) {
      const before = this.root.search.settle(this.picker, -DECISIVE, DECISIVE);
      for (const card of Math.abs(before) < DECISIVE ? cards : []) {
        this.answersLeft = MOST_ANSWERS;
        game.makeCard(card);
        gains.set(card, this.worth(card, 0, before + USUAL_GAIN, before + DECISIVE) - before);
        game.unmake();
      }
    }
    if (passes) game.unmake();
    game.unmake();
    return gains;
  }

  private isOpen(): boolean {
    const { pos } = this.root.game;
    return pos.extras.suspended === null && endingByRule(pos) === null;
  }

  /** For the picker, between the bounds: the card's choices, and then a win or the captures. */
  private worth(card: ForeseeableCard, choices: number, lowest: number, highest: number): number {
    const { game, search, budget } = this.root;
    budget.spendNode();
    if (game.pos.extras.suspended === null || choices === MOST_CHOICES) {
      this.answersLeft--;
      const score = this.winsAtOnce() ? SURE_WIN : search.settle(this.picker, lowest, highest);
      return Math.max(lowest, Math.min(highest, score));
    }
    const list = this.lists[choices];
    const slot = card.rule * MOST_CHOICES + choices;
    const isOwn = game.actor === this.picker;
    game.list(list);
    const first = Math.min(list.count - 1, this.killers.get(slot) ?? 0);
    let [alpha, beta] = [lowest, highest];
    for (let tried = 0; tried < list.count && alpha < beta; tried++) {
      if (tried > 0 && this.answersLeft <= 0) break;
      const index = (first + tried) % list.count;
      game.make(list.codes[index]);
      const score = this.worth(card, choices + 1, alpha, beta);
      game.unmake();
      if (isOwn ? score <= alpha : score >= beta) continue;
      if (isOwn) alpha = score;
      else beta = score;
      this.killers.set(slot, index);
    }
    return isOwn ? alpha : beta;
  }

  /** Every move is made, because a card may have opened lines or changed how the pieces move. */
  private winsAtOnce(): boolean {
    const { game } = this.root;
    const { pos } = game;
    const [moves, replies] = this.lists.slice(MOST_CHOICES);
    if (!this.isOpen() || pos.turn !== this.picker) return false;
    game.list(moves);
    for (let index = 0; index < moves.count; index++) {
      game.make(moves.codes[index]);
      let ending = pos.extras.suspended ? null : endingByRule(pos);
      if (!ending && !pos.extras.suspended && inCheck(pos, pos.turn)) {
        game.list(replies);
        if (replies.count === 0) ending = endingWithoutMoves(pos);
      }
      game.unmake();
      if (ending?.kind === "won" && ending.winner === colorOf(this.picker)) return true;
    }
    return false;
  }
}
