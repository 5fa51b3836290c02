import type { PlaytestReport } from "../../bot/playtest/report.js";
import { namesOf } from "../../messages/index.js";
import {
  effectsText,
  endingText,
  shareText,
  reportText as t,
  warningsOf,
} from "../../messages/playtest.js";
import { type Rows, table } from "../screen/table.js";

const BAR_LENGTH = 30;

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", title, ...lines.map((line) => `  ${line}`)];
}

function headed(heading: readonly string[], rows: Rows): string[] {
  return rows.length === 0 ? [] : table([heading, ...rows]);
}

function lengthLines({ lengths: { histogram, ...summary } }: PlaytestReport): string[] {
  const tallest = Math.max(...histogram.map(({ games }) => games));
  const rows = histogram.map(({ from, to, games }) => [
    from === to ? `${from}` : `${from}–${to}`,
    games,
    "█".repeat(Math.ceil((games / tallest) * BAR_LENGTH)),
  ]);
  return [t("lengths.summary", summary), ...table(rows)];
}

function heatLines({ board }: PlaytestReport, counts: PlaytestReport["captures"]): string[] {
  if (Object.keys(counts).length === 0) return [];
  const files = Array.from({ length: board.files }, (_, at) => String.fromCharCode(97 + at));
  const ranks = Array.from({ length: board.ranks }, (_, at) => board.ranks - at);
  const cell = (square: string): string | number =>
    board.holes.includes(square) ? "" : (counts[square] ?? 0);
  return table([
    ...ranks.map((rank) => [rank, ...files.map((file) => cell(file + rank))]),
    ["", ...files],
  ]);
}

function ruleLines({ rules }: PlaytestReport): string[] {
  return headed(
    [t("rules.name"), t("rules.fired"), t("rules.games"), t("rules.effects"), t("rules.ended")],
    rules.map(({ name, passive, fired, gamesFired, gamesInForce, effects, gamesEnded }) => [
      name,
      passive ? t("rules.passive") : fired,
      t("rules.of", { count: passive ? gamesInForce : gamesFired, total: gamesInForce }),
      effectsText({ passive, effects }),
      gamesEnded,
    ]),
  );
}

function cardLines({ cards }: PlaytestReport): string[] {
  return headed(
    [t("cards.name"), t("cards.offered"), t("cards.picked"), t("cards.won")],
    cards.map(({ name, pickRate, winRate }) => [
      name,
      pickRate.total,
      shareText(pickRate),
      shareText(winRate),
    ]),
  );
}

export function reportLines(report: PlaytestReport): string[] {
  const { games, results, settings, endings, rules, samples } = report;
  const names = namesOf(rules, []);
  const outcomes = (["white", "black", "drawn"] as const).map((result) => [
    t(`result.${result}`),
    results[result].count,
    shareText(results[result]),
  ]);
  const ends = endings.map((end) => [end.games, endingText(end.ending, settings.maxPlies, names)]);
  const idle = rules
    .filter(({ idleBlocks }) => idleBlocks.length > 0)
    .map(({ name, idleBlocks }) => [name, idleBlocks.join(", ")]);
  const shown = samples.map(({ why, index, plies, ending }) => [
    t(`sample.${why}`),
    t("sample.about", { number: index + 1, plies }),
    endingText(ending, settings.maxPlies, names),
  ]);
  return [
    t(`verdict.${report.verdict}`),
    t("score", { score: shareText(report.whiteScore), games }),
    ...warningsOf(report, names),
    ...section(t("results"), table(outcomes)),
    ...section(t("lengths"), lengthLines(report)),
    ...section(t("endings"), table(ends)),
    ...section(t("rules"), ruleLines(report)),
    ...section(t("idle"), table(idle)),
    ...section(t("captures"), heatLines(report, report.captures)),
    ...section(t("destroyed"), heatLines(report, report.destroyed)),
    ...section(t("cards"), cardLines(report)),
    ...section(t("samples"), table(shown)),
  ];
}
