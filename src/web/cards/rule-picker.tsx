import type { ReactNode } from "react";
import type { Rule } from "../../chess/index.js";
import { Dialog } from "../ui/dialog.js";
import { CardFace } from "./card-face.js";
import { t } from "./messages.js";
import { RuleBrowser } from "./rule-browser.js";
import type { RuleGroup } from "./rule-groups.js";

interface RulePickerProps {
  readonly title: string;
  readonly groups: readonly RuleGroup[];
  readonly pickedIds: readonly string[];
  readonly onToggle: (rule: Rule, picked: boolean) => void;
  readonly onClear: () => void;
  readonly onClose: () => void;
}

/** A dialog in which rules are ticked one by one. */
export function RulePicker(props: RulePickerProps): ReactNode {
  const { title, groups, pickedIds, onToggle, onClear, onClose } = props;
  const footer = (close: () => void): ReactNode => (
    <>
      <span className="row">
        {t("picked", { count: pickedIds.length })}
        <button type="button" className="button" onClick={onClear}>
          {t("pick.none")}
        </button>
      </span>
      <button type="button" className="button primary" onClick={close}>
        {t("done")}
      </button>
    </>
  );
  return (
    <Dialog wide title={title} footer={footer} onClose={onClose}>
      <RuleBrowser
        groups={groups}
        tile={(rule) => (
          <label className="card">
            <CardFace rule={rule} />
            <input
              type="checkbox"
              checked={pickedIds.includes(rule.id)}
              onChange={(event) => onToggle(rule, event.currentTarget.checked)}
            />
          </label>
        )}
      />
    </Dialog>
  );
}
