import { narrate, type Rule } from "../../chess/index.js";

/** A rule's name, its author's words for it, and what its blocks really do. */
export function ruleLines(rule: Rule): string[] {
  const narration = narrate(rule).split("\n");
  return [
    `${rule.name} (${rule.id})`,
    ...(rule.description ? [rule.description] : []),
    "",
    ...narration.map((line) => line && `  ${line}`),
  ];
}

/** Joins groups of lines, with an empty line between them. */
export function paragraphs(groups: readonly (readonly string[])[]): string[] {
  return groups.flatMap((lines) => ["", ...lines]).slice(1);
}
