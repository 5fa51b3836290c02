import { positionWarnings } from "../layouts/position-warnings.js";
import { capitalised } from "../rules/language/english.js";
import type { Problem } from "../types/basics.js";
import type { Ending } from "../types/moves.js";
import { type Setup, SetupError } from "../types/setup.js";
import { firstOutcome } from "./prepare.js";
import { resolveSetup } from "./resolve.js";
import { prepareOrSuggestFixes } from "./suggested-fixes.js";

export interface SetupCheck {
  /** What `create` would refuse the setup for. */
  readonly errors: readonly Problem[];
  /** Oddities that do not stop a game. Empty while there are errors. */
  readonly warnings: readonly Problem[];
  /** Set when the game is over before it starts, which `create` allows and a lobby should not. */
  readonly over: Problem | null;
}

const CAUSES: Readonly<Partial<Record<Ending["reasonKey"], string>>> = {
  "chess.win.checkmate": "by checkmate",
  "chess.win.stalemate": "by stalemate",
  "chess.win.check-limit": "by the checks already given",
  "chess.draw.stalemate": "by stalemate",
  "chess.draw.insufficient-material": "because neither side has the pieces to win",
  "chess.draw.fifty-moves": "by the fifty-move rule",
};

function overProblem(ending: Ending, path: string): Problem {
  const result = ending.kind === "won" ? `${capitalised(ending.winner)} has won` : "it is drawn";
  const cause = CAUSES[ending.reasonKey] ?? "under these rules";
  const reason = ending.reason ? ` ${ending.reason}` : "";
  const message = `This game is over before it starts: ${result} ${cause}.${reason}`;
  return { code: "layout.game-over", path, message };
}

/** Validates a setup under the rules that it will be played with. Never throws. */
export function checkSetup(setup: Setup): SetupCheck {
  try {
    const resolved = resolveSetup(setup);
    const path = resolved.fen === undefined ? "layout" : "fen";
    const oddities: Problem[] = [];
    const prepared = prepareOrSuggestFixes(resolved, (pos) => {
      oddities.push(...positionWarnings(pos, path));
    });
    const result = firstOutcome(prepared);
    return {
      errors: [],
      warnings: [...prepared.warnings, ...oddities],
      over: result.kind === "playing" ? null : overProblem(result, path),
    };
  } catch (error) {
    if (error instanceof SetupError) return { errors: error.problems, warnings: [], over: null };
    throw error;
  }
}
