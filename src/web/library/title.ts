import type { ChessView, Setup } from "../../chess/index.js";
import { OWN_VARIANT_ID } from "../../designs/variant-file.js";
import { t } from "./messages.js";

/** Such as "Classic · Draft" or "Atomic · Chess960". A player's variant goes by its name alone. */
export function gameTitle({ variant, draft }: Setup, view: ChessView): string {
  const given = typeof variant === "object" ? variant : null;
  if (given?.id === OWN_VARIANT_ID) return given.name;
  const names = new Set([...(given?.rules.length ? [given.name] : []), view.layout.name]);
  const cards = view.heldCards ? "held" : draft ? "drafted" : "none";
  return t("title", { name: [...names].join(" · "), cards });
}
