import { SMALL_GAMES } from "../../games/index.js";
import type { GameEvent, GameSetup } from "../../kit/index.js";
import { peekSave, readSave } from "../../kit/save.js";
import { orNull } from "../../kit/saved-history.js";
import { CHESS_GAMES } from "./chess-games.js";
import { t, unreadableSummary } from "./messages.js";
import { smallGameKind } from "./small-games.js";
import type { GameEntry, GameKind } from "./stored-game.js";

// For what handles saves of every game. The front page's script knows only chess.

export type AnyKind = GameKind<unknown, unknown, GameEvent, GameSetup>;

const KINDS: readonly AnyKind[] = [
  CHESS_GAMES,
  ...SMALL_GAMES.map(({ game }) => smallGameKind(game)),
];

/** A game that this release does not have is left to chess, which says that it cannot read it. */
export function kindOf(game: unknown): AnyKind {
  return KINDS.find((kind) => kind.game.identity.id === game) ?? CHESS_GAMES;
}

/** How the list shows a save, or what is wrong with it. */
export function describeSave(kind: AnyKind, text: string): Pick<GameEntry, "game" | "summary"> {
  const game = kind.game.identity.id;
  const glance = peekSave(kind.game, text);
  const reading = glance ? { match: glance } : readSave(kind.game, text);
  if (!("match" in reading))
    return { game, summary: unreadableSummary("reason" in reading ? reading.reason : undefined) };
  // One save that cannot be shown must not keep the others out of the list.
  const summary = orNull(() => kind.summarize(reading.match));
  return { game, summary: summary ?? unreadableSummary(t("unreadable.position")) };
}
