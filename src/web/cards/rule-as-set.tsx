import "./cards.css";
import type { ReactNode } from "react";
import { narrate, type Rule } from "../../chess/index.js";
import { chessText, type Setting } from "../../messages/index.js";
import { cssVariables } from "../ui/css-variables.js";
import { CardFace } from "./card-face.js";
import { t } from "./messages.js";

export interface RuleAsSetProps {
  readonly rule: Rule;
  readonly setting?: Setting;
}

/** Each line is set in by its depth, so that it stays there when it wraps. */
export function Narration({ text }: { readonly text: string }): ReactNode {
  return (
    <div className="narration">
      {text.split("\n").map((line, at) => (
        <p key={at} style={cssVariables({ "--indent": line.length - line.trimStart().length })}>
          {line.trimStart()}
        </p>
      ))}
    </div>
  );
}

/** The sentences made from what a rule really does, whatever its description claims. */
export function RuleSentences({ rule, setting }: RuleAsSetProps): ReactNode {
  const isTimed = setting ? Boolean(setting.plies) : Boolean(rule.card?.plies);
  return (
    <>
      <Narration text={narrate(rule, setting)} />
      {isTimed && <p className="muted">{chessText("chess.plies.help")}</p>}
    </>
  );
}

/** A rule in full: its card as it is set, and under it exactly what it does. */
export function RuleAsSet(props: RuleAsSetProps): ReactNode {
  return (
    <div className="stack rule-details">
      <div className="card">
        <CardFace {...props} />
      </div>
      <p className="eyebrow">{t("exactly")}</p>
      <RuleSentences {...props} />
    </div>
  );
}
