import { translator } from "../../messages/index.js";

export const t = translator({
  "group.all": "All",
  "group.once": "At once",
  "group.timed": "Timed",
  "group.templates": "Templates",
  "group.other": "Other rules",
  "group.own": "Yours",
  search: "Search",
  "search.placeholder": "Search by name or effect",
  found: "{count, plural, =0 {Nothing matches. Try another word.} one {# rule} other {# rules}}",
  exactly: "Exactly what it does",
  picked: "{count} picked",
  "pick.none": "Clear",
  done: "Done",
});
