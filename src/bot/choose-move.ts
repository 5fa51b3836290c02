import {
  type ChessState,
  type Color,
  isPureChance,
  type Move,
  type PlayedStep,
  SearchPosition,
  sideFor,
  Viewpoint,
} from "../chess/search/index.js";
import { drawItem, nextUint32, type Rng, type Seed, seedRng, shuffle } from "../kit/rng.js";
import { guess, type Searcher } from "./hidden/guess.js";
import { Judge } from "./judge/judge.js";
import type { Analysis, AnalysisLine } from "./search/analysis.js";
import { Budget, OutOfBudget } from "./search/budget.js";
import { deepen } from "./search/deepen.js";
import { keptMemory, type Memory, newMemory } from "./search/memory.js";
import type { Line } from "./search/root.js";
import { SURE_WIN, WIN } from "./search/scores.js";
import { Search } from "./search/search.js";
import { type Strength, strengthAt } from "./strength.js";

export type { Analysis, AnalysisLine };

export interface BotOptions {
  /** By default, the first player who has something to decide. */
  readonly player?: Color;
  /** From 0, a beginner's opponent, to 100, which is the default. */
  readonly difficulty?: number;
  /** Seeds the bot's own generator. The game's is never read. */
  readonly seed?: Seed;
  /** With no `ms`, the same arguments always give the same move. */
  readonly nodes?: number;
  readonly ms?: number;
  /** The most plies to search in full. */
  readonly depth?: number;
  /** The only moves to choose from, by their places in `listMoves`. */
  readonly among?: readonly number[];
  /** How many of the best moves to score. When it is given, even a forced move is searched. */
  readonly lines?: number;
  /** The game's steps so far. Where something is hidden, the bot remembers what its player saw of them. */
  readonly history?: readonly PlayedStep[];
  /** Asked often. The search ends when it says true, and needs no other limit. */
  readonly stop?: () => boolean;
  /** Told of each depth as it is finished. */
  readonly onDepth?: (analysis: Analysis) => void;
}

const DEFAULT_NODES = 150_000;
/** With fewer, the deck could not be tried on more than one move. */
const NODES_FOR_OFFERS = 10_000;
const CHANCE_SAMPLES = 14;
const NODES_A_MILLISECOND = 500;
const LEAST_MS = 1;

function limit(name: string, given: number | undefined): number {
  if (given !== undefined && !(given > 0))
    throw new RangeError(`The bot's "${name}" must be a number above 0, not ${given}.`);
  return given ?? Number.POSITIVE_INFINITY;
}

function streams(seed: Seed, moment: number, count: number): Rng[] {
  let rng = seedRng(seed);
  return Array.from({ length: count }, () => {
    const [word, next] = nextUint32(rng);
    rng = next;
    return seedRng(word + moment);
  });
}

/** Null when the time ran out first, as it may under very heavy rules. */
function unlessSpent<T>(game: SearchPosition, work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    return null;
  } finally {
    game.rewind();
  }
}

function budgetFor(options: BotOptions, { maxNodes }: Strength): Budget {
  const { nodes, ms, depth, stop } = options;
  const unlimited = (nodes ?? ms ?? depth ?? stop) === undefined;
  const most = Math.min(maxNodes, unlimited ? DEFAULT_NODES : limit("nodes", nodes));
  return new Budget(most, limit("ms", ms), stop);
}

function expectedNodes({ maxNodes, ms }: Budget): number {
  return Math.min(maxNodes, ms * NODES_A_MILLISECOND);
}

function memoryFor(budget: Budget, judge: Judge): Memory {
  const { maxNodes, ms } = budget;
  const expected = expectedNodes(budget);
  // A search on the clock alone promises no repeatable answer, so it may build on the last one.
  const buildsOn = Number.isFinite(ms) && !Number.isFinite(maxNodes);
  return buildsOn ? keptMemory(judge.identity, expected) : newMemory(expected);
}

/** One decision of the bot. */
class Decision {
  private readonly strength: Strength;
  private readonly budget: Budget;
  private readonly game: SearchPosition;

  constructor(
    private readonly state: ChessState,
    private readonly options: BotOptions,
  ) {
    this.strength = strengthAt(options.difficulty ?? 100);
    this.budget = budgetFor(options, this.strength);
    this.game = new SearchPosition(state);
  }

