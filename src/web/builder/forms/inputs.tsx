import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Json } from "../../../kit/json.js";
import { IconButton } from "../../ui/icon-button.js";
import type { Offer } from "../model/offers.js";
import { t } from "../words/messages.js";

/** What is being typed, for as long as `value` is the one that the typing began from or led to. */
function useTyped(
  value: Json | undefined,
): [string | null, (text: string | null, leadsTo?: Json) => void] {
  const [typed, setTyped] = useState<{ text: string | null; value: Json | undefined }>({
    text: null,
    value,
  });
  return [
    typed.value === value ? typed.text : null,
    (text, leadsTo = value) => setTyped({ text, value: leadsTo }),
  ];
}

interface NumberInputProps {
  readonly label: string;
  readonly value: Json | undefined;
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
  readonly placeholder?: string;
  /** Without it, an emptied field goes back to its number. */
  readonly onClear?: () => void;
  readonly onChange: (value: number) => void;
}

export function NumberInput({
  label,
  value,
  whole = true,
  onClear,
  onChange,
  ...rest
}: NumberInputProps): ReactNode {
  const [typed, type] = useTyped(value);
  return (
    <input
      {...rest}
      className="input number"
      type="number"
      step={whole ? 1 : "any"}
      aria-label={label}
      value={typed ?? (typeof value === "number" ? value : "")}
      onBlur={() => type(null)}
      onChange={({ currentTarget: { value: text, valueAsNumber: number, validity } }) => {
        const isNumber = Number.isFinite(number);
        type(text, isNumber ? number : undefined);
        if (isNumber) onChange(number);
        else if (!validity.badInput) onClear?.();
      }}
    />
  );
}

interface TextInputProps {
  readonly label: string;
  readonly value: Json | undefined;
  readonly maxLength?: number;
  /** For a name that others use: they follow it once, not through every letter. */
  readonly whenDone?: boolean;
  readonly onChange: (value: string) => void;
}

export function TextInput({
  label,
  value,
  maxLength,
  whenDone,
  onChange,
}: TextInputProps): ReactNode {
  const [typed, type] = useTyped(value);
  function finish(): void {
    if (typed !== null && typed.trim() !== "") onChange(typed.trim());
    type(null);
  }
  return (
    <input
      className={maxLength === 1 ? "input number" : "input"}
      aria-label={label}
      maxLength={maxLength}
      value={typed ?? (typeof value === "string" ? value : "")}
      onChange={(event) => (whenDone ? type : onChange)(event.currentTarget.value)}
      onBlur={finish}
      onKeyDown={({ key }) => key === "Enter" && finish()}
    />
  );
}

interface OfferSelectProps {
  readonly label: string;
  readonly offers: readonly Offer[];
  /** Undefined while nothing is picked. */
  readonly picked: string | undefined;
  readonly absent?: string;
  /** What to call a picked value that is not on offer. */
  readonly otherwise?: string;
  readonly onChange: (value: Json | undefined) => void;
}

export function OfferSelect({
  label,
  offers,
  picked,
  absent,
  otherwise,
  onChange,
}: OfferSelectProps): ReactNode {
  const groups = [...new Set(offers.map(({ group }) => group))];
  const options = (group: string | undefined): ReactNode =>
    offers
      .filter((offer) => offer.group === group)
      .map((offer) => (
        <option key={offer.id} value={offer.id}>
          {offer.label}
        </option>
      ));
  return (
    <select
      className="input"
      aria-label={label}
      value={picked ?? ""}
      onChange={({ currentTarget }) =>
        onChange(offers.find(({ id }) => id === currentTarget.value)?.value)
      }
    >
      {(absent !== undefined || picked === undefined) && (
        <option value="">{absent ?? t("absent.required")}</option>
      )}
      {picked !== undefined && !offers.some(({ id }) => id === picked) && (
        <option value={picked} disabled>
          {otherwise ?? t("offer.unknown")}
        </option>
      )}
      {options(undefined)}
      {groups.map(
        (group) =>
          group && (
            <optgroup key={group} label={group}>
              {options(group)}
            </optgroup>
          ),
      )}
    </select>
  );
}

export function Check(props: {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}): ReactNode {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

interface ListEditorProps {
  readonly label: string;
  readonly items: readonly Json[];
  readonly min: number;
  readonly fresh: () => Json;
  readonly onChange: (items: readonly Json[]) => void;
  readonly item: (
    value: Json,
    label: string,
    onChange: (value: Json | undefined) => void,
  ) => ReactNode;
}

export function ListEditor({
  label,
  items,
  min,
  fresh,
  onChange,
  item,
}: ListEditorProps): ReactNode {
  return (
    <div className="item-list">
      {items.map((value, at) => {
        const own = t("item", { label, number: at + 1 });
        return (
          <div key={at} className="item">
            <div className="param-control">
              {item(value, own, (next) => onChange(items.with(at, next ?? value)))}
            </div>
            {items.length > min && (
              <IconButton
                icon={X}
                label={t("remove", { label: own })}
                onClick={() => onChange(items.toSpliced(at, 1))}
              />
            )}
          </div>
        );
      })}
      <button type="button" className="chip" onClick={() => onChange([...items, fresh()])}>
        <Plus size={14} aria-hidden />
        {t("item.add")}
      </button>
    </div>
  );
}
