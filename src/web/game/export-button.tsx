import { Share } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { IconButton } from "../ui/icon-button.js";
import type { ExportProps } from "./export-dialog.js";
import { t } from "./messages.js";

const ExportDialog = lazy(() => import("./export-dialog.js"));

/** Offers the FEN and the PGN of a game whose source can give them. */
export function ExportButton(props: ExportProps): ReactNode {
  const [open, setOpen] = useState(false);
  if (!props.game.stateAt && !props.game.record && !props.game.perspective) return null;
  return (
    <>
      <IconButton icon={Share} label={t("export")} onClick={() => setOpen(true)} />
      {open && (
        <Suspense>
          <ExportDialog {...props} title={t("export")} onClose={() => setOpen(false)} />
        </Suspense>
      )}
    </>
  );
}
