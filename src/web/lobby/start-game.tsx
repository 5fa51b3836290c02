import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "wouter";
import type { BotSeat } from "../../bot/seat.js";
import { type Setup, SetupError } from "../../chess/index.js";
import { seatFromLink } from "../bot/settings.js";
import { startGame } from "../library/chess-games.js";
import { notify } from "../ui/notices.js";
import { setupFromLink } from "./link.js";
import { t } from "./messages.js";

/** A game that a button asks for, or the query of a link to one. */
export type GameRequest = { readonly setup: Setup; readonly bot?: BotSeat } | string;

/** The address of the game that a link sets up. A bad link gives the lobby's, and a message. */
function followLink(search: string): string {
  try {
    return startGame(setupFromLink(search), seatFromLink(search));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    notify(t("link.refused", { problems: error.problems.map(({ message }) => message).join(" ") }));
    return "/";
  }
}

/** Starts one game and goes to it. As a component, it can be loaded after the front page shows. */
export default function StartGame({ request }: { readonly request: GameRequest }): ReactNode {
  const [, navigate] = useLocation();
  const hasStarted = useRef(false);
  useEffect(() => {
    if (hasStarted.current) return;
    hasStarted.current = true;
    if (typeof request === "string") navigate(followLink(request), { replace: true });
    else navigate(startGame(request.setup, request.bot));
  }, [request, navigate]);
  return null;
}
