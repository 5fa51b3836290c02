import { narrate, type Rule } from "../../chess/index.js";

function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** A rule's name, its author's words for it, and what its blocks really do. */
export function ruleText(rule: Rule): string {
  const heading = [`${rule.name} (${rule.id})`, rule.description].filter(Boolean).join("\n");
  return `${heading}\n\n${indent(narrate(rule).trimEnd())}`;
}
