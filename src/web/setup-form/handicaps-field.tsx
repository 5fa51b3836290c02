import type { ReactNode } from "react";
import { COLORS } from "../../chess/index.js";
import { colorName } from "../../messages/index.js";
import type { SetupFieldProps } from "./field.js";
import { GRADES, handicapOf, withHandicap } from "./handicaps.js";
import { t } from "./messages.js";

/** How hard a secret handicap each side is dealt. */
export function HandicapsField({ setup, onChange }: SetupFieldProps): ReactNode {
  return (
    <fieldset className="stack">
      <legend>{t("handicaps.title")}</legend>
      <p className="muted">{t("handicaps.help")}</p>
      <div className="row draft-settings">
        {COLORS.map((color) => (
          <label key={color} className="field">
            {t("handicaps.side", { player: colorName(color) })}
            <select
              className="input"
              value={handicapOf(setup, color)?.id ?? ""}
              onChange={({ currentTarget: { value } }) =>
                onChange(
                  withHandicap(
                    setup,
                    color,
                    GRADES.find(({ id }) => id === value),
                  ),
                )
              }
            >
              <option value="">{t("handicaps.none")}</option>
              {GRADES.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
