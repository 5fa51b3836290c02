import "./library.css";
import { CopyPlus, Star, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { listText } from "../../messages/index.js";
import {
  deleted,
  duplicated,
  restored,
  type SavedLayout,
  starred,
  starredFirst,
  UNSTARRED_LIMIT,
} from "../designs/own-layouts.js";
import { useLibrary } from "../designs/use-own-layouts.js";
import { StartBoard } from "../layouts/start-board.js";
import { startOf } from "../setup/start.js";
import { Dialog } from "../ui/dialog.js";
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
  const { key, layout, fen } = entry;
  const { name } = layout;
  const start = useMemo(() => startOf({ layout, fen }), [layout, fen]);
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

function CrowdedDialog({
  dropping,
  agree,
  refuse,
}: NonNullable<LibraryActions["question"]>): ReactNode {
  const names = listText(dropping.map(({ layout }) => t("library.quoted", { name: layout.name })));
  const footer = (close: () => void): ReactNode => (
    <>
      <button type="button" className="button" onClick={close}>
        {t("crowded.no")}
      </button>
      <button type="button" className="button primary" onClick={agree}>
        {t("crowded.yes")}
      </button>
    </>
  );
  return (
    <Dialog title={t("crowded.title")} footer={footer} onClose={refuse}>
      {t("crowded.text", { names, limit: UNSTARRED_LIMIT })}
    </Dialog>
  );
}

interface LibraryPanelProps {
  readonly actions: LibraryActions;
  readonly onLoad: (entry: SavedLayout) => void;
  /** The way to save, above the list. */
  readonly children: ReactNode;
}

export function LibraryPanel({ actions, onLoad, children }: LibraryPanelProps): ReactNode {
  const { receipt, question, apply } = actions;
  const { entries, fault } = useLibrary();
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!receipt) return;
    status.current?.scrollIntoView({ block: "nearest" });
    // The button that deleted a layout has gone with it, and the focus must go somewhere.
    if (receipt.undo) status.current?.querySelector("button")?.focus();
  }, [receipt]);
  const count = entries.filter((entry) => !entry.starred).length;

  return (
    <section className="library" aria-label={t("library.title")}>
      <div className="library-head">
        <h3>{t("library.title")}</h3>
        <small className="muted">{t("library.count", { count, limit: UNSTARRED_LIMIT })}</small>
      </div>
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
      {question && <CrowdedDialog {...question} />}
    </section>
  );
}
