import { type ReactNode, useState } from "react";
import { checkSetup, type Setup } from "../../chess/index.js";
import { variantFile } from "../../designs/variant-file.js";
import { packed, SHARED_PATH } from "../designs/share-link.js";
import { layoutOf, variantOf } from "../setup/selection.js";
import { CopyField } from "../ui/copy-field.js";
import { Problems } from "../ui/problems.js";
import { t } from "./messages.js";
import { fitsInQuery, linkQuery } from "./share-link.js";

/** A short address that can be read where one will do, and otherwise the whole setup, packed. */
function addressOf(setup: Setup): string | null {
  if (fitsInQuery(setup)) return `/?${linkQuery(setup)}`;
  const isDrawn = typeof setup.layout === "object";
  const { name } = (isDrawn && layoutOf(setup)) || variantOf(setup);
  const fragment = packed(variantFile({ name, description: "", setup }));
  return fragment && `${SHARED_PATH}#${fragment}`;
}

export default function GameLink({ setup }: { readonly setup: Setup }): ReactNode {
  const [address] = useState(() => addressOf(setup));
  const [problems] = useState(() => checkSetup(setup).errors);
  if (problems.length > 0) return <Problems report={{ title: t("link.refused"), problems }} />;
  return (
    <div className="shared-link">
      {address ? (
        <CopyField
          label={t("link.label")}
          action={t("link.copy")}
          text={location.origin + address}
          copyAtOnce
        />
      ) : (
        <p role="alert">{t("link.too-large")}</p>
      )}
    </div>
  );
}
