import "./cards.css";
import type { ReactNode } from "react";
import type { Rule } from "../../chess/index.js";
import { hashSeed } from "../../kit/rng.js";
import { Picture } from "../pictures/picture.js";
import { cssVariables } from "../ui/css-variables.js";

// The front page draws this at once, so it must import nothing of the rule language.

/** A rule's picture on a colour of its own, so that it is known again at a glance. */
export function RuleEmblem({ rule }: { readonly rule: Pick<Rule, "id" | "picture"> }): ReactNode {
  return (
    <span className="emblem" style={cssVariables({ "--hue": hashSeed(rule.id) % 360 })}>
      <Picture name={rule.picture} />
    </span>
  );
}
