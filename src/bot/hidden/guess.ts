import {
  type ChessState,
  type Move,
  Supposition,
  type Viewpoint,
} from "../../chess/search/index.js";
import { canonicalJson } from "../../kit/json.js";
import { drawItem, type Rng, shuffle } from "../../kit/rng.js";
import type { Analysis, AnalysisLine } from "../search/analysis.js";
import { sampleGames } from "./samples.js";

// The bot's move where something is hidden: it searches games that may be the true one, and takes
// the move that does best over them all.

export interface Share {
  /** The moves that the player is offered, by their places in this game's list. */
  readonly among: readonly number[];
  /** How many must be scored; absent when one search decides. */
  readonly lines?: number;
  readonly games: number;
  readonly gamesLeft: number;
}

export type Searcher = (game: ChessState, share: Share) => Analysis;

/** A win in one sample is not a sure one, and counts for no more than this. */
const SAMPLED_WIN = 2000;
/** A secret answer is drawn from those this near the best, or the opponent could work it out. */
const BLUFF = 60;

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

function capped(score: number): number {
  return Math.max(-SAMPLED_WIN, Math.min(SAMPLED_WIN, score));
}

function lineOf(move: Move, score: number): AnalysisLine {
  return { move, pv: [move], score: Math.round(score), winsIn: null };
}

/** A try that fails costs nothing, so a move is judged where it can be made, against the best there. */
function averaged(moves: readonly Move[], found: readonly Analysis[]): AnalysisLine[] {
  const losses = new Map(moves.map((move) => [canonicalJson(move), [] as number[]]));
  for (const { lines, score: best } of found) {
    for (const { move, score } of lines) {
      // Where every move wins or loses, the quickest win still comes first.
      const loss = capped(best) - capped(score) + Math.sign(best - score);
      losses.get(canonicalJson(move))?.push(loss);
    }
  }
  const level = mean(found.map(({ score }) => capped(score)));
  return moves
    .map((move) => ({ move, lost: losses.get(canonicalJson(move)) ?? [] }))
    .filter(({ lost }) => lost.length > 0)
    .sort((one, other) => mean(one.lost) - mean(other.lost))
    .map(({ move, lost }) => lineOf(move, level - mean(lost)));
}

export function guess(point: Viewpoint, rng: Rng, search: Searcher): Analysis {
  const choice = point.known.extras.suspended?.choice;
  const [moves, next] = shuffle(rng, point.moves);
  const offered = new Map(moves.map((move) => [canonicalJson(move), move]));
  // What follows from the answer to an unknown rule cannot be searched.
  const isBlind = choice !== undefined && choice.asker === null && choice.kind !== "card";
  const games = (isBlind || moves.length === 1 ? [] : sampleGames(point, next))
    .map((game) => ({
      game,
      among: Supposition.movesIn(game).flatMap((move, at) =>
        offered.has(canonicalJson(move)) ? at : [],
      ),
    }))
    .filter(({ among }) => among.length > 0);
  const isCompared = games.length > 1 || choice?.isPrivate === true;
  const found = games.map(({ game, among }, at) =>
    search(game, {
      among,
      lines: isCompared ? among.length : undefined,
      games: games.length,
      gamesLeft: games.length - at,
    }),
  );
  if (found.length === 1 && !isCompared) return found[0];
  const lines = found.length > 0 ? averaged(moves, found) : [lineOf(moves[0], 0)];
  const nearBest = lines.filter(({ score }) => score >= lines[0].score - BLUFF);
  const chosen = choice?.isPrivate ? drawItem(next, nearBest)[0] : lines[0];
  return {
    ...chosen,
    lines: [chosen, ...lines.filter((line) => line !== chosen)],
    depth: found.length > 0 ? Math.min(...found.map(({ depth }) => depth)) : 0,
    nodes: found.reduce((sum, { nodes }) => sum + nodes, 0),
  };
}
