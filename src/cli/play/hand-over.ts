import { seatIn } from "../../bot/seat.js";
import type { Color } from "../../chess/index.js";
import { matchOf } from "../saves/open-game.js";
import { knownStepLines, namesIn } from "../screen/chess-screen.js";
import { type ChessSession, isHiding, knownState } from "./viewer.js";

/** The player who must have the keyboard before the game can go on; null if they have it. */
export function nextHolder(session: ChessSession): Color | null {
  const { moves, notes } = matchOf(session.host);
  if (!isHiding(session) || seatIn(notes)) return null;
  return moves.some(({ player }) => player === session.holder) ? null : moves[0].player;
}

/**
 * Wipes the screen between two people, and tells the next what has happened since they left it.
 * False if they would rather stop. Input that is piped in has no one to wait for.
 */
export async function handOver(
  session: ChessSession,
  next: Color,
  isQuit: (text: string | null) => boolean,
): Promise<boolean> {
  const { terminal, host, holder } = session;
  const name = namesIn(knownState(session)).side(next);
  const waitFor = async (prompt: string): Promise<boolean> =>
    !terminal.isLive || !isQuit(await terminal.ask(prompt, { secret: true }));
  const hasLooked = holder === undefined || (await waitFor("Press Enter to hide the board. "));
  terminal.clear();
  session.holder = undefined;
  if (!hasLooked) return false;
  terminal.print(`Hand the keyboard to ${name}.`);
  if (!(await waitFor(`${name}, press Enter when only you can see the screen. `))) return false;
  session.holder = next;
  session.flipped = next === "black";
  const { history } = matchOf(host);
  const missed = history.slice(history.findLastIndex(({ move }) => move.player === next) + 1);
  for (const line of missed.flatMap((step) => knownStepLines(step, next))) terminal.print(line);
  return true;
}
