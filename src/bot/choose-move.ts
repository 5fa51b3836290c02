import {
  type ChessState,
  type Color,
  isPureChance,
  type Move,
  SearchPosition,
  sideFor,
} from "../chess/search/index.js";
import { drawItem, nextUint32, type Rng, type Seed, seedRng, shuffle } from "../kit/rng.js";
import { Evaluation } from "./evaluation/evaluation.js";
import { goalsOf } from "./evaluation/goals.js";
import { PieceTables } from "./evaluation/piece-tables.js";
import { networkFor } from "./network/network-scope.js";
import { Budget } from "./search/budget.js";
import { deepen, type Line } from "./search/deepen.js";
import { keptMemory, newMemory } from "./search/memory.js";
import { SURE_WIN, WIN } from "./search/scores.js";
import { Search } from "./search/search.js";
import { strengthAt } from "./strength.js";

export interface AnalysisLine {
  readonly move: Move;
  /** The principal variation, from `move` on. It ends with the first move whose result is left to chance. */
  readonly pv: readonly Move[];
  /** For the player, in hundredths of a pawn. */
  readonly score: number;
  /** Plies to a forced end: positive when the player wins. Null when none was found. */
  readonly winsIn: number | null;
}

/** The best line, with what the search took. */
export interface Analysis extends AnalysisLine {
  /** As many as were asked for, the best first. */
  readonly lines: readonly AnalysisLine[];
  readonly depth: number;
  readonly nodes: number;
}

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
  /** Asked often. The search ends when it says true, and needs no other limit. */
  readonly stop?: () => boolean;
  /** Told of each depth as it is finished. */
  readonly onDepth?: (analysis: Analysis) => void;
}

const DEFAULT_NODES = 150_000;
const CHANCE_SAMPLES = 8;
const NODES_A_MILLISECOND = 500;

const lastTables = new WeakMap<object, { readonly key: string; readonly tables: PieceTables }>();

/** Pieces are valued under the rules that last for ever: a card of a few plies changes little. */
function lastingTables(game: SearchPosition): PieceTables {
  return game.underLastingRules((pos) => {
    const key = pos.extras.rules
      .map(({ origin }) => `${origin.rule} ${origin.chooser} ${origin.filter}`)
      .join();
    // Tables that depend on nothing but the rules can be kept without changing any later answer.
    const reusable = pos.rules.pieceRules.every(({ depends }) => depends === "kind");
    const last = lastTables.get(game.rulebook);
    const tables = reusable && last?.key === key ? last.tables : new PieceTables(pos);
    if (reusable) lastTables.set(game.rulebook, { key, tables });
    return tables;
  });
}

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

/** The bot's move, with what it found. Throws a RangeError when the player has nothing to decide. */
export function analyse(state: ChessState, options: BotOptions = {}): Analysis {
  const strength = strengthAt(options.difficulty ?? 100);
  const unlimited = (options.nodes ?? options.ms ?? options.depth ?? options.stop) === undefined;
  const maxNodes = Math.min(
    strength.maxNodes,
    unlimited ? DEFAULT_NODES : limit("nodes", options.nodes),
  );
  const ms = limit("ms", options.ms);
  const depth = limit("depth", options.depth);
  const lines = Math.ceil(limit("lines", options.lines ?? 1));
  const budget = new Budget(maxNodes, ms, options.stop);
  const game = new SearchPosition(state);
  const { codes, moves } = game.rootMoves;
  const player = options.player ?? moves[0]?.player;
  const own = codes.filter(
    (_, index) => moves[index].player === player && (options.among?.includes(index) ?? true),
  );
  if (own.length === 0)
    throw new RangeError(
      moves.length === 0 ? "The game is over." : `It is not for ${player} to decide now.`,
    );

  const describe = ({ move, score, sequel }: Line): AnalysisLine => {
    const first = moves[codes.indexOf(move)];
    const winsIn = Math.abs(score) > SURE_WIN ? Math.sign(score) * (WIN - Math.abs(score)) : null;
    return { move: first, pv: [first, ...game.decodeSequel(move, sequel)], score, winsIn };
  };
  const report = (found: readonly Line[]): Analysis => {
    const described = found.map(describe);
    return { ...described[0], lines: described, depth: found[0].depth, nodes: budget.nodes };
  };
  const [dice, ...samples] = streams(
    options.seed ?? 0,
    // The side counts too, or two bots with one seed would always show the same hand.
    (state.ply * 977 + state.extras.serial) * 4 + sideFor(player),
    1 + CHANCE_SAMPLES,
  );
  const choice = state.extras.suspended?.choice;
  if ((own.length === 1 && options.lines === undefined) || (choice && isPureChance(choice)))
    return report([{ move: drawItem(dice, own)[0], score: 0, depth: 0, sequel: [] }]);

  const { pos } = game;
  game.useGenerator(samples[0]);
  const evaluation = new Evaluation(
    pos,
    lastingTables(game),
    goalsOf(pos, () => budget.isOutOfTime()),
  );
  const network = networkFor(pos, evaluation);
  const expected = Math.min(maxNodes, ms * NODES_A_MILLISECOND);
  // A search on the clock alone promises no repeatable answer, so it may build on the last one.
  const buildsOn = Number.isFinite(ms) && !Number.isFinite(maxNodes) && !game.runsRules;
  const memory = buildsOn
    ? keptMemory(network ?? evaluation.tables, expected)
    : newMemory(expected);
  const search = new Search({
    ...strength,
    game,
    evaluation,
    network,
    budget,
    memory,
    seen: state.seen,
    noiseSeed: nextUint32(dice)[0],
  });
  const onDepth = (found: readonly Line[]): void => options.onDepth?.(report(found));
  const root = {
    game,
    search,
    budget,
    side: sideFor(player),
    samples,
    maxDepth: Math.min(strength.maxDepth, Math.ceil(depth)),
    lines,
    onDepth,
  };
  return report(deepen(root, shuffle(dice, own)[0]));
}

/** A listed move for the player, found by searching the game under its rules. */
export function chooseMove(state: ChessState, options: BotOptions = {}): Move {
  return analyse(state, options).move;
}
