import type { ReactNode } from "react";
import { COLORS } from "../../chess/index.js";
import { colorName } from "../../messages/index.js";
import type { SetRule } from "../setup/rule-entries.js";
import { t } from "./messages.js";

interface OwnerFieldsProps<Setting> {
  readonly setting: Setting;
  readonly onChange: (setting: Setting) => void;
}

/** Whose rule it is, and whether the other player is told which. */
export function OwnerFields<Setting extends SetRule>({
  setting,
  onChange,
}: OwnerFieldsProps<Setting>): ReactNode {
  function setSecret(secret: boolean): void {
    const next = { ...setting, secret };
    if (!secret) Reflect.deleteProperty(next, "secret");
    onChange(next);
  }
  return (
    <>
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
      <label className="field secret-field" title={t("rules.secret.help")}>
        {t("rules.secret")}
        <input
          type="checkbox"
          checked={setting.secret === true}
          onChange={(event) => setSecret(event.currentTarget.checked)}
        />
      </label>
    </>
  );
}
