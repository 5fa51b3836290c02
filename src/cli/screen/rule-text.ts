import { narrate, type Rule } from "../../chess/index.js";
import { oneLine } from "../../kit/one-line.js";

/** Every line break in the narration of this copy is the narration's own. */
function withoutLineBreaks(rule: Rule): Rule {
  return JSON.parse(JSON.stringify(rule), (_key, value) =>
    typeof value === "string" ? oneLine(value) : value,
  );
}

/** A rule's name, its author's words for it, and what its blocks really do. */
export function ruleLines(rule: Rule): string[] {
  const narration = narrate(withoutLineBreaks(rule)).trimEnd().split("\n");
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
