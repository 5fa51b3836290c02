import type { Game, GameSetup } from "../kit/index.js";
import { dailySetup, lightsOut } from "./lights-out/index.js";
import lightsOutArabic from "./lights-out/messages/ar.json" with { type: "json" };
import lightsOutEnglish from "./lights-out/messages/en.json" with { type: "json" };
import { pig } from "./pig/index.js";
import pigArabic from "./pig/messages/ar.json" with { type: "json" };
import pigEnglish from "./pig/messages/en.json" with { type: "json" };

export type Catalogue = Readonly<Record<string, string>>;

export interface SmallGame {
  readonly game: Game;
  /** By language code. */
  readonly catalogues: Readonly<Record<string, Catalogue>>;
  /** The puzzle of a date written as `2026-09-26`, for a game that has one. */
  readonly daily?: (date: string) => GameSetup;
}

export const SMALL_GAMES: readonly SmallGame[] = [
  { game: lightsOut, catalogues: { en: lightsOutEnglish, ar: lightsOutArabic }, daily: dailySetup },
  { game: pig, catalogues: { en: pigEnglish, ar: pigArabic } },
];
