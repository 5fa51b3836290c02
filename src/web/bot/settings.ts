import { useSyncExternalStore } from "react";
import { type BotSeat, isDifficulty, USUAL_DIFFICULTY } from "../../bot/seat.js";
import { COLORS, otherColor, SetupError } from "../../chess/index.js";
import { isRecord } from "../../kit/json.js";
import { tryStorage } from "../ui/browser-storage.js";
import { t } from "./messages.js";

export const SIDES = [...COLORS, "random"] as const;
export const LEVELS = [0, 20, 40, 60, 80, 100] as const;

/** How the player likes to meet the bot. `side` is the player's own. */
export interface BotSettings {
  readonly side: (typeof SIDES)[number];
  readonly difficulty: number;
}

const KEY = "houserules:bot";
const VERSION = 1;
const listeners = new Set<() => void>();

function storedSettings(): BotSettings {
  const json: unknown = tryStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "null"), null);
  const stored = isRecord(json) && json.version === VERSION ? json : {};
  return {
    side: SIDES.find((side) => side === stored.side) ?? "white",
    difficulty: isDifficulty(stored.difficulty) ? stored.difficulty : USUAL_DIFFICULTY,
  };
}

let settings = storedSettings();

globalThis.addEventListener?.("storage", ({ key }) => {
  if (key !== KEY) return;
  settings = storedSettings();
  for (const listener of listeners) listener();
});

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useBotSettings(): BotSettings {
  return useSyncExternalStore(subscribe, () => settings);
}

export function changeBotSettings(change: Partial<BotSettings>): void {
  settings = { ...settings, ...change };
  tryStorage(
    (storage) => storage.setItem(KEY, JSON.stringify({ version: VERSION, ...settings })),
    null,
  );
  for (const listener of listeners) listener();
}

/** The bot's seat in a new game. */
export function botSeatFor({ side, difficulty }: BotSettings = settings): BotSeat {
  const [luck] = crypto.getRandomValues(new Uint8Array(1));
  return { color: side === "random" ? COLORS[luck % 2] : otherColor(side), difficulty };
}

/** The bot that `?bot=60&side=black` asks for. Throws `SetupError`. */
export function seatFromLink(search: string): BotSeat | null {
  const query = new URLSearchParams(search);
  const level = query.get("bot");
  if (level === null) return null;
  const refusal = (code: "link.level" | "link.side", path: string): SetupError =>
    new SetupError([{ code, path, message: t(code, { text: query.get(path) ?? "" }) }]);
  const difficulty = level === "" ? settings.difficulty : Number(level);
  const side = SIDES.find((known) => known === (query.get("side") ?? "white").toLowerCase());
  if (!isDifficulty(difficulty)) throw refusal("link.level", "bot");
  if (!side) throw refusal("link.side", "side");
  return botSeatFor({ side, difficulty });
}

export function levelName(difficulty: number): string {
  const named = LEVELS.find((level) => level === difficulty);
  return named === undefined ? t("level.other", { difficulty }) : t(`level.${named}`);
}

export function botName({ difficulty }: BotSeat): string {
  return t("name", { level: levelName(difficulty) });
}
