import { readJson } from "../../chess/index.js";
import { RECORD_FORMAT } from "../../chess/record/record.js";
import { isRecord } from "../../kit/json.js";
import { SAVE_FORMAT } from "../../kit/save.js";
import { orNull } from "../../kit/saved-history.js";
import { PLAYER_FORMAT } from "../../protocol/gallery.js";
import { adoptRule, adoptVariant } from "../designs/adopt.js";
import { readCollection } from "../designs/files.js";
import { playable, ruleLibrary } from "../designs/own-rules.js";
import { games } from "../library/game-store.js";
import { writeOf } from "../library/old-saves.js";
import { MEGABYTE } from "../ui/file-button.js";
import { BACKUP_FORMAT, MAX_BACKUP_MEGABYTES, readBackup } from "./backup-file.js";
import { t } from "./messages.js";
import { readPlayerFile } from "./player-file.js";
import { addGame, type Progress, restore } from "./restore.js";
import { Tally } from "./tally.js";

function adoptDesigns(input: string | Uint8Array, tally: Tally): void {
  const { rules, variants, problems } = readCollection(input);
  const before = ruleLibrary.all().length;
  for (const rule of rules) {
    if (!adoptRule(rule).isNew) tally.known++;
    else if (!playable(rule)) tally.unfinished++;
  }
  for (const variant of variants) tally.count("variants", adoptVariant(variant).isNew);
  // A variant's rules become the player's too.
  tally.added.rules += ruleLibrary.all().length - before;
  tally.problems.push(...problems);
}

/** Takes in a backup, a player's download, a save, or a file of rules and variants. It never replaces anything. */
export async function importFile(
  input: string | Uint8Array,
  onProgress?: Progress,
): Promise<Tally> {
  const tally = new Tally();
  const read = readJson(input, MAX_BACKUP_MEGABYTES * MEGABYTE);
  const json = read.ok && isRecord(read.value) ? read.value : {};
  if (!read.ok) tally.problems.push(...read.problems);
  else if (json.format === RECORD_FORMAT) tally.report("", t("record"));
  else if (json.format === BACKUP_FORMAT) {
    const backup = readBackup(json);
    if (typeof backup === "string") tally.report("", backup);
    else await restore(backup, tally, onProgress);
  } else if (json.format === PLAYER_FORMAT) {
    const file = readPlayerFile(json);
    if (typeof file === "string") tally.report("", file);
    else {
      await restore({ items: file.items, games: [] }, tally);
      for (const design of file.designs)
        adoptDesigns(orNull(() => JSON.stringify(design)) ?? "", tally);
    }
  } else if (json.format === SAVE_FORMAT) {
    const write = writeOf(json.game, orNull(() => JSON.stringify(json)) ?? "");
    const { problem } = write.entry.summary;
    if (problem) tally.report("", problem);
    else await addGame(write, 1, tally);
  } else adoptDesigns(input, tally);
  games.announce({});
  return tally;
}
