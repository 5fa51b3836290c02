import { translator } from "../../messages/index.js";

export const t = translator({
  title: "Credits",
  intro: "Houserules is free software under the MIT licence. It owes these to others.",
  "pieces.title": "Chess pieces",
  "pieces.text":
    "Drawn by Colin M. L. Burnett (Cburnett), used under the 3-clause BSD licence, and taken from react-chessboard by Ryan Gregory, under the MIT licence.",
  "pieces.link": "The pieces at Wikimedia Commons",
  "icons.title": "Cards, markers and fairy pieces",
  "icons.text": "Icons made by {authors}, from game-icons.net, under CC BY 3.0. We recolour them.",
  "icons.link": "The icons’ licence",
  "characters.title": "Characters on pieces",
  "characters.text":
    "The characters of xiangqi, janggi and shogi are traced from Noto Serif CJK, © Adobe, under the SIL Open Font License 1.1. The tiles, the makruk and sittuyin pieces and the duck were drawn for Houserules.",
  "characters.link": "Noto CJK",
  "draft.title": "The draft",
  "draft.text":
    "The draft and the ideas behind 66 cards come from ThressGame (ISC licence), which follows a format by DougDoug; 20 more ideas come from a fork of it. The cards’ text and rules here are our own.",
  "buttons.title": "Button icons",
  "buttons.text": "From Lucide, under the ISC licence.",
  "buttons.link": "Lucide",
  "code.title": "Code and licences",
  "code.text": "The page is built with React and other open-source packages.",
  "code.link": "The full notices for the code, the pieces and each icon",
});
