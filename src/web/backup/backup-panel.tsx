import "./backup.css";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { FileButton } from "../ui/file-button.js";
import { notify } from "../ui/notices.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import { MAX_BACKUP_MEGABYTES } from "./backup-file.js";
import { BackupButton } from "./backup-note.js";
import { importFile } from "./import-file.js";
import { t } from "./messages.js";

interface BackupPanelProps {
  /** Takes a variants.ini file, on a page that can. */
  readonly onIni?: (bytes: Uint8Array) => void;
}

/** The way out and the way in, for a backup and for any file of rules or variants. */
export function BackupPanel({ onIni }: BackupPanelProps): ReactNode {
  const [report, setReport] = useState<ProblemReport | null>(null);
  const [progress, setProgress] = useState<number | null>(null);

  async function read(bytes: Uint8Array, name: string): Promise<void> {
    if (onIni && /\.ini$/i.test(name)) return onIni(bytes);
    setProgress(0);
    setReport(null);
    const tally = await importFile(bytes, (done) =>
      setProgress(Math.floor(done * 20) / 20),
    ).finally(() => setProgress(null));
    const { problems, isEmpty } = tally;
    if (!isEmpty || problems.length === 0) notify(tally.text());
    if (problems.length > 0)
      setReport({ title: t(isEmpty ? "refused" : "partly", { name }), problems });
  }

  return (
    <>
      <div className="backup-panel panel row">
        <p>{t("panel")}</p>
        <div className="row">
          <BackupButton>
            <Download size={17} aria-hidden />
            {t("download")}
          </BackupButton>
          <FileButton
            label={t("import")}
            accept={`.json,application/json${onIni ? ",.ini" : ""}`}
            maxMegabytes={MAX_BACKUP_MEGABYTES}
            onFile={read}
          />
        </div>
      </div>
      {progress !== null && (
        <label className="row muted">
          {t("importing")}
          <progress value={progress} />
        </label>
      )}
      <Problems report={report} />
    </>
  );
}
