import { Download, Flag, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { type DesignEntry, entryPath, MAX_REPORT_LENGTH } from "../../protocol/gallery.js";
import { downloadJson } from "../designs/actions.js";
import { ActionForm } from "../player/action-form.js";
import { call, designPath } from "../player/api.js";
import { playerAddress } from "../player/identity.js";
import { Refusal, useAction } from "../player/requests.js";
import { CopyField } from "../ui/copy-field.js";
import { Dialog } from "../ui/dialog.js";
import { t } from "./messages.js";
import type { Opened } from "./open-entry.js";
import { workingCopy } from "./take-apart.js";

function ReportButton({ entry: { id, name } }: { readonly entry: DesignEntry }): ReactNode {
  const [step, setStep] = useState<"asking" | "sent" | null>(null);
  async function send(form: FormData): Promise<void> {
    await call("POST", designPath({ id }, "/reports"), { reason: form.get("reason") });
    setStep("sent");
  }
  return (
    <>
      <button type="button" className="button" onClick={() => setStep("asking")}>
        <Flag size={16} aria-hidden />
        {t("report")}
      </button>
      {step && (
        <Dialog title={t("report.title", { name })} onClose={() => setStep(null)}>
          {step === "sent" ? (
            <p role="status">{t("report.done")}</p>
          ) : (
            <ActionForm submit={t("report.submit")} onSubmit={send}>
              <label className="field">
                {t("report.reason")}
                <textarea
                  className="input"
                  name="reason"
                  required
                  rows={4}
                  maxLength={MAX_REPORT_LENGTH}
                />
              </label>
            </ActionForm>
          )}
        </Dialog>
      )}
    </>
  );
}

/** Ways to take an entry elsewhere, or to the host. */
export function EntryTools({ entry }: { readonly entry: DesignEntry }): ReactNode {
  const version = entry.version < entry.versions.length ? entry.version : undefined;
  return (
    <div className="stack">
      <CopyField
        label={t("entry.address")}
        action={t("entry.copy")}
        text={location.origin + entryPath({ id: entry.id, version })}
      />
      <div className="row">
        {" "}
        <button
          type="button"
          className="button"
          onClick={() => downloadJson(entry.name, entry.design)}
        >
          <Download size={16} aria-hidden />
          {t("entry.download")}
        </button>
        {!entry.hidden && <ReportButton entry={entry} />}
      </div>
    </div>
  );
}

interface AuthorToolsProps {
  readonly opened: Opened;
  readonly author: string;
  readonly onChange: () => void;
}

export function AuthorTools({ opened, author, onChange }: AuthorToolsProps): ReactNode {
  const { id, name, listed, hidden } = opened.entry;
  const [, navigate] = useLocation();
  const { error, run } = useAction();
  const [isDeleting, setDeleting] = useState(false);
  const path = designPath({ id });
  return (
    <section className="panel stack author-tools" aria-label={t("own.title")}>
      <div className="row">
        <strong>{t("own.title")}</strong>
        {"design" in opened && (
          <button type="button" className="button" onClick={() => navigate(workingCopy(opened))}>
            <Pencil size={15} aria-hidden />
            {t("own.edit")}
          </button>
        )}
        <button
          type="button"
          className="button"
          onClick={() => run(() => call("PATCH", path, { listed: !listed }).then(onChange))}
        >
          {t(listed ? "own.unlist" : "own.list")}
        </button>
        <button type="button" className="button" onClick={() => setDeleting(true)}>
          <Trash2 size={15} aria-hidden />
          {t("own.delete")}
        </button>
      </div>
      {hidden && <p className="problems">{t("hidden.text")}</p>}
      <Refusal error={error} />
      {isDeleting && (
        <Dialog title={t("own.delete.title", { name })} onClose={() => setDeleting(false)}>
          <ActionForm
            isDangerous
            submit={t("own.delete.submit")}
            onSubmit={() => call("DELETE", path).then(() => navigate(playerAddress(author)))}
          >
            <p>{t("own.delete.text")}</p>
          </ActionForm>
        </Dialog>
      )}
    </section>
  );
}
