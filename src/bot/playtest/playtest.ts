import type { Setup } from "../../chess/index.js";
import { type PlaytestOptions, planPlaytest } from "./plan.js";
import { playGame } from "./play-game.js";
import { type PlaytestReport, reportOf } from "./report.js";

/** Plays the bot against itself on this thread. Throws `SetupError` for a bad setup. */
export function playtest(setup: Setup = {}, options: PlaytestOptions = {}): PlaytestReport {
  const plan = planPlaytest(setup, options);
  const games = Array.from({ length: plan.games }, (_, index) => playGame(plan, index));
  return reportOf(plan, games);
}
