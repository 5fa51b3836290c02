import type { ReactNode } from "react";
import { MARKER_KINDS } from "../../../chess/index.js";
import {
  type Field,
  type Holder,
  itemsOf,
  type Place,
  spaced,
  type ValueType,
} from "../../../chess/rules/authoring.js";
import type { Json, JsonObject } from "../../../kit/json.js";
import { sameJson } from "../../../kit/same-json.js";
import { answersFor, attributeNames, faultyKeys, fieldCandidates } from "../model/defaults.js";
import { isOptionOffered } from "../model/hints.js";
import { ONE_SIDED } from "../model/in-scope.js";
import type { Offer } from "../model/offers.js";
import { t } from "../words/messages.js";
import { attributeLabel, optionLabel } from "../words/wording.js";
import type { EditorProps } from "./form-kit.js";
import { Check, ListEditor, NumberInput, OfferSelect, TextInput } from "./inputs.js";
import { OwnRankPicker } from "./own-rank-picker.js";
import { MarkerPicker, PiecePicker, SquarePicker, Tiles } from "./pickers.js";
import { PicturePicker } from "./picture-picker.js";
import { PieceDesigner } from "./piece-designer.js";
import { NestedEditor, ValueEditor } from "./value-editor.js";

export interface FieldEditorProps extends EditorProps {
  readonly holder: Holder;
  readonly params: JsonObject;
  readonly name: string;
  readonly field: Field<unknown>;
  readonly wants: ValueType;
}

function areMarkers(options: readonly string[]): boolean {
  return options.every((option) => MARKER_KINDS.some((kind) => kind === option));
}

function attributeOffers(holder: Holder, params: JsonObject, name: string, place: Place): Offer[] {
  return attributeNames(place)
    .filter((attr) => !faultyKeys(holder, { ...params, [name]: attr }, place).has(name))
    .map((attr) => ({
      id: attr,
      value: attr,
      label: attributeLabel(attr, place),
    }));
}

function ListField(
  props: FieldEditorProps & { readonly of: Field<unknown>; readonly min: number },
): ReactNode {
  const { label, value, absent, onChange, of, min, name, wants, place } = props;
  const picker = { label, value, absent, onChange, several: true, mayBeEmpty: min === 0 };
  const { spec } = of;
  if (spec.type === "piece-type") return <PiecePicker {...picker} />;
  if (spec.type === "square") return <SquarePicker {...picker} />;
  if (spec.type === "number" && name === "ranks") return <OwnRankPicker {...picker} />;
  if (spec.type === "one-of") {
    if (areMarkers(spec.options)) return <MarkerPicker {...picker} options={spec.options} />;
    return (
      <Tiles
        {...picker}
        tiles={spec.options.map((option) => ({ value: option, label: optionLabel(name, option) }))}
      />
    );
  }
  return (
    <ListEditor
      {...{ label, min, onChange }}
      items={itemsOf(value)}
      fresh={() => {
        const candidates = fieldCandidates(of, wants, place);
        const isNew = (one: Json): boolean => !itemsOf(value).some((item) => sameJson(item, one));
        return candidates.find(isNew) ?? candidates[0];
      }}
      item={(item, own, change) => (
        <FieldEditor
          {...props}
          field={of}
          absent={undefined}
          label={own}
          value={item}
          onChange={change}
        />
      )}
    />
  );
}

/** The control for one parameter, chosen by nothing but its description. */
export function FieldEditor(props: FieldEditorProps): ReactNode {
  const { holder, params, name, field, wants, ...editor } = props;
  const { label, value, place, absent, onChange } = editor;
  const { spec } = field;
  const picked = value === undefined ? undefined : String(value);
  switch (spec.type) {
    case "value":
      // A filter's types, and a field named in the plural, take a list.
      return (
        <ValueEditor
          {...editor}
          wants={wants}
          guessed={spec.wants === "any" && !spec.comparedWith}
          answers={answersFor(field, params, place)}
          several={
            holder.name === "piece-filter" ||
            name.endsWith("s") ||
            name === "among" ||
            name === "list"
          }
        />
      );
    case "nested":
      return <NestedEditor {...editor} family={spec.family} />;
    case "list":
      return <ListField {...props} of={spec.of} min={spec.min} />;
    case "one-of": {
      if (areMarkers(spec.options)) return <MarkerPicker {...editor} options={spec.options} />;
      const offers = spec.options
        .filter((id) => id === picked || isOptionOffered(holder, id, params, place))
        .map((id) => ({
          id,
          value: id,
          label: optionLabel(name, id),
          group: ONE_SIDED.includes(id) ? t("offer.one-sided") : undefined,
        }));
      return <OfferSelect {...{ label, absent, offers, picked, onChange }} />;
    }
    case "attribute":
      return (
        <OfferSelect
          {...{ label, picked, onChange }}
          offers={attributeOffers(holder, params, name, place)}
        />
      );
    case "binding":
      return (
        <OfferSelect
          {...{ label, picked, onChange }}
          offers={[...place.spot.bindings.keys()].map((id) => ({
            id,
            value: id,
            label: spaced(id),
          }))}
        />
      );
    case "number": {
      const { min, max, whole } = spec;
      if (whole || min !== 0 || max !== 1) {
        const onClear = absent === undefined ? undefined : (): void => onChange(undefined);
        return (
          <NumberInput
            {...{ label, value, min, max, whole, onChange, onClear }}
            placeholder={absent}
          />
        );
      }
      const percent = typeof value === "number" ? Math.round(value * 1e6) / 1e4 : value;
      return (
        <span className="row">
          <NumberInput
            label={label}
            value={percent}
            min={0}
            max={100}
            whole={false}
            onChange={(next) => onChange(Math.round(next * 1e4) / 1e6)}
          />
          %
        </span>
      );
    }
    case "flag":
      return (
        <Check
          label={label}
          checked={value === true}
          onChange={(on) => onChange(on === field.fallback ? undefined : on)}
        />
      );
    case "text":
      if (spec.isPicture)
        return <PicturePicker {...{ value, onChange }} isPiece={"betza" in holder.shape} />;
      return (
        <TextInput
          {...{ label, value }}
          maxLength={spec.maxLength}
          whenDone={name === "name"}
          onChange={(text) => onChange(text === "" && field.optional ? undefined : text)}
        />
      );
    case "name":
      return (
        <TextInput
          {...{ label, value }}
          whenDone
          onChange={(text) => onChange(text.replace(/\s+/g, "-"))}
        />
      );
    case "piece-type":
      return <PiecePicker {...editor} />;
    case "square":
      return <SquarePicker {...editor} />;
    case "betza":
      return (
        <>
          <PieceDesigner {...editor} type={typeof params.id === "string" ? params.id : "pawn"} />
          {"id" in holder.shape && <p className="hint">{t("designer.place")}</p>}
        </>
      );
    case "block":
      return null;
  }
}
