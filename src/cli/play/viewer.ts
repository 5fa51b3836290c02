import { seatIn } from "../../bot/seat.js";
import {
  type ChessEvent,
  type ChessState,
  type Color,
  hasSecrets,
  knownTo,
  type Move,
  otherColor,
  type Setup,
} from "../../chess/index.js";
import type { Terminal } from "../io/terminal.js";
import { matchOf, type SavedHost } from "../saves/open-game.js";

export interface ChessSession {
  readonly terminal: Terminal;
  readonly host: SavedHost<ChessState, Move, ChessEvent, Setup>;
  flipped: boolean;
  /** Of two people with secrets, the one who has the keyboard. */
  holder?: Color;
}

export function isHiding({ host }: Pick<ChessSession, "host">): boolean {
  const { state, outcome } = matchOf(host);
  return hasSecrets(state) && outcome.kind === "playing";
}

/** Whose eyes are on the screen. Null shows only what both players know. */
export function viewerOf({ host, holder }: ChessSession): Color | null {
  const bot = seatIn(matchOf(host).notes);
  return bot ? otherColor(bot.color) : (holder ?? null);
}

/** The only state that the screen is drawn from. */
export function knownState(session: ChessSession): ChessState {
  return knownTo(matchOf(session.host).state, viewerOf(session));
}
