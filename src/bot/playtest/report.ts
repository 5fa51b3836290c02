import {
  type ChessView,
  create,
  type Ending,
  resolveSetup,
  rulesOf,
  type SquareName,
  view,
} from "../../chess/index.js";
import { type PlaytestPlan, type PlaytestSettings, setupOfGame } from "./plan.js";
import { type PlaytestGame, type Result, resultOf } from "./play-game.js";
import { type CardReport, cardReports, type RuleReport, ruleReports } from "./rule-reports.js";
import { grouped, type Lengths, lengthsOf, type Share, shareOf } from "./statistics.js";

export type Verdict = "fair" | "favours-white" | "favours-black" | "unsettled";

export interface SampleGame extends Pick<PlaytestGame, "index" | "moves" | "plies" | "ending"> {
  readonly why: Result | "shortest" | "longest" | "cut-off";
  /** The playtest's setup with this seed starts the game. */
  readonly seed: string;
}

export interface PlaytestReport {
  readonly version: 1;
  readonly settings: PlaytestSettings;
  /** Fewer than `settings.games` when the run was stopped. */
  readonly games: number;
  readonly distinctGames: number;
  readonly verdict: Verdict;
  readonly results: Readonly<Record<Result, Share>>;
  /** A win is a point and a draw is half. */
  readonly whiteScore: Share;
  /** In plies. */
  readonly lengths: Lengths;
  /** The commonest first. `ending` is null for games stopped at `maxPlies`. */
  readonly endings: readonly { readonly ending: Ending | null; readonly games: number }[];
  readonly rules: readonly RuleReport[];
  /** Ids of rules with triggers that were in force and never fired, and of rules that were halted. */
  readonly neverFired: readonly string[];
  readonly cutOff: readonly string[];
  readonly board: ChessView["board"];
  /** By square: the pieces captured there, and those that a rule destroyed there. */
  readonly captures: Readonly<Record<SquareName, number>>;
  readonly destroyed: Readonly<Record<SquareName, number>>;
  readonly cards: readonly CardReport[];
  readonly samples: readonly SampleGame[];
}

/** Chess itself gives White some edge, so fair means near enough to even. */
const FAIR_SCORES = { least: 0.4, most: 0.6 };

export function verdictOf({ low, high }: Share): Verdict {
  if (low >= FAIR_SCORES.least && high <= FAIR_SCORES.most) return "fair";
  if (low > 0.5) return "favours-white";
  return high < 0.5 ? "favours-black" : "unsettled";
}

function countsOf(squares: readonly SquareName[]): Record<SquareName, number> {
  const groups = grouped(squares.toSorted(), (square) => square);
  return Object.fromEntries([...groups].map(([square, { length }]) => [square, length]));
}

function samplesOf(plan: PlaytestPlan, games: readonly PlaytestGame[]): SampleGame[] {
  const byLength = games.toSorted((a, b) => a.plies - b.plies);
  const typical = (result: Result): PlaytestGame | undefined => {
    const alike = byLength.filter((game) => resultOf(game) === result);
    return alike[Math.floor(alike.length / 2)];
  };
  const wanted: [SampleGame["why"], PlaytestGame | undefined][] = [
    ["cut-off", games.find(({ rules }) => rules.some(({ cutOff }) => cutOff > 0))],
    ["white", typical("white")],
    ["black", typical("black")],
    ["drawn", typical("drawn")],
    ["shortest", byLength[0]],
    ["longest", byLength.at(-1)],
  ];
  return wanted.flatMap(([why, game], at) => {
    if (!game || wanted.findIndex(([, other]) => other === game) < at) return [];
    const { index, moves, plies, ending } = game;
    return { why, index, seed: String(setupOfGame(plan, index).seed), plies, ending, moves };
  });
}

/** Folds games in the order of their indexes, so the order in which they finished changes nothing. */
export function reportOf(plan: PlaytestPlan, played: readonly PlaytestGame[]): PlaytestReport {
  if (played.length === 0) throw new RangeError("A playtest report needs at least one game.");
  const games = played.toSorted((a, b) => a.index - b.index);
  const { setup, ...settings } = plan;
  const resolved = resolveSetup(setup);
  const start = create(resolved);
  const share = (result: Result): Share =>
    shareOf(games.filter((game) => resultOf(game) === result).length, games.length);
  const results = { white: share("white"), black: share("black"), drawn: share("drawn") };
  const whiteScore = shareOf(results.white.count + results.drawn.count / 2, games.length);
  const rules = ruleReports(rulesOf(start), games);
  return {
    version: 1,
    settings,
    games: games.length,
    distinctGames: new Set(games.map(({ moves }) => moves.join())).size,
    verdict: verdictOf(whiteScore),
    results,
    whiteScore,
    lengths: lengthsOf(games.map(({ plies }) => plies)),
    endings: [...grouped(games, ({ ending }) => JSON.stringify(ending)).values()]
      .map((alike) => ({ ending: alike[0].ending, games: alike.length }))
      .sort((a, b) => b.games - a.games),
    rules,
    neverFired: rules.filter(({ passive, fired }) => !passive && fired === 0).map(({ id }) => id),
    cutOff: rules.filter(({ cutOff }) => cutOff > 0).map(({ id }) => id),
    board: view(start).board,
    captures: countsOf(games.flatMap(({ captures }) => captures)),
    destroyed: countsOf(games.flatMap(({ destroyed }) => destroyed)),
    cards: cardReports(resolved.draft ? resolved.draft.deck : [], games),
    samples: samplesOf(plan, games),
  };
}
