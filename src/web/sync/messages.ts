import { translator } from "../../messages/index.js";

export const t = translator({
  "copy.name": "{name} (other device)",
  "copy.made": "“{name}” was changed on two devices. Both copies have been kept.",
  "storage.refused":
    "This browser’s storage is full, blocked or damaged, so nothing is synced for now.",
  stopped: "Your devices are not being kept in step. {reason}",
  contested: "Another device keeps changing the same things. Syncing will try again.",
});
