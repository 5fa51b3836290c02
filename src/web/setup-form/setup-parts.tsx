import { lazy, type ReactNode, Suspense, useState } from "react";
import type { Rule, RuleSetting, Setup } from "../../chess/index.js";
import { useEntries } from "../designs/library.js";
import { current, gameOf, variantLibrary } from "../designs/own-variants.js";
import { t } from "./messages.js";

// What the form for a new game gets from here. It is in the front page's script, so it stays small.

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
  const entries = useEntries(variantLibrary).filter(({ item }) => item?.name.trim());
  if (entries.length === 0) return null;
  return (
    <section className="row" aria-label={t("variants")}>
      <strong>{t("variants")}</strong>
      {entries.map(
        ({ key, item }) =>
          item && (
            <button
              key={key}
              type="button"
              className="button"
              onClick={() => onPick(gameOf(current(item)))}
            >
              {item.name}
            </button>
          ),
      )}
    </section>
  );
}
