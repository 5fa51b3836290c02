import { translator } from "../../messages/index.js";

// Apart from the others, because these are in the front page's script.
export const t = translator({
  "storage.refused":
    "The browser would not save this, so it lasts only until the page is closed. Download it to keep it.",
});
