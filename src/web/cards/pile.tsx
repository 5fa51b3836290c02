import { type ReactNode, useState } from "react";
import type { Rule } from "../../chess/index.js";
import { pileOf } from "../setup/rule-entries.js";
import { CardFace } from "./card-face.js";
import { t } from "./messages.js";
import { RuleDialog } from "./rule-dialog.js";
import { SecretFace, type UnknownRule } from "./secret-face.js";

/** A rule that is not known, and on request all that it could be. */
export function Pile(props: UnknownRule): ReactNode {
  const [isSpread, setSpread] = useState(false);
  const [opened, setOpened] = useState<Rule | null>(null);
  const rules = pileOf(props.oneOf ?? []);
  return (
    <div className="stack">
      <div className="card">
        <SecretFace {...props} />
      </div>
      {rules.length > 0 && (
        <details onToggle={(event) => setSpread(event.currentTarget.open)}>
          <summary>{t("unknown.all", { count: rules.length })}</summary>
          <ul className="card-grid plain-list">
            {(isSpread ? rules : []).map((rule, at) => (
              <li key={at}>
                <button
                  type="button"
                  className="card"
                  disabled={rule.primitives.length === 0}
                  onClick={() => setOpened(rule)}
                >
                  <CardFace rule={rule} />
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
      {opened && <RuleDialog rule={opened} onClose={() => setOpened(null)} />}
    </div>
  );
}
