import { type ReactNode, useId, useState } from "react";
import { type DraftSettings, decks, type RuleSource } from "../../chess/index.js";
import { cardGroups } from "../cards/rule-groups.js";
import { RulePicker } from "../cards/rule-picker.js";
import { idOf, sourceOf } from "../setup/rule-entries.js";
import { NumberField } from "../ui/number-field.js";
import type { SetupFieldProps } from "./field.js";
import { t } from "./messages.js";

/** What the engine takes for an interval or a hand that is not given. */
const USUAL_COUNT = "3";

/** Whether cards are drafted or held, from which deck, and how often. */
export function DraftField({ setup, onChange, ownRules }: SetupFieldProps): ReactNode {
  const [picking, setPicking] = useState(false);
  const group = useId();
  const draft: DraftSettings | null = setup.draft === true ? {} : setup.draft || null;
  const byHand = typeof draft?.deck === "object" ? draft.deck : null;
  const shipped = decks.find(({ id }) => id === draft?.deck);
  const change = (next: DraftSettings): void =>
    onChange({ ...setup, draft: { ...draft, ...next } });
  const setDeck = (deck: readonly RuleSource[]): void => change({ deck });

  function setHolding(hold: boolean): void {
    const { hold: _, ...drafted } = draft ?? {};
    onChange({ ...setup, draft: hold ? { ...drafted, hold } : drafted });
  }

  const option = (
    name: string,
    text: string | undefined,
    count: number | undefined,
    checked: boolean,
    pick: () => void,
  ): ReactNode => (
    <label key={name} className="card">
      <input type="radio" name={group} checked={checked} onChange={pick} />
      <span className="card-body">
        <span className="card-title">
          <strong>{name}</strong>{" "}
          {count !== undefined && <span className="badge">{t("draft.count", { count })}</span>}
        </span>{" "}
        {text}
      </span>
    </label>
  );

  function count(key: "every" | "hand"): ReactNode {
    const { [key]: value, ...rest } = draft ?? {};
    return (
      <NumberField
        label={t(draft?.hold ? `hold.${key}` : `draft.${key}`)}
        placeholder={USUAL_COUNT}
        value={value}
        onChange={(next) =>
          onChange({ ...setup, draft: next === undefined ? rest : { ...rest, [key]: next } })
        }
      />
    );
  }

  return (
    <fieldset className="stack">
      <legend>{t("draft.title")}</legend>
      <div className="deck-options">
        {option(t("draft.none"), t("draft.none.text"), undefined, !draft, () =>
          onChange({ ...setup, draft: false }),
        )}
        {decks
          .filter((deck) => !deck.handicaps || deck === shipped)
          .map((deck) =>
            option(deck.name, deck.description, deck.cards.length, deck === shipped, () =>
              change({ deck: deck.id }),
            ),
          )}
        {option(t("draft.custom"), t("draft.custom.text"), byHand?.length, byHand !== null, () =>
          setDeck(shipped?.cards ?? []),
        )}
      </div>
      {draft && (
        <div className="row draft-settings">
          {byHand && (
            <button type="button" className="button" onClick={() => setPicking(true)}>
              {t("draft.edit")}
            </button>
          )}
          <label className="field">
            {t("hold.label")}
            <select
              className="input"
              value={draft.hold ? "held" : "drafted"}
              onChange={({ currentTarget }) => setHolding(currentTarget.value === "held")}
            >
              <option value="drafted">{t("hold.no")}</option>
              <option value="held">{t("hold.yes")}</option>
            </select>
          </label>
          {count("every")}
          {count("hand")}
        </div>
      )}
      {picking && byHand && (
        <RulePicker
          title={t("draft.edit")}
          groups={cardGroups(ownRules)}
          pickedIds={byHand.map(idOf)}
          onToggle={(rule, picked) => {
            const others = byHand.filter((card) => idOf(card) !== rule.id);
            setDeck(picked ? [...others, sourceOf(rule)] : others);
          }}
          onClear={() => setDeck([])}
          onClose={() => setPicking(false)}
        />
      )}
    </fieldset>
  );
}
