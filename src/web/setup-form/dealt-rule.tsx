import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { DealtRule, Rule } from "../../chess/index.js";
import { ruleGroups } from "../cards/rule-groups.js";
import { RulePicker } from "../cards/rule-picker.js";
import { SecretFace, unknownRuleName } from "../cards/secret-face.js";
import { pileOf, sourceOf } from "../setup/rule-entries.js";
import { IconButton } from "../ui/icon-button.js";
import { t } from "./messages.js";
import { OwnerFields } from "./owner-fields.js";

interface DealtRuleProps {
  readonly setting: DealtRule;
  readonly ownRules: readonly Rule[];
  /** Null takes it out. */
  readonly onChange: (setting: DealtRule | null) => void;
}

/** A rule that is dealt from several. One whose pile is empty opens the picker, and goes if it stays empty. */
export function DealtRuleRow({ setting, ownRules, onChange }: DealtRuleProps): ReactNode {
  const pile = pileOf(setting.oneOf);
  const [picking, setPicking] = useState(setting.oneOf.length === 0);
  const name = unknownRuleName(setting);
  const setPile = (rules: readonly Rule[]): void =>
    onChange({ ...setting, oneOf: rules.map(sourceOf) });
  return (
    <li className="card chosen-rule">
      <SecretFace {...setting} />
      <fieldset className="row" aria-label={name}>
        <OwnerFields setting={setting} onChange={onChange} />
        <button type="button" className="button" onClick={() => setPicking(true)}>
          {t("dealt.pick")}
        </button>
        <IconButton icon={X} label={t("rules.remove", { name })} onClick={() => onChange(null)} />
      </fieldset>
      {picking && (
        <RulePicker
          title={t("dealt.title")}
          groups={ruleGroups(ownRules)}
          pickedIds={pile.map(({ id }) => id)}
          onToggle={(rule, picked) => {
            const others = pile.filter(({ id }) => id !== rule.id);
            setPile(picked ? [...others, rule] : others);
          }}
          onClear={() => setPile([])}
          onClose={() => {
            setPicking(false);
            if (setting.oneOf.length === 0) onChange(null);
          }}
        />
      )}
    </li>
  );
}
