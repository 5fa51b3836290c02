import { Dices, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { RULE_VERSION, type Rule, type RuleSetting, readRule } from "../../chess/index.js";
import { chessText } from "../../messages/index.js";
import { CardFace } from "../cards/card-face.js";
import { ruleGroups } from "../cards/rule-groups.js";
import { RulePicker } from "../cards/rule-picker.js";
import { apartFromOwn } from "../designs/adopt.js";
import {
  fixedSettings,
  idOf,
  isDealt,
  isEntryFor,
  ruleOf,
  type SetRule,
  settingOf,
  sourceOf,
} from "../setup/rule-entries.js";
import { FileButton } from "../ui/file-button.js";
import { IconButton } from "../ui/icon-button.js";
import { NumberField } from "../ui/number-field.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import { DealtRuleRow } from "./dealt-rule.js";
import type { SetupFieldProps } from "./field.js";
import { isHandicap } from "./handicaps.js";
import { t } from "./messages.js";
import { OwnerFields } from "./owner-fields.js";
import { ConfineField } from "./setup-parts.js";

interface ChosenRuleProps {
  readonly setting: RuleSetting;
  /** Null takes the rule out. */
  readonly onChange: (setting: RuleSetting | null) => void;
}

function ChosenRule({ setting, onChange }: ChosenRuleProps): ReactNode {
  const id = idOf(setting.rule);
  // A name that no rule has is listed too, or it could not be taken out.
  const rule = ruleOf(setting.rule) ?? {
    version: RULE_VERSION,
    id,
    name: id,
    description: t("rules.unknown"),
    primitives: [],
  };
  const { plies, ...untimed } = setting;
  return (
    <li className="card chosen-rule">
      <CardFace rule={rule} setting={setting} />
      <fieldset className="row" aria-label={rule.name}>
        <OwnerFields setting={setting} onChange={onChange} />
        {(!rule.card || rule.card.plies) && (
          <NumberField
            label={t("rules.length")}
            placeholder={t("rules.length.default")}
            value={plies}
            onChange={(count) =>
              onChange(count === undefined ? untimed : { ...untimed, plies: count })
            }
          />
        )}
        <ConfineField {...{ rule, setting, onChange }} />
        <IconButton
          icon={X}
          label={t("rules.remove", { name: rule.name })}
          onClick={() => onChange(null)}
        />
      </fieldset>
    </li>
  );
}

/** The rules that are in force from the first move. `onLoad` hears of each rule read from a file. */
export function RulesField(
  props: SetupFieldProps & { readonly onLoad: (rule: Rule) => void },
): ReactNode {
  const { setup, onChange, ownRules, onLoad } = props;
  const [picking, setPicking] = useState(false);
  const [report, setReport] = useState<ProblemReport | null>(null);
  const settings = (setup.rules ?? []).map(settingOf);
  const change = (rules: readonly SetRule[]): void => onChange({ ...setup, rules });

  function toggle(rule: Rule, picked: boolean): void {
    const others = settings.filter((setting) => !isEntryFor(setting, rule.id));
    change(picked ? [...others, { rule: sourceOf(rule) }] : others);
  }

  function load(bytes: Uint8Array, name: string): void {
    const read = readRule(bytes);
    if (!read.ok) {
      const { problems } = read;
      setReport({ title: t("rules.refused", { name, count: problems.length }), problems });
      return;
    }
    setReport(null);
    const rule = apartFromOwn(read.rule);
    onLoad(rule);
    toggle(rule, true);
  }

  return (
    <fieldset className="stack">
      <legend>{t("rules.title")}</legend>
      <p className="muted">
        {t("rules.help")} {settings.length > 0 && chessText("chess.plies.help")}
      </p>
      {!settings.every(isHandicap) && (
        <ul className="stack plain-list">
          {settings.map((setting, at) => {
            const edit = (next: SetRule | null): void =>
              change(next ? settings.with(at, next) : settings.toSpliced(at, 1));
            if (!isDealt(setting)) return <ChosenRule key={at} setting={setting} onChange={edit} />;
            if (isHandicap(setting)) return null;
            return <DealtRuleRow key={at} {...{ setting, ownRules }} onChange={edit} />;
          })}
        </ul>
      )}
      <div className="row">
        <button type="button" className="button" onClick={() => setPicking(true)}>
          <Plus size={17} aria-hidden />
          {t("rules.add")}
        </button>
        <button
          type="button"
          className="button"
          onClick={() => change([...settings, { oneOf: [], secret: true }])}
        >
          <Dices size={17} aria-hidden />
          {t("dealt.add")}
        </button>
        <FileButton label={t("rules.load")} accept=".json,application/json" onFile={load} />
      </div>
      <Problems report={report} />
      {picking && (
        <RulePicker
          title={t("rules.add")}
          groups={ruleGroups(ownRules)}
          pickedIds={fixedSettings(settings).map(({ rule }) => idOf(rule))}
          onToggle={toggle}
          onClear={() => change(settings.filter(isDealt))}
          onClose={() => setPicking(false)}
        />
      )}
    </fieldset>
  );
}
