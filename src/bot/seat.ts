// What every screen that seats the bot shares. It imports no search, so a page can load it at once.
import { COLORS, type Color, type Move, type Setup } from "../chess/index.js";
import type { Host } from "../kit/host.js";
import { isRecord } from "../kit/json.js";
import type { Notes } from "../kit/match.js";
import { isWhole } from "../kit/parse.js";
import type { BotOptions } from "./choose-move.js";

export interface BotSeat {
  readonly color: Color;
  readonly difficulty: number;
}

export const USUAL_DIFFICULTY = 40;
export const FULL_DIFFICULTY = 100;
/** The lower levels run out of nodes long before this. */
const THINKING_MS = 1500;

export function isDifficulty(value: unknown): value is number {
  return isWhole(value) && value <= FULL_DIFFICULTY;
}

/** The bot that a saved game's notes name. Null for a game between people. */
export function seatIn(notes: Notes | undefined): BotSeat | null {
  const bot = notes?.bot;
  if (!isRecord(bot)) return null;
  const color = COLORS.find((side) => side === bot.color);
  return color && isDifficulty(bot.difficulty) ? { color, difficulty: bot.difficulty } : null;
}

export function notesFor(seat: BotSeat | null): Notes | undefined {
  return seat ? { bot: seat } : undefined;
}

/** Each side has a seed of its own, or a hint would show the very hand that the bot throws. */
export function thinkingFor({ color, difficulty }: BotSeat, { seed }: Setup): BotOptions {
  return { player: color, difficulty, seed: `${seed} ${color}`, ms: THINKING_MS };
}

export function hasPlayed(history: readonly { readonly move: Move }[], player: Color): boolean {
  return history.some(({ move }) => move.player === player);
}

/** Undoes the player's last move and all that followed it. False when they have made none. */
export function takeBack(host: Host<unknown, Move, unknown, Setup>, player: Color): boolean {
  const { history = [] } = host.getSnapshot().match ?? {};
  if (!hasPlayed(history, player)) return false;
  while (host.undo()) {
    const kept = host.getSnapshot().match?.history ?? [];
    if (history[kept.length].move.player === player || !hasPlayed(kept, player)) break;
  }
  return true;
}
