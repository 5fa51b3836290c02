import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { Setup } from "../../chess/index.js";
import { fixedSettings, ruleOf } from "../setup/rule-entries.js";
import { USUAL_VARIANT, variantOf } from "../setup/selection.js";
import { t } from "./messages.js";

interface RuleChipsProps {
  /** The game that the position is checked as. */
  readonly setup: Setup;
  /** The rules that came with the position, which can be taken off here. */
  readonly removable: readonly string[];
  readonly onRemove: (rule: string) => void;
}

export function RuleChips({ setup, removable, onRemove }: RuleChipsProps): ReactNode {
  const variant = variantOf(setup);
  const rules = new Set(fixedSettings(setup.rules).flatMap(({ rule }) => ruleOf(rule) ?? []));
  if (variant.id === USUAL_VARIANT.id && rules.size === 0) return null;
  return (
    <div className="row rule-chips">
      <span className="muted">{t("rules.title")}</span>
      {variant.id !== USUAL_VARIANT.id && <span className="badge">{variant.name}</span>}
      {[...rules].map(({ id, name, description }) =>
        removable.includes(id) ? (
          <button
            key={id}
            type="button"
            className="badge"
            title={description}
            aria-label={t("rules.remove", { name })}
            onClick={() => onRemove(id)}
          >
            {name} <X size={12} aria-hidden />
          </button>
        ) : (
          <span key={id} className="badge" title={description}>
            {name}
          </span>
        ),
      )}
    </div>
  );
}
