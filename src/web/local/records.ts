import { makeRecord, readRecord, replayRecord, writeRecord } from "../../chess/index.js";
import type { ChessMatch } from "../game/chess-host.js";
import { download } from "../ui/download.js";
import { notify } from "../ui/notices.js";
import type { ProblemReport } from "../ui/problems.js";
import { t } from "./messages.js";
import { startGame } from "./saves.js";

export function downloadRecord({ setup, history }: ChessMatch): void {
  const moves = history.map(({ move }) => move);
  const day = new Date().toISOString().slice(0, 10);
  download(`houserules-${day}.json`, writeRecord(makeRecord(setup, moves)));
}

/** Makes a record a saved game, as far as it makes sense. Gives its address, or why it cannot. */
export function openRecord(bytes: Uint8Array, name: string): string | ProblemReport {
  const reading = readRecord(bytes);
  if (!reading.ok) return { title: t("record.refused", { name }), problems: reading.problems };
  const { setup, moves } = replayRecord(reading.record);
  for (const { message } of reading.problems) notify(t("record.damaged", { name, message }));
  return startGame(setup, moves);
}
