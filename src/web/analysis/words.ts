import type { ChessStep } from "../../chess/index.js";
import { answerText, capitalize, type Names } from "../../messages/index.js";
import { t } from "./messages.js";
import { standingOf } from "./search/findings.js";

/** SAN, or a card's name, an answer or an action in words. */
export function moveName({ before, move, notation, events }: ChessStep, names: Names): string {
  const kind = before.extras.suspended?.choice.kind;
  if (move.type === "choose") return answerText(kind ?? "option", move.value, names);
  const action = events.find((event) => event.type === "action-taken");
  return notation ?? action?.label ?? t("move.pass");
}

/** Such as "12…", or "Black:" before an answer. */
export function movePrefix({ before, move }: ChessStep, names: Names): string {
  if (move.type === "choose") return t("move.answer", { player: names.side(move.player) });
  return `${before.fullmoves}${move.player === "white" ? "." : "…"}`;
}

export function numberedMove(step: ChessStep, names: Names): string {
  return `${movePrefix(step, names)} ${moveName(step, names)}`;
}

/** Black's move needs no number straight after White's. */
export function followsOn(step: ChessStep, previous: ChessStep | undefined): boolean {
  const isMove = ({ move }: ChessStep): boolean => move.type !== "choose";
  const isReply = step.move.player === "black" && previous?.move.player === "white";
  return isReply && isMove(step) && isMove(previous);
}

export function standingText(chances: number, names: Names): string {
  const standing = standingOf(chances);
  if (standing === 0) return t("standing.0");
  const player = names.side(standing > 0 ? "white" : "black");
  return t(Math.abs(standing) === 1 ? "standing.1" : "standing.2", { player });
}

export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const padded = (count: number): string => String(count).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export function sentenceName(step: ChessStep, names: Names): string {
  const name = moveName(step, names);
  return step.move.type === "choose" && !/^[a-l]\d/.test(name) ? capitalize(name) : name;
}
