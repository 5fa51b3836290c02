import { readRecord, replayRecord } from "../../chess/index.js";
import { isAnnotated } from "../../chess/record/annotations.js";
import { isMainLineWhole, treeOf } from "../../chess/record/tree.js";
import { adoptGame } from "../library/chess-games.js";
import { notesOf } from "../library/chess-notes.js";
import { storedTree } from "../library/stored-tree.js";
import { notify } from "../ui/notices.js";
import type { ProblemReport } from "../ui/problems.js";
import { t } from "./messages.js";

/**
 * Makes a record a saved game, or an analysis if it has annotations, as far as it makes sense. Gives
 * its address, or why it cannot.
 */
export function openRecord(bytes: Uint8Array, name: string): string | ProblemReport {
  const reading = readRecord(bytes);
  if (!reading.ok) return { title: t("record.refused", { name }), problems: reading.problems };
  const { record, problems } = reading;
  for (const { message } of problems) notify(t("record.damaged", { name, message }));
  const replay = replayRecord(record);
  const { bot, comments, moves, clocks } = record;
  // The bot's name follows its level and side, which can be changed.
  const players = { ...record.players, ...(bot && { [bot.color]: undefined }) };
  // A game that is cut short has not reached its result.
  const tags = isMainLineWhole(problems)
    ? record.tags
    : record.tags && { ...record.tags, Result: "*" };
  const notes = { ...notesOf(record, replay.state), players, tags };
  if (comments || moves.some(isAnnotated)) {
    const analysis = storedTree(treeOf(replay.history, record).tree);
    return adoptGame(replay, { ...notes, analysis }, record);
  }
  const times = clocks?.map((ms, at) => [moves[at].text, ms] as const);
  return adoptGame(replay, { ...notes, times }, record);
}
