import { useState } from "react";
import type { SavedLayouts } from "../designs/own-layouts.js";
import { changeBrowserLibrary } from "../designs/use-own-layouts.js";
import { t } from "./messages.js";

export interface Receipt {
  readonly text: string;
  readonly failed?: boolean;
  readonly undo?: () => void;
}

export interface LibraryActions {
  /** How the last change went. */
  readonly receipt: Receipt | null;
  /** A change that waits for leave to drop the oldest layouts. */
  readonly question: { readonly dropping: SavedLayouts; agree(): void; refuse(): void } | null;
  apply(change: (entries: SavedLayouts) => SavedLayouts, receipt?: Receipt): void;
}

/** Makes changes to the browser's library, asking first when one would drop a layout. */
export function useLibraryActions(): LibraryActions {
  const [receipt, setReceipt] = useState<Receipt | null>(null);
  const [question, setQuestion] = useState<LibraryActions["question"]>(null);

  function apply(
    change: (entries: SavedLayouts) => SavedLayouts,
    done?: Receipt,
    mayDrop: SavedLayouts = [],
  ): void {
    const result = changeBrowserLibrary(
      change,
      mayDrop.map(({ key }) => key),
    );
    setQuestion(null);
    if (result.kind === "failed") setReceipt({ text: t(`save.${result.fault}`), failed: true });
    else if (result.kind === "crowded") {
      const { dropping } = result;
      setReceipt(null);
      setQuestion({
        dropping,
        agree: () => apply(change, done, dropping),
        refuse: () => setQuestion(null),
      });
    } else if (result.keptAs) {
      setReceipt({
        ...done,
        text: `${done?.text ?? ""} ${t("save.set-aside", { key: result.keptAs })}`,
      });
    } else setReceipt(done ?? null);
  }

  return { receipt, question, apply };
}
