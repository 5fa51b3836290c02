import "./cards.css";
import type { ReactNode } from "react";
import type { Rule } from "../../chess/index.js";
import { hashSeed } from "../../kit/index.js";
import { type Setting, settingText } from "../../messages/index.js";
import { Picture } from "../pictures/picture.js";
import { cssVariables } from "../ui/css-variables.js";

/** A rule's picture on a colour of its own, so that it is known again at a glance. */
export function RuleEmblem({ rule }: { readonly rule: Pick<Rule, "id" | "picture"> }): ReactNode {
  return (
    <span className="emblem" style={cssVariables({ "--hue": hashSeed(rule.id) % 360 })}>
      <Picture name={rule.picture} />
    </span>
  );
}

interface CardFaceProps {
  readonly rule: Rule;
  /** How the rule is set in a game or an offer. Without it a timed card shows its range. */
  readonly setting?: Setting;
}

/** The content of any element with the class `card`. */
export function CardFace({ rule, setting }: CardFaceProps): ReactNode {
  return (
    <>
      <RuleEmblem rule={rule} />
      <span className="card-body">
        <span className="card-title">
          <strong>{rule.name}</strong> <span className="badge">{settingText(rule, setting)}</span>
        </span>{" "}
        <span className="card-text">{rule.description}</span>
      </span>
    </>
  );
}
