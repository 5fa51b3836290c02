import type { ContractRule } from "../../kit/testing/probe.js";

export type CheckRule =
  | ContractRule
  | "settings"
  | "syntax"
  | "impure-import"
  | "forbidden-call"
  | "cast-in-parser"
  | "sentence-in-rules"
  | "tests"
  | "golden"
  | "catalogue"
  | "loads"
  | "identity"
  | "generator";

export interface Finding {
  readonly status: "FAIL" | "SKIP";
  /** An absolute path. */
  readonly file: string;
  readonly line?: number;
  readonly rule: CheckRule;
  readonly message: string;
  /** The game that shows it. */
  readonly seed?: number;
  readonly difficulty?: number;
}

export function fail(file: string, rule: CheckRule, message: string): Finding {
  return { status: "FAIL", file, rule, message };
}
