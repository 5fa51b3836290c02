import { listMoves, otherColor } from "../../chess/index.js";
import { botSeatFor } from "../bot/settings.js";
import { adoptGame, type PlayedChess } from "../library/chess-games.js";
import { playersIn } from "../library/chess-notes.js";
import type { Analysis } from "./model/analysis.js";
import { type Cursor, pathTo } from "./model/edits.js";

/** The game up to a position. If it is over there, up to the last position that had a move. */
function gameUpTo(analysis: Analysis, cursor: Cursor): PlayedChess {
  const history = pathTo(analysis.getSnapshot().present.tree, cursor).map(({ step }) => step);
  if (cursor && listMoves(cursor.after).length === 0) history.pop();
  const { setup, opening } = analysis.subject.game;
  return { setup, opening, history, state: history.at(-1)?.after ?? analysis.first };
}

/** Adds a game for two at this screen to the library, and gives its address. */
export function playOn(analysis: Analysis, cursor: Cursor): string {
  const players = playersIn({ ...analysis.subject.notes });
  return adoptGame(gameUpTo(analysis, cursor), { players });
}

/** The same against the bot, which plays the side that is waiting, at the level that it had in the game. */
export function tryAgain(analysis: Analysis, cursor: Cursor): string {
  const { notes } = analysis.subject;
  const game = gameUpTo(analysis, cursor);
  const own = listMoves(game.state).at(0)?.player ?? game.state.turn;
  const { difficulty } = notes.bot ?? botSeatFor();
  const players = notes.bot?.color === own ? {} : { [own]: playersIn({ ...notes })?.[own] };
  return adoptGame(game, { players, bot: { color: otherColor(own), difficulty } });
}
