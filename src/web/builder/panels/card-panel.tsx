import { Plus, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import {
  CARD_FIELDS,
  COUNTER_FIELDS,
  itemsOf,
  type Place,
} from "../../../chess/rules/authoring.js";
import { isJsonObject, type Json, type JsonObject } from "../../../kit/json.js";
import { CardFace } from "../../cards/card-face.js";
import { playable } from "../../designs/own-rules.js";
import { IconButton } from "../../ui/icon-button.js";
import { Check, NumberInput } from "../forms/inputs.js";
import { ParamsForm } from "../forms/params-form.js";
import { PicturePicker } from "../forms/picture-picker.js";
import { freshName } from "../model/defaults.js";
import { withKey } from "../model/edits.js";
import { withAttributeRenamed } from "../model/renames.js";
import { t } from "../words/messages.js";
import type { PanelProps } from "./panel.js";

const LENGTHS = ["lasting", "timed", "once"] as const;
const USUAL_WEIGHT = 5;
const USUAL_PLIES = [4, 8];
const REQUIREMENT = { name: "card", shape: { requires: CARD_FIELDS.requires } };
const COUNTER = { name: "counter", shape: COUNTER_FIELDS };

function Labelled({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <div className="param">
      <span className="param-label">{label}</span>
      <div className="param-control">{children}</div>
    </div>
  );
}

function Length({
  card,
  onChange,
}: {
  readonly card: JsonObject;
  readonly onChange: (card: JsonObject) => void;
}): ReactNode {
  const [shortest, longest] = itemsOf(card.plies);
  const bound = (
    name: "shortest" | "longest",
    value: Json,
    plies: (count: number) => Json,
  ): ReactNode => (
    <Labelled label={t(`card.${name}`)}>
      <NumberInput
        label={t(`card.${name}`)}
        value={value}
        min={1}
        onChange={(count) => onChange({ ...card, plies: plies(count) })}
      />
    </Labelled>
  );
  return (
    <div className="fields">
      {bound("shortest", shortest, (count) => [count, longest ?? count])}
      {bound("longest", longest, (count) => [shortest ?? count, count])}
      <p className="hint">{t("card.plies.help")}</p>
    </div>
  );
}

function Counters({
  rule,
  place,
  edit,
}: {
  readonly rule: JsonObject;
  readonly place: Place;
  readonly edit: (rule: JsonObject) => void;
}): ReactNode {
  const counters = itemsOf(rule.counters).filter(isJsonObject);
  const withCounters = (base: JsonObject, next: readonly Json[]): JsonObject =>
    withKey(base, "counters", next.length > 0 ? next : undefined);
  return (
    <section className="stack">
      <h2>{t("counters")}</h2>
      <p className="hint">{t("counters.help")}</p>
      <div className="item-list">
        {counters.map((counter, at) => (
          <div key={at} className="item">
            <ParamsForm
              holder={COUNTER}
              params={counter}
              place={place}
              onChange={(next) =>
                edit(
                  withCounters(
                    withAttributeRenamed(rule, counter.name, next.name),
                    counters.with(at, next),
                  ),
                )
              }
            />
            <IconButton
              icon={X}
              label={t("remove", { label: t("counters.item", { number: at + 1 }) })}
              onClick={() => edit(withCounters(rule, counters.toSpliced(at, 1)))}
            />
          </div>
        ))}
        <button
          type="button"
          className="chip"
          onClick={() =>
            edit(
              withCounters(rule, [
                ...counters,
                { name: freshName(t("example.new-counter"), place), of: "piece", start: 0 },
              ]),
            )
          }
        >
          <Plus size={14} aria-hidden />
          {t("counters.add")}
        </button>
      </div>
    </section>
  );
}

/** What a rule has beside its blocks: how it is drafted, its picture and its counters. */
export function CardPanel({ editor: { rule, outline, edit } }: PanelProps): ReactNode {
  const group = useId();
  const card = isJsonObject(rule.card) ? rule.card : undefined;
  const length = card ? (card.plies === undefined ? "once" : "timed") : "lasting";
  const setCard = (next: JsonObject | undefined): void => edit(withKey(rule, "card", next));
  const weighted = { weight: USUAL_WEIGHT, ...card };
  const cards = {
    lasting: undefined,
    timed: { ...weighted, plies: USUAL_PLIES },
    once: withKey(weighted, "plies", undefined),
  };
  const face = playable(rule);
  const needsTime = outline.top.blocks.some(
    ({ definition }) => !/^on-(rule|marker|piece-entered)-/.test(definition?.kind ?? ""),
  );

  return (
    <div className="stack card-panel">
      {face && (
        <div className="card">
          <CardFace rule={face} />
        </div>
      )}
      <div className="param-control">
        <PicturePicker
          value={rule.picture}
          onChange={(picture) => edit(withKey(rule, "picture", picture))}
        />
      </div>
      <fieldset>
        <legend className="param-label">{t("card.length")}</legend>
        {LENGTHS.map((each) => (
          <label key={each} className="check">
            <input
              type="radio"
              name={group}
              checked={length === each}
              onChange={() => setCard(cards[each])}
            />
            {t(`card.${each}`)}
          </label>
        ))}
      </fieldset>
      {length === "once" && needsTime && <p className="caution">{t("card.once.warning")}</p>}
      {card && length === "timed" && <Length card={card} onChange={setCard} />}
      {card && (
        <>
          <Labelled label={t("card.weight")}>
            <NumberInput
              label={t("card.weight")}
              value={weighted.weight}
              min={0}
              whole={false}
              onChange={(weight) => setCard({ ...card, weight })}
            />
            <p className="hint">{t("card.weight.help")}</p>
          </Labelled>
          <ParamsForm
            holder={REQUIREMENT}
            params={withKey({}, "requires", card.requires)}
            place={outline.top.place}
            primitives={rule.primitives}
            onChange={({ requires }) => setCard(withKey(card, "requires", requires))}
          />
        </>
      )}
      <Labelled label={t("sides")}>
        <Check
          label={t("sides.alike")}
          checked={rule.sides === "alike"}
          onChange={(alike) => edit(withKey(rule, "sides", alike ? "alike" : undefined))}
        />
        <p className="hint">{t("sides.help")}</p>
      </Labelled>
      <Counters rule={rule} place={outline.top.place} edit={edit} />
    </div>
  );
}
