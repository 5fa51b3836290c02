import { translator } from "../../messages/index.js";

export const t = translator({
  product: "Houserules",
  skip: "Skip to the content",
  "nav.label": "Main",
  "nav.play": "Play",
  "nav.online": "Online",
  "nav.gallery": "Gallery",
  profile: "Your profile",
  "nav.cards": "Cards",
  "nav.builder": "Build",
  "nav.more-games": "More games",
  "theme.light": "Switch to the light theme",
  "theme.dark": "Switch to the dark theme",
  dismiss: "Dismiss",
  loading: "Loading…",
  "missing.title": "No such page",
  "missing.text": "Nothing lives at this address.",
  "crash.title": "This screen could not be shown",
  "crash.text": "Your saved games are untouched. The cause: {cause}",
  "crash.reload": "Reload",
  home: "Go to the front page",
});
