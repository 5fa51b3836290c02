import { type ReactNode, useState } from "react";
import { notify } from "../ui/notices.js";
import { t } from "./note-messages.js";

interface BackupButtonProps {
  readonly className?: string;
  readonly children?: ReactNode;
}

export function BackupButton({ className = "button", children }: BackupButtonProps): ReactNode {
  const [isBusy, setBusy] = useState(false);
  async function run(): Promise<void> {
    setBusy(true);
    try {
      await (await import("./make-backup.js")).downloadBackup();
    } catch (error) {
      notify(t("failed", { cause: error instanceof Error ? error.message : String(error) }));
    } finally {
      setBusy(false);
    }
  }
  return (
    <button
      type="button"
      className={className}
      aria-disabled={isBusy}
      onClick={isBusy ? undefined : run}
    >
      {isBusy ? t("busy") : (children ?? t("download"))}
    </button>
  );
}

/** For every screen where work is saved. */
export function BackupNote(): ReactNode {
  return (
    <p className="note">
      {t("note")} <BackupButton className="" />
    </p>
  );
}
