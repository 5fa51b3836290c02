import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { downloadRecord } from "../game/download-record.js";
import { CopyField } from "../ui/copy-field.js";
import { t } from "./messages.js";
import type { Analysis } from "./model/analysis.js";
import { linkTo } from "./model/link.js";

/** What an analysis adds to the dialog that gives the FEN and the PGN. */
export function ShareFields({ analysis }: { readonly analysis: Analysis }): ReactNode {
  const [link] = useState(() => linkTo(analysis));
  return (
    <>
      {link ? (
        <CopyField label={t("share.link")} action={t("share.copy")} text={location.origin + link} />
      ) : (
        <p className="muted">{t("share.too-long")}</p>
      )}
      <button type="button" className="button" onClick={() => downloadRecord(analysis.record())}>
        <Download size={16} aria-hidden />
        {t("share.record")}
      </button>
    </>
  );
}
