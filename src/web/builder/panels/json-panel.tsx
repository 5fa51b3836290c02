import { type ReactNode, useState } from "react";
import { readJson } from "../../../chess/index.js";
import { LIMITS } from "../../../chess/rules/authoring.js";
import type { Json, JsonObject } from "../../../kit/json.js";
import { draftFault } from "../../designs/files.js";
import { t } from "../words/messages.js";
import type { PanelProps } from "./panel.js";

const MOST_TEXT = 16 * LIMITS.ruleBytes;

function readDraft(text: string): { readonly rule: JsonObject } | { readonly fault: string } {
  const read = readJson(text, MOST_TEXT);
  if (!read.ok) return { fault: read.problems.map(({ message }) => message).join(" ") };
  const fault = draftFault(read.value as Json);
  return fault === null ? { rule: read.value as JsonObject } : { fault };
}

export function JsonPanel({ editor }: PanelProps): ReactNode {
  const { rule, typed, outline } = editor;
  // The player's own spacing and comments stay for as long as the rule is the one that they gave.
  const [own, setOwn] = useState<{ text: string; rule: JsonObject } | null>(null);
  const isOwn = own?.rule === rule;
  const read = typed === undefined ? null : readDraft(typed);
  const problems = [
    ...outline.otherProblems,
    ...[...outline.blocks.values()].flatMap((block) => block.problems),
  ];

  function change(text: string): void {
    const next = readDraft(text);
    if ("fault" in next) editor.retype({ typed: text });
    else setOwn({ text, rule: editor.retype(next) });
  }

  return (
    <div className="json-panel">
      <p className="muted">{t("json.help")}</p>
      <textarea
        className="input"
        aria-label={t("json.label")}
        aria-invalid={typed !== undefined}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        wrap="off"
        value={typed ?? (isOwn ? own.text : JSON.stringify(rule, null, 2))}
        onChange={(event) => change(event.currentTarget.value)}
      />
      <div role="status">
        {read && "fault" in read ? (
          <div className="problems stack">
            <p>
              <strong>{read.fault}</strong> {t("json.refused")}
            </p>
            <div className="row">
              <button type="button" className="button" onClick={() => editor.retype({})}>
                {t("json.discard")}
              </button>
            </div>
          </div>
        ) : (
          problems.length > 0 && (
            <div className="problems">
              {[...new Map(problems.map((each) => [each.path + each.message, each]))].map(
                ([key, { path, message }]) => (
                  <p key={key}>
                    <code>{path}</code> {message}
                  </p>
                ),
              )}
            </div>
          )
        )}
      </div>
    </div>
  );
}
