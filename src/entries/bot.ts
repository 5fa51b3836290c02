// The public names of `houserules/bot`. Each is documented, in docs/bot.md or a page that it links to.
export {
  type Analysis,
  type AnalysisLine,
  analyse,
  type BotOptions,
  chooseMove,
  type PlaytestGame,
  type PlaytestOptions,
  type PlaytestPlan,
  type PlaytestReport,
  planPlaytest,
  playGame,
  playtest,
  reportOf,
} from "../bot/index.js";
