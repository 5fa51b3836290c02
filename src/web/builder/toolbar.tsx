import { ArrowLeft, Download, Play, Redo2, Share2, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Link, useLocation } from "wouter";
import { downloadJson, nameOf } from "../designs/actions.js";
import { gameAtHome } from "../designs/homes.js";
import { described } from "../designs/own-rules.js";
import { ShareDialog } from "../designs/share-dialog.js";
import { play } from "../local/play.js";
import { IconButton } from "../ui/icon-button.js";
import type { RuleEditor } from "./editing/use-rule-editor.js";
import { t } from "./words/messages.js";

/** Text fields keep the browser's own undo. */
function useUndoKeys({ undo, redo }: RuleEditor): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    const isTyping =
      event.target instanceof Element &&
      event.target.closest("textarea, dialog, input:not([type=checkbox], [type=radio])");
    if (
      !(event.ctrlKey || event.metaKey) ||
      event.altKey ||
      isTyping ||
      (key !== "z" && key !== "y")
    )
      return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}

export function Toolbar({ editor }: { readonly editor: RuleEditor }): ReactNode {
  const { rule, outline, stored, edit } = editor;
  const { valid } = outline;
  const [, navigate] = useLocation();
  const [sharing, setSharing] = useState(false);
  const count = [...outline.blocks.values()].reduce(
    (sum, { problems }) => sum + problems.length,
    outline.otherProblems.length,
  );
  useUndoKeys(editor);

  return (
    <div className="builder-bar">
      <Link className="button icon" href="/builder" aria-label={t("back")} title={t("back")}>
        <ArrowLeft size={19} aria-hidden />
      </Link>
      <input
        className="input rule-title"
        aria-label={t("name")}
        placeholder={t("name")}
        maxLength={80}
        value={typeof rule.name === "string" ? rule.name : ""}
        onChange={(event) => edit({ ...rule, name: event.currentTarget.value })}
      />
      <span className="builder-state" role="status">
        {count > 0 && <strong>{t("state.problems", { count })}</strong>}{" "}
        {stored !== undefined && <span>{t(stored ? "state.saved" : "state.unsaved")}</span>}
        {stored === undefined && outline.blocks.size > 0 && (
          <button type="button" className="keep" onClick={() => edit(rule)}>
            {t("keep")}
          </button>
        )}
      </span>
      <div className="builder-tools">
        <IconButton
          icon={Undo2}
          label={t("undo")}
          disabled={!editor.canUndo}
          onClick={editor.undo}
        />
        <IconButton
          icon={Redo2}
          label={t("redo")}
          disabled={!editor.canRedo}
          onClick={editor.redo}
        />
        <IconButton
          icon={Download}
          label={t("export")}
          onClick={() => downloadJson(nameOf(rule), rule)}
        />
        <button type="button" className="button" disabled={!valid} onClick={() => setSharing(true)}>
          <Share2 size={16} aria-hidden />
          <span>{t("share")}</span>
        </button>
        <button
          type="button"
          className="button primary"
          disabled={!valid}
          onClick={() => valid && play(gameAtHome(described(valid)), navigate)}
        >
          <Play size={16} aria-hidden />
          <span>{t("play")}</span>
        </button>
      </div>
      {sharing && (
        <ShareDialog
          designKey={editor.key}
          name={nameOf(rule)}
          content={rule}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
