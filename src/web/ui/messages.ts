import { translator } from "../../messages/index.js";

export const t = translator({
  close: "Close",
  "copy.done": "Copied",
  "copy.refused": "Copy it by hand",
  "file.unreadable": "{name} could not be read.",
  "file.too-large": "{name} is too large to be opened here. The limit is {maxMegabytes} MB.",
});
