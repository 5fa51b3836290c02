import { useMemo, useRef, useState } from "react";
import type { JsonObject } from "../../../kit/json.js";
import { sameJson } from "../../../kit/same-json.js";
import { useEntries } from "../../designs/library.js";
import { type OwnRule, ruleLibrary, withOwnId } from "../../designs/own-rules.js";
import { edited } from "../../designs/remix.js";
import { saveRule } from "../../designs/save-rule.js";
import { begun, type History, recorded, redone, undone } from "../../ui/undo-history.js";
import { type Outline, outlineOf } from "../model/outline.js";
import { setupProblems } from "../model/setup-problems.js";

export interface RuleEditor {
  /** What it is kept under. */
  readonly key: string;
  /** The only model. It may be unfinished. */
  readonly rule: JsonObject;
  readonly outline: Outline;
  /** Text in the JSON tab that could not be read. It is kept until it is mended or given up. */
  readonly typed: string | undefined;
  /** Undefined until the first change; false when the browser would not store it. */
  readonly stored: boolean | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  edit(rule: JsonObject): void;
  /** From the JSON tab: the rule that its text gave, or else the text. Returns the rule as it is kept. */
  retype(next: Partial<OwnRule>): JsonObject;
  undo(): void;
  redo(): void;
}

const TYPING_FIELD = "textarea, input:not([type=checkbox], [type=radio])";

/** One rule being edited. Every change is saved at once, so there is nothing to lose on a reload. */
export function useRuleEditor(key: string, start: OwnRule): RuleEditor {
  const entry = useEntries(ruleLibrary).find((each) => each.key === key);
  const [history, setHistory] = useState(() => begun(start));
  // A change from another tab comes in as a step that can be undone.
  const [seen, setSeen] = useState(entry?.item);
  if (entry?.item && entry.item !== seen) {
    setSeen(entry.item);
    if (!sameJson(entry.item, history.present)) setHistory(recorded(history, entry.item));
  }
  const { rule, typed } = history.present;
  const outline = useMemo(() => outlineOf(rule, setupProblems), [rule]);
  const typing = useRef({ field: null as Element | null, run: 0 });

  function go(next: History<OwnRule>): void {
    if (next === history) return;
    const present = { ...next.present, rule: withOwnId(next.present.rule, key) };
    setHistory({ ...next, present });
    saveRule(key, present);
  }

  /** All that is typed into one field is undone together. */
  function record(next: OwnRule): void {
    const field = document.activeElement;
    if (field !== typing.current.field) typing.current = { field, run: typing.current.run + 1 };
    go(
      recorded(
        history,
        next,
        field?.matches(TYPING_FIELD) ? String(typing.current.run) : undefined,
      ),
    );
  }

  return {
    key,
    rule,
    outline,
    typed,
    stored: entry?.stored,
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
    edit(next) {
      if (!entry || !sameJson(next, rule)) record(edited(history.present, next));
    },
    retype(next) {
      const own = edited(history.present, next.rule ?? rule);
      const kept = withOwnId(own.rule, key);
      record({ ...own, rule: kept, typed: next.typed });
      return kept;
    },
    undo: () => go(undone(history)),
    redo: () => go(redone(history)),
  };
}
