import { type ReactNode, useState } from "react";
import { type ChessState, checkSetup, create, type Setup } from "../../chess/index.js";
import { Dialog } from "../ui/dialog.js";
import { Guide } from "./guide.js";
import { t } from "./messages.js";

export interface GuideSubject {
  readonly name: string;
  readonly description?: string;
  /** A game's first state, or else a setup that gives one. */
  readonly start: ChessState | Setup;
}

function stateOf(start: GuideSubject["start"]): ChessState | null {
  if ("book" in start) return start;
  const rules = start.rules?.filter(
    (entry) => typeof entry === "string" || !("oneOf" in entry || "secret" in entry),
  );
  const setup = { ...start, rules, draft: false, seed: 1 };
  return checkSetup(setup).errors.length === 0 ? create(setup) : null;
}

export default function GuideDialog(
  props: GuideSubject & { readonly onClose: () => void },
): ReactNode {
  const { name, description, start, onClose } = props;
  const [state] = useState(() => stateOf(start));
  return (
    <Dialog wide title={t("title", { name })} onClose={onClose}>
      {state ? <Guide {...{ state, description }} /> : <p>{t("unavailable")}</p>}
    </Dialog>
  );
}
