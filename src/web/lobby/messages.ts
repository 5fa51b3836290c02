import { translator } from "../../messages/index.js";

export const t = translator({
  title: "Chess with your own rules",
  "hero.title": "Chess, with your own rules",
  "hero.text":
    "Every third turn, pick one of three cards and change the game: lay mines, freeze a file, win over the pawns. The rules pile up until somebody is mated.",
  "hero.bot": "Play the bot",
  "hero.two": "Two at one screen",
  "hero.draft": "Play a draft game",
  "hero.plain": "Plain chess",
  "hero.note": "{count} cards · saved as you play",
  "ways.title": "Ways to play",
  "ways.bot": "Bot",
  "ways.bot.label": "{name} with the bot",
  "ways.screen": "One screen",
  "ways.screen.label": "{name} at one screen",
  "ways.friend": "Friend",
  "ways.friend.label": "{name} with a friend",
  "start.failed": "The game could not be loaded. Check your connection, and reload the page.",
  "custom.title": "Custom game",
  "custom.online": "Play it online",
  "custom.start": "Start the game",
  "custom.bot": "Start against the bot",
  "custom.reset": "Clear the form",
  "custom.refused": "This game cannot start:",
  "link.refused": "That link does not set up a game. {problems}",
  "link.rule":
    "“{text}” should be a rule’s id, followed if you like by a length such as :6, by :white or :black, and by :secret.",
  analysis: "Analysis board",
  "custom.analyse": "Analyse",
  import: "Import PGN",
  credits: "Credits",
});
