import { translator } from "../../messages/index.js";

export const t = translator({
  "variant.title": "Variant",
  "variant.rules": "The variant’s rules",
  "layout.title": "Layout",
  "layout.starred": "starred",
  "custom.open": "Custom…",
  "custom.hint": "Draw or paste a FEN",
  "custom.name": "Custom position",
  "custom.edit": "Edit position",
  "preview.label": "This game",
  "preview.board": "The starting position of {name}",
  "preview.facts":
    "{files}×{ranks} · {pieces, plural, one {# piece} other {# pieces}} · {player} moves first",
  "position.label": "Position, 0 to {last}",
  "position.random": "Random",
  "position.draw": "Draw another position",
  "position.wrong": "The position’s number must be a whole number from 0 to {last}.",
  "suggested.title": "Rules turned on for this layout",
  "finding.error": "Error:",
  "finding.warning": "Warning:",
  "finding.fix": "Add the rule {name}",
  "link.share": "Share",
  "link.copy": "Copy link",
  "link.label": "Link to this game",
  "link.refused": "This game cannot be shared yet:",
  "link.too-large":
    "This game’s rules are too large for a link. Play it online, or make it a variant under Build and send its file.",
  "link.position": "The position “{text}” should be a number from 0 to {last}.",
  "link.too-new": "It comes from a newer Houserules.",
});
