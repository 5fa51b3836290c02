import { Download, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { CopyField } from "../ui/copy-field.js";
import { Dialog } from "../ui/dialog.js";
import { downloadJson } from "./actions.js";
import { t } from "./messages.js";
import { PublishDialog, type Shareable } from "./publish-dialog.js";
import { packed, SHARED_PATH } from "./share-link.js";

/** Common chat apps take messages of about this length. */
const LONG_LINK = 2000;

export function ShareDialog(props: Shareable): ReactNode {
  const { name, content, onClose } = props;
  const [fragment] = useState(() => packed(content));
  const [isPublishing, setPublishing] = useState(false);
  if (isPublishing) return <PublishDialog {...props} />;
  return (
    <Dialog title={t("share.title", { name })} onClose={onClose}>
      <div className="stack">
        <div className="row">
          <button type="button" className="button primary" onClick={() => setPublishing(true)}>
            <Upload size={17} aria-hidden />
            {t("share.publish")}
          </button>
        </div>
        <p>{t("share.publish.text")}</p>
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
