import { translator } from "../../messages/index.js";

// Apart from the others, because these are in the front page's script.
export const t = translator({
  note: "Saved in this browser only. A browser may clear what it keeps: Safari does after seven days away.",
  download: "Download a backup",
  busy: "Making the backup…",
  failed: "The backup could not be made. {cause}",
});
