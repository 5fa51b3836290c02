import type { ReactNode } from "react";
import { narrate, type Rule } from "../../chess/index.js";
import { chessText, type Setting } from "../../messages/index.js";
import { CardFace } from "./card-face.js";
import { t } from "./messages.js";

export interface RuleAsSetProps {
  readonly rule: Rule;
  readonly setting?: Setting;
}

/** The sentences made from what a rule really does, whatever its description claims. */
export function RuleSentences({ rule, setting }: RuleAsSetProps): ReactNode {
  const isTimed = setting ? Boolean(setting.plies) : Boolean(rule.card?.plies);
  return (
    <>
      <p className="narration">{narrate(rule, setting)}</p>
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
