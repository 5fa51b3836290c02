import { translator } from "../../messages/index.js";

export const t = translator({
  "unknown.secret": "A secret rule",
  "unknown.deck": "One of “{deck}”",
  "unknown.handicap": "A handicap ({deck})",
  "unknown.list": "One of {count, plural, one {# rule} other {# rules}}",
  "unknown.all": "{count, plural, one {The rule} other {The # rules}} that it could be",
  "unknown.dealt": "It is dealt to {player} when the game starts.",
  "unknown.known": "Only {player} knows which it is, until the game ends.",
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
