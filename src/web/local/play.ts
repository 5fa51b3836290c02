import type { BotSeat } from "../../bot/seat.js";
import { checkSetup, type Setup } from "../../chess/index.js";
import { startGame } from "../library/chess-games.js";
import { notify } from "../ui/notices.js";
import { t } from "./messages.js";

/** Goes to a new game, or says why there can be none. */
export function play(setup: Setup, navigate: (address: string) => void, bot?: BotSeat): void {
  const { errors, over } = checkSetup(setup);
  const problems = over ? [over] : errors;
  if (problems.length === 0) navigate(startGame(setup, bot));
  else notify([t("refused"), ...problems.map(({ message }) => message)].join(" "));
}
