import { SetupError } from "../../chess/index.js";
import { seatFromLink } from "../bot/settings.js";
import { startGame } from "../library/chess-games.js";
import { notify } from "../ui/notices.js";
import { setupFromLink } from "./link.js";
import { t } from "./messages.js";

export { startGame };

/** The address of the game that a link sets up. A bad link gives the lobby's, and a message. */
export function followLink(search: string): string {
  try {
    return startGame(setupFromLink(search), seatFromLink(search));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    notify(t("link.refused", { problems: error.problems.map(({ message }) => message).join(" ") }));
    return "/";
  }
}
