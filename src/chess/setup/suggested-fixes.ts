import { typeOf } from "../board/cell.js";
import { KING } from "../board/piece-types.js";
import type { Position } from "../board/position.js";
import { shippedRules } from "../catalog/shipped.js";
import { factsOf } from "../rules/compiler/analysis.js";
import type { Problem } from "../types/basics.js";
import type { Rule } from "../types/rule.js";
import { SetupError } from "../types/setup.js";
import { firstOutcome, type Prepared, prepare } from "./prepare.js";
import type { ResolvedSetup } from "./resolve.js";
import { type CollectedRules, collectRules } from "./rulebook.js";
import { missingTypeProblems } from "./type-problems.js";

// Finds the shipped rule that would put a setup right, by trying them.

const FIXABLE = new Set([
  "layout.no-royal",
  "layout.too-many-royals",
  "layout.unknown-type",
  "setup.unknown-type",
  "fen.unknown-letter",
  "fen.no-drops",
]);

interface Trial {
  readonly rule: Rule;
  /** What is still wrong with the rule added. */
  readonly left: readonly Problem[];
  /** Lowest first, compared in order. */
  readonly costs: readonly number[];
}

/** Validation looks only at piece types, hands and royalty, so no other rule can matter to it. */
function couldFix(rule: Rule): boolean {
  const { pieceTypes, usesHands } = factsOf(rule);
  const setsRoyalty = rule.primitives.some(({ kind }) => kind === "set-royalty");
  return pieceTypes.length > 0 || usesHands || setsRoyalty;
}

/** Kings that are not royal, and royals that are not kings. */
function oddRoyals(pos: Position): number {
  const cells = pos.geometry.squares.map((square) => pos.mem[square]);
  return cells.filter((cell) => cell !== 0 && pos.isRoyal(cell) !== (typeOf(cell) === KING)).length;
}

/** Null when the rule would only end the game at once. */
function tryRule(setup: ResolvedSetup, { book }: CollectedRules, rule: Rule): Trial | null {
  const suggested = (setup.layout ?? setup.variant.layout)?.suggestedPresets?.includes(rule.id);
  let oddness = 0;
  let left: readonly Problem[] = [];
  try {
    const prepared = prepare(
      {
        ...setup,
        rules: [...setup.rules.filter((entry) => couldFix(entry.rule)), { rule }],
        draft: false,
      },
      (pos) => {
        oddness = oddRoyals(pos);
      },
    );
    if (firstOutcome(prepared).kind !== "playing") return null;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    left = error.problems;
  }
  // The rule that names a missing piece may be among those that the trial left out.
  const missing = missingTypeProblems([...book.rules, rule], book.filters);
  left = [...left.filter(({ code }) => code !== "setup.unknown-type"), ...missing];
  const size = JSON.stringify(rule.primitives).length;
  return { rule, left, costs: [left.length, suggested ? 0 : 1, oddness, size] };
}

function byCost(one: Trial, other: Trial): number {
  return one.costs.map((cost, at) => cost - other.costs[at]).find((gap) => gap !== 0) ?? 0;
}

function withFixes(setup: ResolvedSetup, problems: readonly Problem[]): readonly Problem[] {
  if (!problems.some(({ code }) => FIXABLE.has(code))) return problems;
  const known = new Set(problems.map(({ message }) => message));
  // Royals are counted last: a cure for them must leave nothing wrong, but an earlier one may
  // bring their errors to light.
  const royalsCounted = problems.some(({ code }) => code.includes("royal"));
  const mayRemain = ({ code, message }: Problem): boolean =>
    !royalsCounted && (known.has(message) || code.includes("royal"));
  const collected = collectRules(setup);
  const trials = shippedRules
    .filter(couldFix)
    .flatMap((rule) => tryRule(setup, collected, rule) ?? [])
    .filter(({ left }) => left.every(mayRemain))
    .sort(byCost);
  return problems.map((problem) => {
    const cure = trials.find(({ left }) => left.every((one) => one.message !== problem.message));
    if (!cure || !FIXABLE.has(problem.code)) return problem;
    const message = `${problem.message} The rule "${cure.rule.name}" would allow this.`;
    return { ...problem, message, cure: cure.rule.id };
  });
}

/** As `prepare`, but the SetupError offers the shipped rules that would cure its problems. */
export function prepareOrSuggestFixes(
  setup: ResolvedSetup,
  look?: (pos: Position) => void,
): Prepared {
  try {
    return prepare(setup, look);
  } catch (error) {
    throw error instanceof SetupError ? new SetupError(withFixes(setup, error.problems)) : error;
  }
}
