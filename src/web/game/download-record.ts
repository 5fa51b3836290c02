import { type GameRecord, writeRecord } from "../../chess/index.js";
import { download } from "../ui/download.js";

export function fileNameOf(
  { startedAt }: Pick<GameRecord, "startedAt">,
  extension: string,
): string {
  return `houserules-${(startedAt ?? new Date().toISOString()).slice(0, 10)}.${extension}`;
}

export function downloadRecord(record: GameRecord): void {
  download(fileNameOf(record, "json"), writeRecord(record));
}
