import type { ReactNode } from "react";
import { type ChessView, narrate, type Rule, type RuleView } from "../../chess/index.js";
import { Narration } from "../cards/rule-as-set.js";

/** The diagrams tell the first of these, and the others change nothing in play. */
const UNTOLD = ["define-piece", "set-look", "set-notation"];

/** The whole rule is narrated, because its other sentences take the pieces' names from their definitions. */
function sentencesFor(rule: Rule, { chooser, filter, pliesLeft, ofVariant }: RuleView): string {
  const primitives = rule.primitives.filter(({ kind }) => UNTOLD.includes(kind));
  const untold = narrate({ ...rule, primitives, counters: [] }).split("\n");
  return narrate(rule, { filter, plies: pliesLeft, ...(!ofVariant && { chooser }) })
    .split("\n")
    .filter((line) => !untold.includes(line))
    .join("\n");
}

interface RuleTextsProps {
  readonly seen: ChessView;
  readonly rules: readonly Rule[];
}

/** Each rule in force: its own description, and then exactly what it does. */
export function RuleTexts({ seen, rules }: RuleTextsProps): ReactNode {
  return seen.rules.map((inForce) => {
    const rule = rules.find(({ id }) => id === inForce.id);
    if (!rule) return null;
    const text = sentencesFor(rule, inForce);
    return (
      <div key={inForce.instance} className="stack guide-rule">
        <p>
          {seen.rules.length > 1 && <strong>{rule.name}. </strong>}
          {rule.description}
        </p>
        {text && <Narration text={text} />}
      </div>
    );
  });
}
