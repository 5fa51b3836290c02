import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { COLORS, RULE_VERSION, type Rule, type RuleSetting, readRule } from "../../chess/index.js";
import { chessText, colorName } from "../../messages/index.js";
import { CardFace } from "../cards/card-face.js";
import { ruleGroups } from "../cards/rule-groups.js";
import { RulePicker } from "../cards/rule-picker.js";
import { apartFromOwn } from "../designs/adopt.js";
import { idOf, ruleOf, settingOf, sourceOf } from "../setup/rule-entries.js";
import { FileButton } from "../ui/file-button.js";
import { IconButton } from "../ui/icon-button.js";
import { NumberField } from "../ui/number-field.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import type { SetupFieldProps } from "./field.js";
import { t } from "./messages.js";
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
        <label className="field">
          {t("rules.chooser")}
          <select
            className="input"
            value={setting.chooser ?? COLORS[0]}
            onChange={(event) =>
              onChange({ ...setting, chooser: COLORS[event.currentTarget.selectedIndex] })
            }
          >
            {COLORS.map((color) => (
              <option key={color} value={color}>
                {colorName(color)}
              </option>
            ))}
          </select>
        </label>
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
  const change = (rules: readonly RuleSetting[]): void => onChange({ ...setup, rules });

  function toggle(rule: Rule, picked: boolean): void {
    const others = settings.filter((setting) => idOf(setting.rule) !== rule.id);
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
      {settings.length > 0 && (
        <ul className="stack plain-list">
          {settings.map((setting, at) => (
            <ChosenRule
              key={at}
              setting={setting}
              onChange={(next) =>
                change(next ? settings.with(at, next) : settings.toSpliced(at, 1))
              }
            />
          ))}
        </ul>
      )}
      <div className="row">
        <button type="button" className="button" onClick={() => setPicking(true)}>
          <Plus size={17} aria-hidden />
          {t("rules.add")}
        </button>
        <FileButton label={t("rules.load")} accept=".json,application/json" onFile={load} />
      </div>
      <Problems report={report} />
      {picking && (
        <RulePicker
          title={t("rules.add")}
          groups={ruleGroups(ownRules)}
          pickedIds={settings.map((setting) => idOf(setting.rule))}
          onToggle={toggle}
          onClear={() => change([])}
          onClose={() => setPicking(false)}
        />
      )}
    </fieldset>
  );
}
