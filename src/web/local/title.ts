import type { ChessView, Setup } from "../../chess/index.js";
import { t } from "./messages.js";

/** Such as "Classic · Draft" or "Atomic · Chess960". */
export function gameTitle({ variant, draft }: Setup, view: ChessView): string {
  const ownRules = typeof variant === "object" && variant.rules.length > 0;
  const names = new Set([...(ownRules ? [variant.name] : []), view.layout.name]);
  return t("title", { name: [...names].join(" · "), draft: Boolean(draft) });
}