  search(): readonly Line[] {
    const { state, options, game, budget, strength } = this;
    const maxDepth = Math.min(strength.maxDepth, Math.ceil(limit("depth", options.depth)));
    const lines = Math.ceil(limit("lines", options.lines ?? 1));
    const { player, own } = this.ownMoves();
    const side = sideFor(player);
    const [dice, ...samples] = streams(
      options.seed ?? 0,
      // The side counts too, or two bots with one seed would always show the same hand.
      (state.ply * 977 + state.extras.serial) * 4 + side,
      1 + CHANCE_SAMPLES,
    );
    const choice = state.extras.suspended?.choice;
    const isMoot =
      (own.length === 1 && options.lines === undefined) || (choice && isPureChance(choice));
    game.pos.watch = budget.spendSteps;
    const judge = isMoot ? null : unlessSpent(game, () => new Judge(game));
    if (!judge) return [{ move: drawItem(dice, own)[0], score: 0, depth: 0, sequel: [] }];
    const memory = memoryFor(budget, judge);
    const noiseSeed = nextUint32(dice)[0];
    const search = new Search({ ...strength, game, judge, budget, memory, noiseSeed, samples });
    const onDepth = (found: readonly Line[]): void => options.onDepth?.(this.report(found));
    // Analysis keeps to scores that can be compared, and a weak level does not look so far.
    const hasTime = expectedNodes(budget) >= NODES_FOR_OFFERS;
    const heedsOffers = options.lines === undefined && strength.heedsOffers && hasTime && !choice;
    const root = { game, search, budget, side, samples, maxDepth, lines, heedsOffers, onDepth };
    return deepen(root, shuffle(dice, own)[0]);
  }

  moveOf({ move }: Line): Move {
    const { codes, moves } = this.game.rootMoves;
    return moves[codes.indexOf(move)];
  }

  report(found: readonly Line[]): Analysis {
    const { game, budget } = this;
    game.pos.watch = budget.spendReserve;
    const lines = found.map((line) => this.describe(line));
    game.pos.watch = budget.spendSteps;
    return { ...lines[0], lines, depth: found[0].depth, nodes: budget.nodes };
  }

  private ownMoves(): { player: Color; own: number[] } {
    const { codes, moves } = this.game.rootMoves;
    const { player = moves[0]?.player, among } = this.options;
    const own = codes.filter(
      (_, index) => moves[index].player === player && (among?.includes(index) ?? true),
    );
    if (own.length > 0) return { player, own };
    throw new RangeError(
      moves.length === 0 ? "The game is over." : `It is not for ${player} to decide now.`,
    );
  }

  private describe(line: Line): AnalysisLine {
    const { score } = line;
    const pv = [this.moveOf(line)];
    unlessSpent(this.game, () => {
      for (const move of this.game.decodeSequel(line.move, line.sequel)) pv.push(move);
    });
    const winsIn = Math.abs(score) > SURE_WIN ? Math.sign(score) * (WIN - Math.abs(score)) : null;
    return { move: pv[0], pv, score, winsIn };
  }
}

/** Each game that may be the true one gets its share of the budget. */
function searcherFor(options: BotOptions, player: Color): Searcher {
  const { maxNodes, ms } = budgetFor(options, strengthAt(options.difficulty ?? 100));
  const endsAt = performance.now() + ms;
  return (state, { among, lines, games, gamesLeft }) => {
    const left = Math.max(LEAST_MS, (endsAt - performance.now()) / gamesLeft);
    const isAlone = games === 1 && lines === undefined;
    const share = { player, among, nodes: maxNodes / games, ms: left };
    const asked = isAlone ? {} : { lines, onDepth: undefined };
    const decision = new Decision(state, { ...options, ...share, ...asked });
    return decision.report(decision.search());
  };
}

/** Null if nothing is hidden. */
function guessed(state: ChessState, options: BotOptions): Analysis | null {
  const point = Viewpoint.of(state, options);
  if (!point) return null;
  const { player, known } = point;
  if (point.moves.length === 0) throw new RangeError(`It is not for ${player} to decide now.`);
  const tries = known.extras.refused?.moves.length ?? 0;
  const [rng] = streams(options.seed ?? 0, (known.ply * 977 + tries) * 4 + sideFor(player), 1);
  const found = guess(point, rng, searcherFor(options, player));
  return { ...found, lines: found.lines.slice(0, Math.ceil(limit("lines", options.lines ?? 1))) };
}

/** The bot's move, with what it found. Throws a RangeError when the player has nothing to decide. */
export function analyse(state: ChessState, options: BotOptions = {}): Analysis {
  const found = guessed(state, options);
  if (found) return found;
  const decision = new Decision(state, options);
  return decision.report(decision.search());
}

/** A listed move for the player, found by searching the game under its rules. */
export function chooseMove(state: ChessState, options: BotOptions = {}): Move {
  const found = guessed(state, options);
  if (found) return found.move;
  const decision = new Decision(state, options);
  return decision.moveOf(decision.search()[0]);
}
