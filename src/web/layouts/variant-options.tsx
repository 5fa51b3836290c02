import { type ReactNode, useId } from "react";
import { type Setup, variants } from "../../chess/index.js";
import { RuleEmblem } from "../cards/card-face.js";
import { USUAL_VARIANT, variantOf, withVariant } from "../setup/selection.js";
import { t } from "./messages.js";

const SHIPPED = variants.toSorted(
  (one, other) =>
    Number(other.id === USUAL_VARIANT.id) - Number(one.id === USUAL_VARIANT.id) ||
    one.name.localeCompare(other.name),
);

interface VariantOptionsProps {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
}

/** The shipped variants, and the setup's own if it has one by value. */
export function VariantOptions({ setup, onChange }: VariantOptionsProps): ReactNode {
  const group = useId();
  const current = variantOf(setup);
  const offered = SHIPPED.includes(current) ? SHIPPED : [current, ...SHIPPED];
  return (
    <fieldset>
      <legend>{t("variant.title")}</legend>
      <div className="variant-options">
        {offered.map((variant) => (
          <label key={SHIPPED.indexOf(variant)} className="card option" title={variant.description}>
            <input
              type="radio"
              name={group}
              checked={variant === current}
              onChange={() => onChange(withVariant(setup, variant.id))}
            />
            <RuleEmblem rule={variant} />
            <span className="option-name">{variant.name}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
