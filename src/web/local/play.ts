import { checkSetup, type Setup } from "../../chess/index.js";
import { notify } from "../ui/notices.js";
import { t } from "./messages.js";
import { startGame } from "./saves.js";

/** Goes to a new game, or says why there can be none. */
export function play(setup: Setup, navigate: (address: string) => void): void {
  const { errors, over } = checkSetup(setup);
  const problems = over ? [over] : errors;
  if (problems.length === 0) navigate(startGame(setup));
  else notify([t("refused"), ...problems.map(({ message }) => message)].join(" "));
}
