import { type Setup, SetupError } from "../../chess/index.js";

/** Starts a game, with the shipped rules that define any fairy pieces which its rules name. */
export function withNeededPieces<T>(setup: Setup, start: (setup: Setup) => T): T {
  try {
    return start(setup);
  } catch (error) {
    const problems = error instanceof SetupError ? error.problems : [];
    const cure = problems.find(({ code }) => code === "setup.unknown-type")?.cure;
    if (cure === undefined || setup.rules?.includes(cure)) throw error;
    return withNeededPieces({ ...setup, rules: [cure, ...(setup.rules ?? [])] }, start);
  }
}
