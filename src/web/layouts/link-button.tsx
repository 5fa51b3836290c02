import { Link2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Setup } from "../../chess/index.js";
import { CopyField } from "../ui/copy-field.js";
import { t } from "./messages.js";
import { fitsInLink, linkQuery } from "./share-link.js";

/** Copies a link to a setup's position, and shows the link for as long as it is the right one. */
export function LinkButton(props: {
  readonly setup: Setup;
  readonly disabled: boolean;
}): ReactNode {
  const [shown, setShown] = useState<string | null>(null);
  const link = `${location.origin}/?${linkQuery(props.setup)}`;
  return (
    <>
      <button
        type="button"
        className="button"
        disabled={props.disabled}
        onClick={() => setShown(link)}
      >
        <Link2 size={17} aria-hidden />
        {t("link.share")}
      </button>
      {shown === link && (
        <div className="shared-link">
          <CopyField label={t("link.label")} action={t("link.copy")} text={link} copyAtOnce />
          {!fitsInLink(props.setup) && <small className="muted">{t("link.partial")}</small>}
        </div>
      )}
    </>
  );
}
