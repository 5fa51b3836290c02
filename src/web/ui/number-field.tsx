import type { ReactNode } from "react";

interface NumberFieldProps {
  readonly label: string;
  /** Undefined while the field is empty, when `placeholder` says what applies. */
  readonly value: number | undefined;
  readonly placeholder: string;
  readonly onChange: (value: number | undefined) => void;
}

/** A count of at least 1. */
export function NumberField({ label, value, placeholder, onChange }: NumberFieldProps): ReactNode {
  return (
    <label className="field">
      {label}
      <input
        className="input"
        style={{ width: "7.5em" }}
        type="number"
        inputMode="numeric"
        min={1}
        value={value ?? ""}
        placeholder={placeholder}
        onChange={({ currentTarget }) =>
          onChange(currentTarget.value === "" ? undefined : currentTarget.valueAsNumber)
        }
      />
    </label>
  );
}
