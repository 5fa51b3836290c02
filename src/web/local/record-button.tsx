import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { FileButton } from "../ui/file-button.js";
import type { ProblemReport } from "../ui/problems.js";
import { t } from "./messages.js";

/** Opens a game record as a game of the library. */
export function RecordButton(props: {
  readonly onRefused: (report: ProblemReport) => void;
}): ReactNode {
  const [, navigate] = useLocation();
  async function open(bytes: Uint8Array, name: string): Promise<void> {
    const opened = (await import("./open-record.js")).openRecord(bytes, name);
    if (typeof opened === "string") navigate(opened);
    else props.onRefused(opened);
  }
  return <FileButton label={t("record.open")} accept=".json,application/json" onFile={open} />;
}
