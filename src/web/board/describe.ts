import { USUAL_TYPES } from "../../chess/board/piece-types.js";
import type { MarkerView, PieceType, PieceView } from "../../chess/index.js";
import { sayBetza } from "../../chess/rules/authoring.js";
import { chessText, counterText, type Names } from "../../messages/index.js";
import { t } from "./messages.js";

/** A king's crown goes without saying. */
export function showsCrown(piece: PieceView): boolean {
  return piece.royal === true && piece.type !== "king";
}

/** How a type moves, in words. Null for the usual pieces, which need no introduction. */
export function movementText({ id, name, betza }: PieceType): string | null {
  if (USUAL_TYPES.some((usual) => usual.id === id && usual.betza === betza)) return null;
  return t("movement", { name, moves: sayBetza(betza) });
}

/** What sets a piece apart from an ordinary one. */
export function pieceFacts(piece: PieceView, names: Names): string[] {
  return [
    ...(showsCrown(piece) ? [t("royal")] : []),
    ...(piece.hp === undefined ? [] : [t("hp", { hp: piece.hp })]),
    ...(piece.immobile ? [t("immobile")] : []),
    ...(piece.immune ? [t("immune")] : []),
    ...(piece.hidden ? [t("hidden")] : []),
    ...(piece.disguise ? [t("disguise", { type: names.pieceType(piece.disguise) })] : []),
    ...(piece.markedBy ?? []).map((rule) => t("marked", { rule: names.rule(rule) })),
    ...Object.entries(piece.counters ?? {}).map(([name, value]) => counterText(name, value)),
  ];
}

export function markerFacts(marker: MarkerView, names: Names): string[] {
  const { pliesLeft, owner, linkedTo, rule } = marker;
  // One that is only drawn from an event has no rule, and nothing more is known of it.
  if (!rule) return [];
  const untimed = t(marker.oneShot ? "marker.one-shot" : "marker.lasting");
  return [
    ...(marker.hidden ? [t("hidden")] : []),
    pliesLeft === null ? untimed : chessText("chess.plies-left", { plies: pliesLeft }),
    owner ? t("marker.owner", { owner: names.side(owner) }) : t("marker.unowned"),
    ...(linkedTo ? [t("marker.linked", { square: linkedTo })] : []),
    t("marker.rule", { rule: names.rule(rule) }),
  ];
}
