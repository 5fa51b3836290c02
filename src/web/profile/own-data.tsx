import { Download, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ActionForm } from "../player/action-form.js";
import { call } from "../player/api.js";
import { setIdentity } from "../player/identity.js";
import { Refusal, useAction } from "../player/requests.js";
import { Dialog } from "../ui/dialog.js";
import { download } from "../ui/download.js";
import { MEGABYTE } from "../ui/file-button.js";
import type { ProfileProps } from "./devices.js";
import { t } from "./messages.js";

async function downloadAll(): Promise<void> {
  download("houserules-player.json", JSON.stringify(await call("GET", "/me/export"), null, 1));
}

export function OwnData({ account: { name, bytes, quota } }: ProfileProps): ReactNode {
  const { error, run } = useAction();
  const [isDeleting, setDeleting] = useState(false);
  return (
    <section className="panel stack" aria-label={t("data.title")}>
      <h2>{t("data.title")}</h2>
      <p>{t("data.used", { used: (bytes / MEGABYTE).toFixed(2), most: quota.bytes / MEGABYTE })}</p>
      <p>{t("data.key")}</p>
      <Refusal error={error} />
      <div className="row">
        <button type="button" className="button" onClick={() => run(downloadAll)}>
          <Download size={17} aria-hidden />
          {t("data.download")}
        </button>
        <button type="button" className="button" onClick={() => setDeleting(true)}>
          <Trash2 size={17} aria-hidden />
          {t("data.delete")}
        </button>
      </div>
      {isDeleting && (
        <Dialog title={t("data.delete.title", { name })} onClose={() => setDeleting(false)}>
          <ActionForm
            isDangerous
            submit={t("data.delete.submit")}
            onSubmit={() => call("DELETE", "/me").then(() => setIdentity(null))}
          >
            <p>{t("data.delete.text")}</p>
          </ActionForm>
        </Dialog>
      )}
    </section>
  );
}
