import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { type Setup, variants } from "../../chess/index.js";
import { RuleEmblem } from "../cards/rule-emblem.js";
import { variantOf, withVariant } from "../setup/selection.js";
import { SearchField } from "../ui/search-field.js";
import { t } from "./messages.js";
import { SHIPPED_GROUPS, searchVariants } from "./variant-groups.js";

interface VariantOptionsProps {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
}

/** The shipped variants in their groups, after the setup's own if it has one by value. */
export function VariantOptions({ setup, onChange }: VariantOptionsProps): ReactNode {
  const radios = useId();
  const [query, setQuery] = useState("");
  const [only, setOnly] = useState<string | null>(null);
  const list = useRef<HTMLDivElement>(null);
  const current = variantOf(setup);
  const own = variants.includes(current) ? [] : [{ name: t("variant.own"), variants: [current] }];
  const groups = [...own, ...SHIPPED_GROUPS].filter(({ name }) => only === null || name === only);
  const found = searchVariants(groups, query);

  // A form that is opened again shows its variant. Only the list may scroll, never the page.
  useEffect(() => {
    const box = list.current;
    const picked = box?.querySelector(":checked")?.closest<HTMLElement>(".variant-group");
    if (picked) box?.scrollTo(picked.offsetLeft, picked.offsetTop);
  }, []);

  return (
    <fieldset className="variant-picker">
      <legend>{t("variant.title")}</legend>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Enter in the search must not send the form around it */}
      <div
        className="variant-filters"
        onKeyDown={(event) =>
          event.key === "Enter" &&
          event.target instanceof HTMLInputElement &&
          event.preventDefault()
        }
      >
        <SearchField
          label={t("variant.search", { count: variants.length })}
          value={query}
          onChange={(text) => {
            setQuery(text);
            setOnly(null);
          }}
        />
        <select
          className="input"
          aria-label={t("variant.group")}
          value={only ?? ""}
          onChange={(event) => setOnly(event.currentTarget.value || null)}
        >
          <option value="">{t("variant.all")}</option>
          {SHIPPED_GROUPS.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      <p className="muted variant-none" role="status">
        {found.length === 0 && t("variant.none", { query })}
      </p>
      <div ref={list} className="variant-groups">
        {found.map((group) => (
          <div key={group.name} className="variant-group">
            <p className="eyebrow">{group.name}</p>
            <div className="variant-options">
              {group.variants.map((variant) => (
                <label key={variant.id} className="card option" title={variant.description}>
                  <input
                    type="radio"
                    name={radios}
                    checked={variant === current}
                    onChange={() => onChange(withVariant(setup, variant.id))}
                  />
                  <RuleEmblem rule={variant} />
                  <span className="option-name">{variant.name}</span>
                </label>
              ))}
            </div>
          </div>
        ))}
      </div>
    </fieldset>
  );
}
