import { translator } from "../../messages/index.js";

// Apart from the others, because these are in the front page's script.
export const t = translator({
  "storage.refused":
    "The browser would not save this, so it lasts only until the page is closed. Download it to keep it.",
  variants: "My variants",
  confine: "Pieces",
  "confine.all": "All",
  "confine.some": "Some",
  "confine.label": "Pieces for {name}: {which}",
  "confine.title": "Pieces for {name}",
});
