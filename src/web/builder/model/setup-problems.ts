import { create, type Problem, type Rule, SetupError } from "../../../chess/index.js";
import { boundedCache } from "../../../kit/cache.js";
import { gameAtHome } from "../../designs/homes.js";
import { withNeededPieces } from "../../setup/needed-pieces.js";

function refusalsOf(rule: Rule): Problem[] {
  try {
    withNeededPieces(gameAtHome(rule), create);
    return [];
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return error.problems.flatMap((problem) => {
      const path = /^rules\[\d+\](?:\.rule)?\.(primitives\[.*)/.exec(problem.path)?.[1];
      return path ? { ...problem, path } : [];
    });
  }
}

const remembered = boundedCache<Problem[]>(8);

/** The blocks for which a game under a valid rule is refused, such as one that is too much work to play. */
export function setupProblems(rule: Rule): Problem[] {
  // Typing a name or a description cannot change the answer.
  const key = JSON.stringify({ ...rule, name: undefined, description: undefined });
  return remembered(key, () => refusalsOf(rule));
}
