import type { Rule, Setup } from "../../chess/index.js";

/** Each part of the form reads the one `Setup`, and hands back a changed copy. */
export interface SetupFieldProps {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
  /** The player's own rules, offered beside the shipped ones. */
  readonly ownRules: readonly Rule[];
}
