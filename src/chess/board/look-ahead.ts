import { NO_LEVEL, type Position } from "./position.js";

/** A rule that looks ahead is obeyed inside its own look-ahead, but only this deep. */
export const MAX_LOOK_AHEADS = 3;

/**
 * Plays the move with all that it sets off, asks `question` of the position, and takes it all back.
 * A trigger that would draw or ask is left out, so that nothing hidden is given away.
 */
export function afterPly<T>(pos: Position, move: number, question: (pos: Position) => T): T {
  const { log, passivesUnderWay, silencedFrom, drafts } = pos;
  const mark = pos.mark();
  pos.log = null;
  pos.passivesUnderWay = [];
  pos.silencedFrom = NO_LEVEL;
  pos.drafts = false;
  pos.lookAheads++;
  // It counts as a list, so that the ply runs on the fuel that is left and leaves the scratch space alone.
  pos.listsUnderWay++;
  pos.playOut(move);
  const answer = question(pos);
  pos.listsUnderWay--;
  pos.lookAheads--;
  pos.undo(mark);
  pos.log = log;
  pos.passivesUnderWay = passivesUnderWay;
  pos.silencedFrom = silencedFrom;
  pos.drafts = drafts;
  return answer;
}
