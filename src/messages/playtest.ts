import type { Ending } from "../chess/types/moves.js";
import { translator } from "./translator.js";
import { type Names, outcomeText } from "./wording.js";

/** The words of a playtest report, for the terminal and the page alike. */
export const reportText = translator({
  "verdict.fair": "Fair: neither side has much of an edge.",
  "verdict.favours-white": "Unfair: it favours White.",
  "verdict.favours-black": "Unfair: it favours Black.",
  "verdict.unsettled": "No clear edge so far. More games would tell.",
  score:
    "White scores {score} over {games, plural, one {# game} other {# games}}. Ranges are 95% confidence intervals.",
  repeats:
    "Only {distinct} of the games {distinct, plural, one {is} other {are}} different, so the ranges are narrower than they should be.",
  share: "{share, number, percent} ({low, number, percent}–{high, number, percent})",
  results: "Results",
  "result.white": "White wins",
  "result.black": "Black wins",
  "result.drawn": "Drawn",
  lengths: "Game lengths",
  "lengths.summary":
    "{shortest} to {longest} moves, counting both sides; median {median}, mean {mean, number, integer}.",
  endings: "How games ended",
  "endings.name": "Ending",
  "endings.games": "Games",
  "ending.stopped": "Draw. Stopped unfinished after {plies} moves, counting both sides.",
  rules: "Rules",
  "rules.name": "Rule",
  "rules.fired": "Fired",
  "rules.games": "In games",
  "rules.effects": "Effects",
  "rules.ended": "Games ended",
  "rules.of": "{count} of {total}",
  "rules.passive": "passive",
  "never-fired": "Never fired: {rules}.",
  "cut-off": "Cut off for doing too much in one move: {rules}.",
  idle: "Blocks that never ran",
  captures: "Captures by square",
  destroyed: "Pieces destroyed by rules",
  cards: "Cards",
  "cards.name": "Card",
  "cards.offered": "Offered",
  "cards.picked": "Picked",
  "cards.won": "Picker won",
  samples: "Sample games",
  "sample.white": "A win for White",
  "sample.black": "A win for Black",
  "sample.drawn": "A draw",
  "sample.shortest": "The shortest",
  "sample.longest": "The longest",
  "sample.cut-off": "A rule is cut off",
  "sample.about": "Game {number}, {plies, plural, one {# move} other {# moves}}",
});

/** "62% (52%–71%)", or a dash where there was nothing to count. */
export function shareText({
  total,
  share,
  low,
  high,
}: Readonly<Record<"total" | "share" | "low" | "high", number>>): string {
  return total === 0 ? "–" : reportText("share", { share, low, high });
}

/** A passive rule shapes every list of moves without an event, so a 0 would say nothing true of it. */
export function effectsText(rule: { passive: boolean; effects: number }): string | number {
  return rule.passive && rule.effects === 0 ? "–" : rule.effects;
}

export function endingText(ending: Ending | null, maxPlies: number, names: Names): string {
  return ending ? outcomeText(ending, names) : reportText("ending.stopped", { plies: maxPlies });
}

interface Findings {
  readonly games: number;
  readonly distinctGames: number;
  readonly neverFired: readonly string[];
  readonly cutOff: readonly string[];
}

/** Repeats among fewer games than this share are too few to matter. */
const MOSTLY_DISTINCT = 0.8;

export function warningsOf(report: Findings, names: Names): string[] {
  const { games, distinctGames: distinct, neverFired, cutOff } = report;
  const about = (key: "never-fired" | "cut-off", ids: readonly string[]): string[] =>
    ids.length > 0 ? [reportText(key, { rules: ids.map(names.rule).join(", ") })] : [];
  return [
    ...about("never-fired", neverFired),
    ...about("cut-off", cutOff),
    ...(distinct < games * MOSTLY_DISTINCT ? [reportText("repeats", { distinct })] : []),
  ];
}
