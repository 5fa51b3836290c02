import { drawInt, type Rng, seedRng } from "../../kit/rng.js";
import { CHESS960_POSITIONS } from "../layouts/chess960.js";
import { layoutStart, shuffled } from "../layouts/layout-start.js";
import { readFen } from "../notation/read-fen.js";
import { factsOf, pieceTypesFor } from "../rules/compiler/analysis.js";
import { COLORS, type Problem } from "../types/basics.js";
import type { Rule } from "../types/rule.js";
import { type Layout, SetupError } from "../types/setup.js";
import type { Start } from "../types/start.js";
import type { Rulebook } from "../types/state.js";
import { fixesSize, rankCountProblem } from "./rank-count.js";
import { type ResolvedSetup, rulesOfVariant } from "./resolve.js";
import type { CollectedRules } from "./rulebook.js";
import { letterProblems, missingTypeProblems, wallProblems } from "./type-problems.js";

/** Where a game starts, read from its FEN or its layout. */
export interface StartPosition {
  readonly start: Start;
  readonly layout: Rulebook["layout"];
  readonly rng: Rng;
  readonly warnings: readonly Problem[];
  /** Where the wall stands, in a game with one that moves. */
  readonly wall?: string;
}

const NO_DROPS: Problem = {
  code: "fen.no-drops",
  path: "fen",
  message: "The FEN has pieces in hand, but these rules have no drops.",
};

function refuse(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new SetupError(problems);
}

function fromFen(setup: ResolvedSetup, rules: readonly Rule[], problems: Problem[]): StartPosition {
  const { variant, fen } = setup;
  // A variant's own FEN keeps its meaning when a further rule gives a piece another letter.
  const ownTypes = fen === undefined ? pieceTypesFor(rulesOfVariant(variant)) : [];
  const usesHands = rules.some((rule) => factsOf(rule).usesHands);
  const counts = rules.some((rule) => factsOf(rule).counts);
  const types = [...ownTypes, ...pieceTypesFor(rules)];
  const read = readFen(fen ?? variant.fen ?? "", types, usesHands, counts);
  if (!read.ok) throw new SetupError([...problems, ...read.problems]);
  const { start } = read;
  const warnings: Problem[] = [];
  const slip = rankCountProblem(setup, start.board);
  if (slip) (fixesSize(setup) ? problems : warnings).push(slip);
  if (!usesHands && COLORS.some((color) => Object.keys(start.hands[color]).length > 0))
    problems.push(NO_DROPS);
  refuse(problems);
  const { id, name } =
    setup.layout ?? (fen === undefined ? variant : { id: "custom", name: "Custom position" });
  const position = { start, layout: { id, name }, rng: seedRng(setup.seed, setup.rng), warnings };
  const { files, ranks, holes = [] } = start.board;
  if (holes.length !== 1 || !rules.some((rule) => factsOf(rule).movesWall)) return position;
  return { ...position, start: { ...start, board: { files, ranks } }, wall: holes[0] };
}

function fromLayout(
  setup: ResolvedSetup,
  layout: Layout,
  rules: readonly Rule[],
  problems: Problem[],
): StartPosition {
  const start = {
    ...layoutStart(layout, pieceTypesFor(rules), problems),
    turn: layout.turn ?? setup.variant.turn ?? "white",
  };
  refuse(problems);
  const { id, name } = layout;
  const rng = seedRng(setup.seed, setup.rng);
  if (!layout.shuffle) return { start, layout: { id, name }, rng, warnings: [] };
  const [drawn, next] = drawInt(rng, 0, CHESS960_POSITIONS - 1);
  const number = setup.positionNumber ?? drawn;
  const numbered = { id, name: `${name} #${number}` };
  return { start: shuffled(start, number), layout: numbered, rng: next, warnings: [] };
}

/** Throws a SetupError. */
export function startPositionOf(
  setup: ResolvedSetup,
  { book: { rules, filters } }: CollectedRules,
): StartPosition {
  const { variant, fen } = setup;
  const problems = [
    ...letterProblems(rules),
    ...wallProblems(rules),
    ...missingTypeProblems(rules, filters),
  ];
  const layout = setup.layout ?? (variant.fen === undefined ? variant.layout : undefined);
  return fen === undefined && layout
    ? fromLayout(setup, layout, rules, problems)
    : fromFen(setup, rules, problems);
}
