import type { Setup } from "../../chess/index.js";
import { FORMS } from "./forms.js";

// Other pages hand a game to the room form through here, without loading anything online.

export const ONLINE_ADDRESS = "/online";

/** Gives the address of the room form, which will open with this game. */
export function proposeOnline(setup: Setup): string {
  FORMS.online.set(setup);
  return ONLINE_ADDRESS;
}

export function proposedSetup(): Setup {
  return FORMS.online.get();
}

export function roomAddress(code: string): string {
  return `${ONLINE_ADDRESS}/${encodeURIComponent(code)}`;
}
