import type { RuleEditor } from "../editing/use-rule-editor.js";
import type { BlockId } from "../model/edits.js";

export interface PanelProps {
  readonly editor: RuleEditor;
  /** Lights blocks in this order. */
  readonly onTrace: (trace: readonly BlockId[]) => void;
}
