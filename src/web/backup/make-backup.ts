import { games } from "../library/game-store.js";
import type { StoredGame } from "../library/stored-game.js";
import { download } from "../ui/download.js";
import { MEGABYTE } from "../ui/file-button.js";
import { notify } from "../ui/notices.js";
import { MAX_BACKUP_MEGABYTES, writeBackup } from "./backup-file.js";
import { itemsToBackUp } from "./items.js";
import { t } from "./messages.js";

async function* everyGame(): AsyncGenerator<StoredGame> {
  const listed = await games.list();
  let { fault } = listed;
  for (const { id } of listed.value) {
    const read = await games.read(id);
    fault ??= read.fault;
    if (read.value) yield read.value;
  }
  if (fault) notify(t("made.partly"));
}

export function makeBackup(): Promise<string> {
  return writeBackup(itemsToBackUp(), everyGame());
}

export async function downloadBackup(): Promise<void> {
  const text = await makeBackup();
  download(`houserules-backup-${new Date().toISOString().slice(0, 10)}.json`, text);
  if (text.length > MAX_BACKUP_MEGABYTES * MEGABYTE)
    notify(t("made.too-large", { limit: MAX_BACKUP_MEGABYTES }));
}
