import "./library.css";
import { CopyPlus, Star, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { BackupNote } from "../backup/backup-note.js";
import {
  deleted,
  duplicated,
  restored,
  type SavedLayout,
  starred,
  starredFirst,
} from "../designs/own-layouts.js";
import { useLibrary } from "../designs/use-own-layouts.js";
import { StartBoard } from "../layouts/start-board.js";
import { startOf } from "../setup/start.js";
import { IconButton } from "../ui/icon-button.js";
import { t } from "./messages.js";
import type { LibraryActions } from "./use-library-actions.js";

interface EntryProps {
  readonly entry: SavedLayout;
  /** Its place in the library, to which undoing its deletion returns it. */
  readonly index: number;
  readonly apply: LibraryActions["apply"];
  readonly onLoad: (entry: SavedLayout) => void;
}

function Entry({ entry, index, apply, onLoad }: EntryProps): ReactNode {
  const { key, layout, fen, rules } = entry;
  const { name } = layout;
  const start = useMemo(() => startOf({ layout, fen, rules }), [layout, fen, rules]);
  const undo = (): void => apply((entries) => restored(entries, entry, index));
  return (
    <li className="library-entry" data-starred={entry.starred || undefined}>
      <button type="button" aria-label={t("library.load", { name })} onClick={() => onLoad(entry)}>
        <StartBoard start={start} />
        <span className="option-name">{name}</span>
      </button>
      <IconButton
        icon={Star}
        label={t(entry.starred ? "library.unstar" : "library.star", { name })}
        onClick={() => apply((entries) => starred(entries, key, !entry.starred))}
      />
      <IconButton
        icon={CopyPlus}
        label={t("library.duplicate", { name })}
        onClick={() =>
          apply((entries) => duplicated(entries, entry), {
            text: t("library.duplicated", { name }),
          })
        }
      />
      <IconButton
        icon={Trash2}
        label={t("library.delete", { name })}
        onClick={() =>
          apply((entries) => deleted(entries, key), { text: t("library.deleted", { name }), undo })
        }
      />
    </li>
  );
}

interface LibraryPanelProps {
  readonly actions: LibraryActions;
  readonly onLoad: (entry: SavedLayout) => void;
  /** The way to save, above the list. */
  readonly children: ReactNode;
}

export function LibraryPanel({ actions, onLoad, children }: LibraryPanelProps): ReactNode {
  const { receipt, apply } = actions;
  const { entries, fault } = useLibrary();
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!receipt) return;
    status.current?.scrollIntoView({ block: "nearest" });
    // The button that deleted a layout has gone with it, and the focus must go somewhere.
    if (receipt.undo && document.activeElement === document.body)
      status.current?.querySelector("button")?.focus();
  }, [receipt]);

  return (
    <section className="library" aria-label={t("library.title")}>
      <h3>{t("library.title")}</h3>
      {children}
      <p ref={status} className="receipt" role="status" data-failed={receipt?.failed}>
        {receipt?.text}{" "}
        {receipt?.undo && (
          <button type="button" className="text-button" onClick={receipt.undo}>
            {t("library.undo")}
          </button>
        )}
      </p>
      {fault && !receipt?.failed && <p className="finding">{t(`library.${fault}`)}</p>}
      {entries.length === 0 && !fault && <p className="muted">{t("library.empty")}</p>}
      <ul className="plain-list">
        {starredFirst(entries).map((entry) => (
          <Entry key={entry.key} index={entries.indexOf(entry)} {...{ entry, apply, onLoad }} />
        ))}
      </ul>
      <BackupNote />
    </section>
  );
}
