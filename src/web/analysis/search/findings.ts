import { type ChessStep, findMove, type Move, moveToText } from "../../../chess/index.js";
import { escapedPlay, unescapedPlay } from "../../../chess/pgn/escapes.js";
import { annotated } from "../../../chess/record/annotations.js";
import {
  commandIn,
  type Evaluation,
  evaluationIn,
  withCommand,
  withEvaluation,
} from "../../../chess/record/comments.js";
import type { GameTree, TreeNode } from "../../../chess/record/tree.js";
import { stepsOf } from "../model/steps.js";
import type { Review, Verdict } from "./review.js";
import { chancesOf, finalChances } from "./scores.js";

// A review is written into the tree, as lichess writes one, and read back from there. It therefore
// travels in every export and link, and another program's evaluations give a graph too.

/** By the winning chances given up, the worst first. */
const JUDGEMENTS = [
  { name: "blunder", loss: 0.3, nag: 4 },
  { name: "mistake", loss: 0.2, nag: 2 },
  { name: "inaccuracy", loss: 0.1, nag: 6 },
] as const;
export const JUDGEMENT_NAMES = JUDGEMENTS.map(({ name }) => name);
export type Judgement = (typeof JUDGEMENT_NAMES)[number];

/** `[%better g1f3 mistake]` on a move, and `[%reviewed 41]` with the count of moves before the first. */
const BETTER = "better";
const REVIEWED = "reviewed";
const LONGEST_LINE = 8;
const LAST_MOVE_GLYPH = 6;
const MOST_TURNING_POINTS = 5;
const LEAST_TURN = 0.2;
const LEAST_CARD_SWING = 0.1;
/** The winning chances from which a side is better, and winning. */
const [AHEAD, WINNING] = [0.2, 0.55];

function evaluated(comments: TreeNode["comments"], evaluation?: Evaluation): TreeNode["comments"] {
  return evaluation && !evaluationIn(comments) ? withEvaluation(comments, evaluation) : comments;
}

type Describe = (judgement: Judgement, better: ChessStep) => string;

function withVerdict(
  node: TreeNode,
  { evaluation, better }: Verdict,
  describe: Describe,
): TreeNode {
  const { step, nags = [], variations = [] } = node;
  const comments = evaluated(node.comments, evaluation);
  const judgement = JUDGEMENTS.find(({ loss }) => (better?.loss ?? 0) >= loss);
  const steps = stepsOf(step.before, (judgement && better?.line.pv.slice(0, LONGEST_LINE)) ?? []);
  if (!judgement || steps.length === 0 || commandIn(comments, BETTER) !== undefined)
    return annotated({ step }, { ...node, comments }, variations);
  const text = moveToText(step.before, steps[0].move);
  const isKnown = variations.some(([first]) => moveToText(step.before, first.step.move) === text);
  const words = [...(comments ?? []), describe(judgement.name, steps[0])];
  const remarks = {
    ...node,
    nags: nags.some((nag) => nag <= LAST_MOVE_GLYPH) ? nags : [judgement.nag, ...nags],
    comments: withCommand(words, BETTER, `${escapedPlay(text)} ${judgement.name}`),
  };
  const line = steps.map((one) => ({ step: one }));
  return annotated({ step }, remarks, isKnown ? variations : [...variations, line]);
}

/** It only adds: a glyph or an evaluation that a move has already stays as it is. */
export function withReview(
  tree: GameTree,
  { start, verdicts }: Review,
  describe: Describe,
): GameTree {
  const byStep = new Map(verdicts.map((verdict) => [verdict.step, verdict]));
  const line = tree.line.map((node) => {
    const verdict = byStep.get(node.step);
    return verdict ? withVerdict(node, verdict, describe) : node;
  });
  const comments = withCommand(evaluated(tree.comments, start), REVIEWED, String(verdicts.length));
  return { comments, line };
}

export interface Mistake {
  readonly step: ChessStep;
  readonly judgement: Judgement;
  readonly better: Move;
}

export function mistakeAt({ step, comments }: TreeNode): Mistake | null {
  const [text, name] = commandIn(comments, BETTER)?.split(" ") ?? [];
  const judgement = JUDGEMENT_NAMES.find((one) => one === name);
  const better = judgement && findMove(step.before, unescapedPlay(text));
  return judgement && better ? { step, judgement, better } : null;
}

/** White's winning chances before and after a move. */
export interface Swing {
  readonly step: ChessStep;
  readonly from: number;
  readonly to: number;
}

export interface Findings {
  /** Whether the bot has been through the main line, at its present length. */
  readonly isReviewed: boolean;
  /** White's winning chances at the start and after each move. Empty without evaluations. */
  readonly chances: readonly number[];
  readonly turningPoints: readonly Swing[];
  readonly mistakes: readonly Mistake[];
  readonly hasCards: boolean;
  /** The card that changed the most, with the answers that it asked for. */
  readonly card: Swing | null;
}

/** From -2, where Black is winning, to 2. */
export function standingOf(chances: number): number {
  const lead = Math.abs(chances);
  return lead < AHEAD ? 0 : Math.sign(chances) * (lead < WINNING ? 1 : 2);
}

function sizeOf({ from, to }: Swing): number {
  return Math.abs(to - from);
}

function largest(swings: readonly Swing[], least: number, most: number): Swing[] {
  const large = swings.filter((swing) => sizeOf(swing) >= least);
  const kept = large.toSorted((one, other) => sizeOf(other) - sizeOf(one)).slice(0, most);
  return large.filter((swing) => kept.includes(swing));
}

export function isCard({ before, move }: ChessStep): boolean {
  return move.type === "choose" && before.extras.suspended?.choice.kind === "card";
}

/** A position without an evaluation keeps that of the one before it. */
function chancesAlong({ comments, line }: GameTree): number[] {
  const evaluations = [comments, ...line.map((node) => node.comments)].map(evaluationIn);
  if (!evaluations.some(Boolean) || line.length === 0) return [];
  let last = 0;
  return evaluations.map((evaluation, at) => {
    const final = at === line.length ? finalChances(line[at - 1].step.after) : undefined;
    last = final ?? (evaluation ? chancesOf(evaluation) : last);
    return last;
  });
}

export function findingsOf(tree: GameTree): Findings {
  const chances = chancesAlong(tree);
  const steps = tree.line.map(({ step }) => step);
  const swings = chances.slice(1).map((to, at) => ({ step: steps[at], from: chances[at], to }));
  const cards = swings.flatMap((swing, at) => {
    if (!isCard(swing.step)) return [];
    let last = at;
    while (steps[last + 1]?.move.type === "choose" && !isCard(steps[last + 1])) last++;
    return { ...swing, to: swings[last].to };
  });
  const turns = swings.filter(({ from, to }) => standingOf(from) !== standingOf(to));
  return {
    isReviewed: commandIn(tree.comments, REVIEWED) === String(steps.length),
    chances,
    turningPoints: largest(turns, LEAST_TURN, MOST_TURNING_POINTS),
    mistakes: tree.line.flatMap((node) => mistakeAt(node) ?? []),
    hasCards: cards.length > 0,
    card: largest(cards, LEAST_CARD_SWING, 1).at(0) ?? null,
  };
}
