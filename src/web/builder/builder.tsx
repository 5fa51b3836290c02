import "./builder.css";
import "./panels/panels.css";
import { type KeyboardEvent, type ReactNode, useId, useState, useSyncExternalStore } from "react";
import { MAX_DESCRIPTION } from "../../chess/rules/authoring.js";
import { BackupNote } from "../backup/backup-note.js";
import { DescriptionCheck } from "../designs/description-check.js";
import type { OwnRule } from "../designs/own-rules.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { Workspace } from "./blocks/workspace.js";
import { useHighlight } from "./editing/use-highlight.js";
import { type RuleEditor, useRuleEditor } from "./editing/use-rule-editor.js";
import { type BlockId, withKey } from "./model/edits.js";
import { type BuilderTab, TABS } from "./panels/tabs.js";
import { Toolbar } from "./toolbar.js";
import { t } from "./words/messages.js";
import { ruleProblemText } from "./words/wording.js";

/** As in builder.css. On a narrow screen the blocks are a tab like the others. */
const NARROW = "(max-width: 859px)";
const BLOCKS = { id: "blocks", label: t("tab.blocks") };

function onResize(listener: () => void): () => void {
  const query = matchMedia(NARROW);
  query.addEventListener("change", listener);
  return () => query.removeEventListener("change", listener);
}

function Blocks({
  editor,
  trace,
}: {
  readonly editor: RuleEditor;
  readonly trace: readonly BlockId[];
}): ReactNode {
  const { rule, outline, edit } = editor;
  return (
    <>
      <textarea
        className="input rule-description"
        rows={1}
        aria-label={t("description")}
        placeholder={t("description.placeholder")}
        maxLength={MAX_DESCRIPTION}
        value={typeof rule.description === "string" ? rule.description : ""}
        onChange={(event) =>
          edit(withKey(rule, "description", event.currentTarget.value || undefined))
        }
      />
      <DescriptionCheck rule={rule} onClear={() => edit(withKey(rule, "description", undefined))} />
      {outline.otherProblems.length > 0 && (
        <div className="problems">
          {[...new Set(outline.otherProblems.map(ruleProblemText))].map((text) => (
            <p key={text}>{text}</p>
          ))}
        </div>
      )}
      <Workspace editor={editor} highlight={useHighlight(trace)} />
      <BackupNote />
    </>
  );
}

export function Builder({
  id,
  start,
}: {
  readonly id: string;
  readonly start: OwnRule;
}): ReactNode {
  const editor = useRuleEditor(id, start);
  const [trace, setTrace] = useState<readonly BlockId[]>([]);
  const [picked, setPicked] = useState(start.typed === undefined ? BLOCKS.id : "json");
  const narrow = useSyncExternalStore(onResize, () => matchMedia(NARROW).matches);
  const tabs: readonly Pick<BuilderTab, "id" | "label">[] = narrow ? [BLOCKS, ...TABS] : TABS;
  const shown = tabs.find((tab) => tab.id === picked) ?? tabs[0];
  const ids = useId();
  usePageTitle(t("title"));

  function onTabKey(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = step && tabs.at((tabs.indexOf(shown) + step) % tabs.length);
    if (!next) return;
    event.preventDefault();
    setPicked(next.id);
    document.getElementById(ids + next.id)?.focus();
  }

  const panelOf = (tab: { readonly id: string }): object => ({
    role: "tabpanel",
    "aria-labelledby": ids + tab.id,
    hidden: tab !== shown,
  });

  return (
    <div className="builder fills-window">
      <h1 className="visually-hidden">{t("title")}</h1>
      <Toolbar editor={editor} />
      <section
        data-keeps-focus
        className="builder-blocks"
        aria-label={BLOCKS.label}
        {...(narrow && panelOf(BLOCKS))}
      >
        <Blocks editor={editor} trace={trace} />
      </section>
      <div className="builder-tabs" role="tablist" aria-label={t("tab.label")} onKeyDown={onTabKey}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={ids + tab.id}
            type="button"
            role="tab"
            aria-selected={tab === shown}
            tabIndex={tab === shown ? 0 : -1}
            onClick={() => setPicked(tab.id)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      {TABS.map(
        (tab) =>
          (tab.lasts || tab === shown) && (
            <div key={tab.id} className="builder-panel" {...panelOf(tab)}>
              <tab.panel editor={editor} onTrace={setTrace} />
            </div>
          ),
      )}
    </div>
  );
}
