import { outcome, readRecord, replayRecord } from "../../chess/index.js";
import { adoptGame } from "../library/chess-games.js";
import { notify } from "../ui/notices.js";
import type { ProblemReport } from "../ui/problems.js";
import { t } from "./messages.js";

/** Makes a record a saved game, as far as it makes sense. Gives its address, or why it cannot. */
export function openRecord(bytes: Uint8Array, name: string): string | ProblemReport {
  const reading = readRecord(bytes);
  if (!reading.ok) return { title: t("record.refused", { name }), problems: reading.problems };
  const { record, problems } = reading;
  for (const { message } of problems) notify(t("record.damaged", { name, message }));
  const replay = replayRecord(record);
  const { bot, tags } = record;
  // The board tells its own endings, and a game that is cut short has not reached any.
  const isOffBoard = problems.length === 0 && outcome(replay.state).kind === "playing";
  const ending = isOffBoard ? record.ending : undefined;
  // The bot's name follows its level and side, which can be changed.
  const players = { ...record.players, ...(bot && { [bot.color]: undefined }) };
  return adoptGame(replay, { bot, players, ending, tags }, record);
}
