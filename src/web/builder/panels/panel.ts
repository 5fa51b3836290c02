import type { BlockId } from "../model/edits.js";
import type { RuleEditor } from "../use-rule-editor.js";

export interface PanelProps {
  readonly editor: RuleEditor;
  /** Lights blocks in this order. */
  readonly onTrace: (trace: readonly BlockId[]) => void;
}
