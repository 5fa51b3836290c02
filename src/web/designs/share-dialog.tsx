import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CopyField } from "../ui/copy-field.js";
import { Dialog } from "../ui/dialog.js";
import { downloadJson } from "./actions.js";
import { t } from "./messages.js";
import { packed, SHARED_PATH } from "./share-link.js";

/** Common chat apps take messages of about this length. */
const LONG_LINK = 2000;

interface ShareDialogProps {
  readonly name: string;
  /** A rule, or a variant's file. */
  readonly content: object;
  readonly onClose: () => void;
}

export function ShareDialog({ name, content, onClose }: ShareDialogProps): ReactNode {
  const [fragment] = useState(() => packed(content));
  return (
    <Dialog title={t("share.title", { name })} onClose={onClose}>
      <div className="stack">
        {fragment && (
          <CopyField
            label={t("share.label")}
            action={t("share.copy")}
            text={`${location.origin}${SHARED_PATH}#${fragment}`}
          />
        )}
        <p>{t(fragment ? "share.text" : "share.too-large")}</p>
        {fragment && fragment.length > LONG_LINK && <p>{t("share.long")}</p>}
        <div className="row">
          <button type="button" className="button" onClick={() => downloadJson(name, content)}>
            <Download size={17} aria-hidden />
            {t("share.file")}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
