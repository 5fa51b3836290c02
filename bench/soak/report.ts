import { cards } from "../../src/index.js";
import type { Result } from "./play.js";
import type { Mode } from "./trials.js";

const MAX_PASS_SHARE = 0.05;
const MAX_PLY_LIMIT_SHARE = 0.01;
/** In a shorter run, one long game would look like a broken promise. */
const MIN_GAMES_FOR_SHARES = 200;

export interface Summary {
  readonly mode: Mode;
  readonly games: number;
  readonly plies: number;
  readonly passShare: number;
  readonly plyLimitShare: number;
  /** How many of the shipped cards came into force at least once. */
  readonly cardsSeen: number;
  readonly endings: Readonly<Record<string, number>>;
  readonly failures: readonly string[];
}

function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

function describeFailure({ trial, failure, moves }: Result, seed: string): string {
  return [
    `${trial}: ${failure}`,
    `  after: ${moves.join(" ") || "the setup"}`,
    `  to reproduce: npm run soak -- --seed ${seed} --only ${trial}`,
  ].join("\n");
}

export function summarise(mode: Mode, results: readonly Result[], seed: string): Summary {
  const total = (key: "plies" | "passes"): number =>
    results.reduce((sum, result) => sum + result[key], 0);
  const endings: Record<string, number> = {};
  for (const { ending } of results) if (ending) endings[ending] = (endings[ending] ?? 0) + 1;
  const passShare = total("passes") / Math.max(1, total("plies"));
  const plyLimitShare = (endings["chess.draw.ply-limit"] ?? 0) / Math.max(1, results.length);
  const seen = new Set(results.flatMap((result) => result.cards));
  const failures = results
    .filter(({ failure }) => failure !== null)
    .map((result) => describeFailure(result, seed));
  if (mode === "games" && results.length >= MIN_GAMES_FOR_SHARES) {
    if (passShare >= MAX_PASS_SHARE) failures.push(`${percent(passShare)} of moves were passes`);
    if (plyLimitShare >= MAX_PLY_LIMIT_SHARE)
      failures.push(`${percent(plyLimitShare)} of games reached the ply limit`);
  }
  return {
    mode,
    games: results.length,
    plies: total("plies"),
    passShare,
    plyLimitShare,
    cardsSeen: cards.filter(({ id }) => seen.has(id)).length,
    endings,
    failures,
  };
}

export function describeSummary(summary: Summary): string {
  const endings = Object.entries(summary.endings)
    .sort(([, one], [, other]) => other - one)
    .map(([key, count]) => `${key.replace("chess.", "").replace(".", " by ")} ${count}`);
  return [
    ...summary.failures,
    `${summary.mode}: ${summary.games} played, ${summary.failures.length} failures`,
    `  ${summary.plies} plies, ${percent(summary.passShare)} of them passes`,
    `  ${percent(summary.plyLimitShare)} of games reached the ply limit`,
    `  ${summary.cardsSeen} of ${cards.length} cards came into force`,
    `  endings: ${endings.join(", ") || "none"}`,
  ].join("\n");
}
