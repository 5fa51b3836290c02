import "./cards.css";
import type { ReactNode } from "react";
import type { Rule } from "../../chess/index.js";
import { type Setting, settingText } from "../../messages/index.js";
import { RuleEmblem } from "./rule-emblem.js";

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
