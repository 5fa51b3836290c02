import type { ReactNode } from "react";

interface SelectProps<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T;
  readonly textOf: (option: T) => string;
  readonly onChange: (option: T) => void;
}

export function Select<T>({ label, options, value, textOf, onChange }: SelectProps<T>): ReactNode {
  return (
    <label className="field">
      {label}
      <select
        className="input"
        value={options.indexOf(value)}
        onChange={({ currentTarget }) => onChange(options[Number(currentTarget.value)])}
      >
        {options.map((option, index) => (
          <option key={textOf(option)} value={index}>
            {textOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
