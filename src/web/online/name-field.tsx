import { type ReactNode, useState } from "react";
import { keepName, keptName } from "../library/seats.js";
import { t } from "./messages.js";

export function useName(): [string, (name: string) => void] {
  const [name, setName] = useState(keptName);
  const change = (next: string): void => {
    keepName(next);
    setName(next);
  };
  return [name, change];
}

interface NameFieldProps {
  readonly name: string;
  readonly onChange: (name: string) => void;
}

export function NameField({ name, onChange }: NameFieldProps): ReactNode {
  return (
    <label className="field">
      {t("name.label")}
      <input
        className="input"
        autoComplete="nickname"
        maxLength={30}
        placeholder={t("name.placeholder")}
        value={name}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
