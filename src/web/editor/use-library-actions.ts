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
  apply(change: (entries: SavedLayouts) => SavedLayouts, receipt?: Receipt): void;
}

/** Makes changes to the browser's library of layouts. */
export function useLibraryActions(): LibraryActions {
  const [receipt, setReceipt] = useState<Receipt | null>(null);

  function apply(change: (entries: SavedLayouts) => SavedLayouts, done?: Receipt): void {
    const result = changeBrowserLibrary(change);
    if (result.kind === "failed") setReceipt({ text: t(`save.${result.fault}`), failed: true });
    else if (!result.keptAs) setReceipt(done ?? null);
    else setReceipt({ ...done, text: `${done?.text ?? ""} ${t("save.set-aside")}` });
  }

  return { receipt, apply };
}
