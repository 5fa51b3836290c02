import type { ReactNode } from "react";
import type { Names } from "../../messages/index.js";
import { t } from "./messages.js";
import type { Premove, Premoves } from "./use-premove.js";

function premoveText(premove: Premove, names: Names): string {
  if ("text" in premove) return t("premove.text", premove);
  if ("from" in premove) return t("premove.move", premove);
  return t("premove.move", { from: names.pieceType(premove.drop), to: premove.to });
}

export function PremoveNote({
  premoves,
  names,
}: {
  readonly premoves: Premoves;
  readonly names: Names;
}): ReactNode {
  if (!premoves.queued) return null;
  return (
    <div className="premove-note" role="status">
      <span>{premoveText(premoves.queued, names)}</span>
      <button type="button" className="button" onClick={() => premoves.set(null)}>
        {t("premove.cancel")}
      </button>
    </div>
  );
}
