import { Dices, Pencil } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { checkSetup, findRule, type Setup } from "../../chess/index.js";
import { OWN_VARIANT_ID } from "../../designs/variant-file.js";
import { settingText, sideName } from "../../messages/index.js";
import { unknownRuleName } from "../cards/secret-face.js";
import { GuideButton } from "../guide/guide-button.js";
import { isDealt, ruleOf, settingOf } from "../setup/rule-entries.js";
import {
  hasRule,
  layoutOf,
  POSITION_COUNT,
  reshuffled,
  suggestedRules,
  USUAL_VARIANT,
  variantOf,
  withoutRules,
  withRules,
} from "../setup/selection.js";
import { blockersIn, isPositionNumber, startOf } from "../setup/start.js";
import { IconButton } from "../ui/icon-button.js";
import { Findings } from "./findings.js";
import { LinkButton } from "./link-button.js";
import { t } from "./messages.js";
import { StartBoard } from "./start-board.js";

interface PartProps {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
}

const LAST = { last: POSITION_COUNT - 1 };

function PositionNumber({ setup, onChange }: PartProps): ReactNode {
  const { positionNumber, ...unnumbered } = setup;
  return (
    <div className="row position-number">
      <label className="field">
        {t("position.label", LAST)}
        <input
          className="input"
          type="number"
          inputMode="numeric"
          min={0}
          max={LAST.last}
          placeholder={t("position.random")}
          value={positionNumber ?? ""}
          onChange={({ currentTarget: { value, valueAsNumber } }) =>
            onChange(value === "" ? unnumbered : { ...setup, positionNumber: valueAsNumber })
          }
        />
      </label>
      <IconButton
        icon={Dices}
        label={t("position.draw")}
        onClick={() => onChange(reshuffled(setup))}
      />
    </div>
  );
}

function SuggestedRules({ setup, onChange }: PartProps): ReactNode {
  const rules = suggestedRules(setup).flatMap((id) => findRule(id) ?? []);
  if (rules.length === 0) return null;
  return (
    <fieldset className="suggested-rules">
      <legend className="eyebrow">{t("suggested.title")}</legend>
      {rules.map(({ id, name }) => (
        <label key={id} className="row">
          <input
            type="checkbox"
            checked={hasRule(setup, id)}
            onChange={({ currentTarget: { checked } }) =>
              onChange((checked ? withRules : withoutRules)(setup, [id]))
            }
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

/** A player's variant is not known by its name, so its rules are spelt out. */
function VariantRules({ setup }: Pick<PartProps, "setup">): ReactNode {
  const { id, rules } = variantOf(setup);
  if (id !== OWN_VARIANT_ID || rules.length === 0) return null;
  return (
    <ul className="plain-list variant-rules" aria-label={t("variant.rules")}>
      {rules.map(settingOf).map((setting, at) => {
        if (isDealt(setting)) return <li key={at}>{unknownRuleName(setting)}</li>;
        const rule = ruleOf(setting.rule);
        return (
          rule && (
            <li key={at}>
              <strong>{rule.name}</strong>{" "}
              <small className="muted">{settingText(rule, setting)}</small>
            </li>
          )
        );
      })}
    </ul>
  );
}

/** The game as picked so far: its position, what it is, and whatever is wrong with it. */
export function Preview(props: PartProps & { readonly onEdit: () => void }): ReactNode {
  const { setup, onChange, onEdit } = props;
  const start = useMemo(() => startOf(setup), [setup]);
  // The deck has no say in the position, and is the slow part to check.
  const check = useMemo(() => checkSetup({ ...setup, draft: false }), [setup]);
  const misnumbered = setup.positionNumber !== undefined && !isPositionNumber(setup.positionNumber);
  const errors = misnumbered ? [{ message: t("position.wrong", LAST) }] : blockersIn(check);
  const variant = variantOf(setup);
  const picked = setup.layout !== undefined || setup.fen !== undefined;
  const layout = layoutOf(setup);
  const parts = [
    ...(picked && variant.id === USUAL_VARIANT.id ? [] : [variant]),
    ...(picked ? [layout ?? { name: t("custom.name"), description: undefined }] : []),
  ];
  const name = [...new Set(parts.map((part) => part.name))].join(" · ");
  const description = parts.map((part) => part.description).join(" ");
  const { board, pieces, turn } = start.sketch;
  const { files, ranks } = board;

  return (
    <section className="layout-preview" aria-label={t("preview.label")}>
      <StartBoard start={start} label={t("preview.board", { name })} />
      <div className="preview-words">
        <h3>{name}</h3>
        <small className="muted">
          {t("preview.facts", {
            files,
            ranks,
            pieces: pieces.length,
            player: sideName(turn, start.look),
          })}
        </small>
        <p>{description}</p>
      </div>
      <VariantRules setup={setup} />
      {layout?.shuffle && <PositionNumber {...{ setup, onChange }} />}
      <SuggestedRules {...{ setup, onChange }} />
      <Findings
        errors={errors}
        warnings={check.warnings}
        onFix={(rule) => onChange(withRules(setup, [rule]))}
      />
      <div className="row">
        <GuideButton
          disabled={errors.length > 0}
          subject={() => ({ name, description, start: setup })}
        />
        <button type="button" className="button" onClick={onEdit}>
          <Pencil size={16} aria-hidden />
          {t("custom.edit")}
        </button>
        <LinkButton setup={setup} disabled={errors.length > 0} />
      </div>
    </section>
  );
}
