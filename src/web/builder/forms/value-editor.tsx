import type { ReactNode } from "react";
import {
  type Family,
  itemsOf,
  KINDLESS,
  KINDS,
  LIMITS,
  resolveNested,
  spaced,
  type ValueType,
  wordsOfType,
} from "../../../chess/rules/authoring.js";
import type { Json } from "../../../kit/json.js";
import { literalFor, valueCandidates } from "../model/defaults.js";
import {
  formId,
  nestedOffers,
  type Picker,
  readValue,
  valueOffers,
  writeNested,
  writeValue,
} from "../model/offers.js";
import { t } from "../words/messages.js";
import { formLabel, optionLabel } from "../words/wording.js";
import { type EditorProps, SubForm } from "./form-kit.js";
import { ListEditor, NumberInput, OfferSelect, TextInput } from "./inputs.js";
import { LinePicker, PiecePicker, SquarePicker, Tiles } from "./pickers.js";

interface ValueProps extends EditorProps {
  readonly wants: ValueType;
  /** The field takes anything, and `wants` is only the best guess. */
  readonly guessed?: boolean;
  /** Pressing a second type, file or rank adds to the first. */
  readonly several?: boolean;
  /** The only texts that it could be equal to. */
  readonly answers?: readonly string[];
}

function Literal({
  picker,
  ...props
}: ValueProps & { readonly picker: Picker; readonly children?: ReactNode }): ReactNode {
  const { label, value, onChange, guessed, answers, place } = props;
  const several = props.several || itemsOf(value).length > 1;
  switch (picker) {
    case "number":
      return <NumberInput {...{ label, value, onChange }} />;
    case "text":
      if (!answers?.length) return <TextInput {...{ label, value, onChange }} />;
      return (
        <Tiles
          {...{ label, value, onChange }}
          tiles={answers.map((text) => ({ value: text, label: text }))}
        />
      );
    case "cause":
    case "shade":
    case "marker-kind": {
      const words = wordsOfType(picker, place) ?? [];
      const tiles = words.map((word) => ({ value: word, label: optionLabel(picker, word) }));
      return <Tiles {...props} several={several} tiles={tiles} />;
    }
    case "boolean":
      return (
        <Tiles
          {...{ label, value, onChange }}
          tiles={[true, false].map((is) => ({ value: is, label: t(is ? "yes" : "no") }))}
        />
      );
    case "square":
      return <SquarePicker {...{ label, value, onChange }} />;
    case "piece-type":
      return <PiecePicker {...props} several={several} />;
    default:
      return <LinePicker {...props} several={several} line={picker} hasLast={!guessed} />;
  }
}

/** Where the picker alone says it all, it comes first, and the other ways are one more tile. */
const PICKED_AT_ONCE: readonly ValueType[] = [
  "piece-type",
  "column",
  "row",
  "cause",
  "shade",
  "marker-kind",
];

export function ValueEditor(props: ValueProps): ReactNode {
  const { label, value, place, absent, wants, onChange } = props;
  if (place.spot.valueNesting > LIMITS.valueNesting) return null;
  const leading = PICKED_AT_ONCE.includes(wants);
  const reading =
    value === undefined && !leading ? undefined : readValue(value ?? [], wants, place);
  const select = (
    <OfferSelect
      {...{ label, onChange }}
      absent={leading ? undefined : absent}
      offers={valueOffers(wants, place)}
      picked={reading?.id}
      otherwise={
        reading && "form" in reading
          ? formLabel(reading.form, "value")
          : otherwiseLabel(reading?.as, value)
      }
    />
  );
  if (leading && reading?.as === "literal") {
    const none = absent && wants === "piece-type" && props.several ? t("any") : absent;
    return (
      <Literal {...props} picker={reading.picker} absent={none}>
        <span className="tile other-ways">
          <span aria-hidden>{t("other")}</span>
          {select}
        </span>
      </Literal>
    );
  }
  const deeper = { ...place, spot: { ...place.spot, valueNesting: place.spot.valueNesting + 1 } };
  return (
    <>
      {select}
      {reading?.as === "literal" && (
        <Literal {...props} absent={undefined} picker={reading.picker} />
      )}
      {reading?.as === "form" && (
        <SubForm
          holder={reading.form}
          params={reading.params}
          place={place}
          bare={reading.form.sole}
          onChange={(params) => onChange(writeValue(reading.form, params))}
        />
      )}
      {reading?.as === "list" && (
        <ListEditor
          {...{ label, onChange }}
          items={itemsOf(value)}
          min={1}
          fresh={() => valueCandidates(wants, place)[0] ?? literalFor(wants)}
          item={(item, own, change) => (
            <ValueEditor
              wants={wants}
              guessed={props.guessed}
              label={own}
              value={item}
              place={deeper}
              onChange={change}
            />
          )}
        />
      )}
    </>
  );
}

function otherwiseLabel(as: string | undefined, value: Json | undefined): string | undefined {
  if (as === "list") return t("offer.list");
  if (typeof value === "number") return t("pick.number");
  return typeof value === "string" ? spaced(value) : undefined;
}

/** A condition, a filter or a lifetime: which form it has, and that form's fields. */
export function NestedEditor(props: EditorProps & { readonly family: Family }): ReactNode {
  const { label, value, place, absent, family, onChange } = props;
  if (place.spot.valueNesting > LIMITS.valueNesting) return null;
  const hasOneForm = !KINDS[family] && KINDLESS[family]?.length === 1;
  const resolved = value === undefined && !hasOneForm ? null : resolveNested(family, value ?? {});
  return (
    <>
      {!(hasOneForm && resolved) && (
        <OfferSelect
          {...{ label, absent, onChange }}
          offers={nestedOffers(family, place, value)}
          picked={
            value === undefined ? undefined : resolved ? formId(family, resolved.form) : "unknown"
          }
          otherwise={resolved ? formLabel(resolved.form, family) : undefined}
        />
      )}
      {resolved && (
        <SubForm
          holder={resolved.form}
          params={resolved.params}
          place={place}
          bare={resolved.form.sole}
          onChange={(params) => {
            const isEmpty = hasOneForm && absent !== undefined && Object.keys(params).length === 0;
            onChange(isEmpty ? undefined : writeNested(family, resolved.form, params));
          }}
        />
      )}
    </>
  );
}
