import type { ReactNode } from "react";
import { Dialog } from "../ui/dialog.js";
import { RuleAsSet, type RuleAsSetProps } from "./rule-as-set.js";

export function RuleDialog({
  onClose,
  ...shown
}: RuleAsSetProps & { readonly onClose: () => void }): ReactNode {
  return (
    <Dialog title={shown.rule.name} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div tabIndex={0}>
        <RuleAsSet {...shown} />
      </div>
    </Dialog>
  );
}
