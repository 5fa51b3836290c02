import { translator } from "../../messages/index.js";

export const t = translator({
  title: "Cards",
  intro:
    "The {count} cards of the draft, and the other rules that you can add to a game. A card’s length counts both sides’ moves.",
  "rates.method":
    "The rates are from {games, number} quick games of the bot against itself, at {nodes, number} positions a move: how often it picked a card that was offered, and how often the picker went on to win, with a 95% interval. People will pick differently.",
  "rates.picked": "Picked {share, number, percent} of {offers, number} times.",
  "rates.won": "Won {share, number, percent} ({low, number, percent} to {high, number, percent}).",
  try: "Try it",
  "try.label": "Try it: {name}",
  remix: "Remix",
  "remix.label": "Remix: {name}",
  details: "Details",
  "details.label": "Details: {name}",
});
