import { lazy, type ReactNode, Suspense, useMemo, useState } from "react";
import type { Rule, RuleSetting, Setup } from "../../chess/index.js";
import { gameOf } from "../../designs/variant-file.js";
import { useEntries } from "../designs/library.js";
import { useOwnRules } from "../designs/own-rules.js";
import { current, variantLibrary } from "../designs/own-variants.js";
import { t } from "./messages.js";

// It brings the builder's forms with it.
const ConfineDialog = lazy(() => import("./confine-dialog.js"));

export interface ConfineProps {
  readonly rule: Rule;
  readonly setting: RuleSetting;
  readonly onChange: (setting: RuleSetting) => void;
}

/** Confines a rule to chosen pieces. */
export function ConfineField(props: ConfineProps): ReactNode {
  const [open, setOpen] = useState(false);
  const { name } = props.rule;
  const which = t(props.setting.filter ? "confine.some" : "confine.all");
  return (
    <>
      <span className="field">
        {t("confine")}
        <button
          type="button"
          className="input"
          aria-label={t("confine.label", { name, which })}
          onClick={() => setOpen(true)}
        >
          {which}…
        </button>
      </span>
      {open && (
        <Suspense>
          <ConfineDialog
            {...props}
            title={t("confine.title", { name })}
            onClose={() => setOpen(false)}
          />
        </Suspense>
      )}
    </>
  );
}

/** Fills the form with one of the player's variants. */
export function OwnVariantButtons({
  onPick,
}: {
  readonly onPick: (setup: Setup) => void;
}): ReactNode {
  const entries = useEntries(variantLibrary);
  const own = useOwnRules();
  const named = useMemo(
    () =>
      entries.flatMap(({ key, item }) =>
        item?.name.trim() ? [{ key, ...current(item, own) }] : [],
      ),
    [entries, own],
  );
  if (named.length === 0) return null;
  return (
    <section className="row" aria-label={t("variants")}>
      <strong>{t("variants")}</strong>
      {named.map((variant) => (
        <button
          key={variant.key}
          type="button"
          className="button"
          onClick={() => onPick(gameOf(variant))}
        >
          {variant.name}
        </button>
      ))}
    </section>
  );
}
