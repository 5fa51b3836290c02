import type { ReactNode } from "react";
import { narrate, type Rule } from "../../chess/index.js";
import { Dialog } from "../ui/dialog.js";
import { CardFace } from "./card-face.js";
import { t } from "./messages.js";

/** A rule's own text, and under it the sentences made from what the rule really does. */
export function RuleDialog({
  rule,
  onClose,
}: {
  readonly rule: Rule;
  readonly onClose: () => void;
}): ReactNode {
  return (
    <Dialog title={rule.name} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div className="stack rule-details" tabIndex={0}>
        <div className="card">
          <CardFace rule={rule} />
        </div>
        <h3 className="eyebrow">{t("exactly")}</h3>
        <p className="narration">{narrate(rule)}</p>
      </div>
    </Dialog>
  );
}
