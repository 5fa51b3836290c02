import { translator } from "../../messages/index.js";

export const t = translator({
  title: "Cards",
  intro:
    "The {count} cards of the draft, and the other rules that you can add to a game. A card’s length counts both sides’ moves.",
  try: "Try it",
  "try.label": "Try it: {name}",
  remix: "Remix",
  "remix.label": "Remix: {name}",
  details: "Details",
  "details.label": "Details: {name}",
});
