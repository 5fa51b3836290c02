import { translator } from "../../messages/index.js";

export const t = translator({
  close: "Close",
  "file.unreadable": "{name} could not be read.",
  "file.too-large": "{name} is too large to be opened here.",
});
