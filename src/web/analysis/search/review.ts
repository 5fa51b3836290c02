import type { Analysis, AnalysisLine } from "../../../bot/choose-move.js";
import {
  type ChessState,
  type ChessStep,
  listMoves,
  moveToText,
  view,
} from "../../../chess/index.js";
import type { Evaluation } from "../../../chess/record/comments.js";
import { sameJson } from "../../../kit/same-json.js";
import type { BotJob } from "../../bot/bot-worker.js";
import { openState } from "../model/steps.js";
import { chancesOf, evaluationOf, finalChances, isSearchable } from "./scores.js";

/** The nodes make a review repeatable, and the time keeps dear rules from making it slow. */
const EFFORT = { lines: 1, nodes: 100_000, ms: 700 };

/** A shallower search would call sound moves mistakes, so it is repeated with more time. */
const LEAST_DEPTH = 2;
const MORE_TIME = 6;

export type Search = (job: BotJob) => Promise<Analysis>;

/** What the bot makes of one move of a game. */
export interface Verdict {
  readonly step: ChessStep;
  /** Of the position after it. Absent once the game is over. */
  readonly evaluation?: Evaluation;
  /** The line that it would have played instead, and the winning chances that the move gave up. */
  readonly better?: { readonly line: AnalysisLine; readonly loss: number };
}

export interface Review {
  readonly start?: Evaluation;
  readonly verdicts: readonly Verdict[];
}

interface ReviewOptions {
  readonly search: Search;
  /** How many searches may run at once. */
  readonly lanes: number;
  /** From 0 to 1. */
  readonly onProgress: (done: number) => void;
}

async function inLanes<T>(jobs: readonly (() => Promise<T>)[], lanes: number): Promise<T[]> {
  const results: T[] = [];
  const waiting = jobs.entries();
  async function lane(): Promise<void> {
    for (const [at, job] of waiting) results[at] = await job();
  }
  await Promise.all(Array.from({ length: lanes }, lane));
  return results;
}

/** What follows a move was then not its player's doing: dice, cards on offer, a coin. */
function leavesToChance({ before, after }: ChessStep): boolean {
  const isGamble = finalChances(after) === undefined && !isSearchable(openState(after));
  const dice = ({ extras }: ChessState): unknown => [extras.rng, extras.secrets?.rngs ?? null];
  return isGamble || !sameJson(dice(before), dice(after)) || isOffer(after);
}

function isOffer(state: ChessState): boolean {
  return view(openState(state)).choice?.kind === "card";
}

interface Searched {
  readonly best?: AnalysisLine;
  /** What the move that was played could be expected to bring, where that differs from what it brought. */
  readonly played?: AnalysisLine;
  /** It was the best move, or one that cannot be judged. */
  readonly isBlameless?: boolean;
}

async function deepEnough(
  { state, options }: BotJob,
  search: Search,
): Promise<Analysis | undefined> {
  const first = await search({ state, options });
  if (first.depth >= LEAST_DEPTH || first.winsIn !== null) return first;
  const second = await search({ state, options: { ...options, ms: EFFORT.ms * MORE_TIME } });
  return second.depth > 0 ? second : undefined;
}

async function searchAt(
  state: ChessState,
  step: ChessStep | undefined,
  search: Search,
): Promise<Searched> {
  if (!isSearchable(state)) return {};
  const options = { ...EFFORT, player: step?.move.player };
  const best = await deepEnough({ state, options }, search);
  if (!best) return {};
  const text = step && moveToText(state, step.move);
  const index = listMoves(state).findIndex((move) => moveToText(state, move) === text);
  // A null move, or a try that proved impossible, is in no list and is not judged.
  if (!step || index < 0) return { best, isBlameless: true };
  const isBest = moveToText(state, best.move) === text;
  if (!leavesToChance(step)) return { best, isBlameless: isBest };
  // Alone it would be searched deeper, where it meets more bad luck than the best move did.
  const alone = { ...options, among: [index], depth: Math.max(LEAST_DEPTH, best.depth) };
  const played = isBest ? best : await deepEnough({ state, options: alone }, search);
  return { best, played, isBlameless: isBest || !played };
}

/** Searches every position of a game. A move is judged by what its player could know, never by their luck. */
export async function reviewGame(
  first: ChessState,
  steps: readonly ChessStep[],
  { search, lanes, onProgress }: ReviewOptions,
): Promise<Review> {
  const states = [first, ...steps.map(({ after }) => after)].map(openState);
  let done = 0;
  const jobs = states.map((state, at) => async () => {
    const searched = await searchAt(state, steps[at], search);
    onProgress(++done / states.length);
    return searched;
  });
  const found = await inLanes(jobs, lanes);
  const verdicts = steps.map((step, at): Verdict => {
    const { best, played, isBlameless } = found[at];
    const next = found[at + 1].best;
    // An offer is valued without its cards, so that what a card brings shows at that card.
    const line = isOffer(step.after) ? (played ?? next) : (next ?? played);
    const final = finalChances(step.after);
    const evaluation = line && final === undefined ? evaluationOf(line) : undefined;
    const brought = played
      ? chancesOf(evaluationOf(played))
      : (final ?? (evaluation && chancesOf(evaluation)));
    if (!best || isBlameless || brought === undefined) return { step, evaluation };
    const loss =
      (chancesOf(evaluationOf(best)) - brought) * (step.move.player === "white" ? 1 : -1);
    return { step, evaluation, better: { line: best, loss } };
  });
  return { start: found[0].best && evaluationOf(found[0].best), verdicts };
}
