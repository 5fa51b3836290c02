import { type ReactNode, useMemo } from "react";
import { resolveNested, topPlace } from "../../chess/rules/authoring.js";
import { ParamsForm } from "../builder/forms/params-form.js";
import { Dialog } from "../ui/dialog.js";
import { t } from "./messages.js";
import type { ConfineProps } from "./setup-parts.js";

/** The builder's form for a piece filter, applied to a whole rule in a setup. */
export default function ConfineDialog(
  props: ConfineProps & { readonly title: string; readonly onClose: () => void },
): ReactNode {
  const { rule, setting, title, onChange, onClose } = props;
  const { filter = {}, ...unconfined } = setting;
  // A setup's filter may name the rule's piece types, but not its counters.
  const place = useMemo(() => topPlace({ primitives: rule.primitives }), [rule]);
  const resolved = resolveNested("piece-filter", filter);
  const footer = (close: () => void): ReactNode => (
    <>
      <button type="button" className="button" onClick={() => onChange(unconfined)}>
        {t("confine.every")}
      </button>
      <button type="button" className="button primary" onClick={close}>
        {t("confine.done")}
      </button>
    </>
  );
  return (
    <Dialog {...{ title, footer, onClose }}>
      <div className="stack">
        <p>{t("confine.help")}</p>
        {resolved && (
          <ParamsForm
            holder={resolved.form}
            params={resolved.params}
            place={place}
            primitives={rule.primitives}
            onChange={(next) =>
              onChange(Object.keys(next).length > 0 ? { ...unconfined, filter: next } : unconfined)
            }
          />
        )}
      </div>
    </Dialog>
  );
}
