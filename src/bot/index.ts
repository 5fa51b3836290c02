export {
  type Analysis,
  type AnalysisLine,
  analyse,
  type BotOptions,
  chooseMove,
} from "./choose-move.js";
export { type PlaytestOptions, type PlaytestPlan, planPlaytest } from "./playtest/plan.js";
export { type PlaytestGame, playGame } from "./playtest/play-game.js";
export { playtest } from "./playtest/playtest.js";
export { type PlaytestReport, reportOf } from "./playtest/report.js";
