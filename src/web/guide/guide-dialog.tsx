import { type ReactNode, useState } from "react";
import type { ChessState, Setup } from "../../chess/index.js";
import { Dialog } from "../ui/dialog.js";
import { Guide } from "./guide.js";
import { t } from "./messages.js";
import { openStart } from "./open-start.js";

export interface GuideSubject {
  readonly name: string;
  readonly description?: string;
  /** A game's first state, or else a setup that gives one. */
  readonly start: ChessState | Setup;
}

export default function GuideDialog(
  props: GuideSubject & { readonly onClose: () => void },
): ReactNode {
  const { name, description, start, onClose } = props;
  const [state] = useState(() => ("book" in start ? start : openStart(start)));
  return (
    <Dialog wide title={t("title", { name })} onClose={onClose}>
      {state ? <Guide {...{ state, description }} /> : <p>{t("unavailable")}</p>}
    </Dialog>
  );
}
