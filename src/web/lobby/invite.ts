import type { Setup } from "../../chess/index.js";
import { RoomError } from "../../protocol/index.js";
import { keptName } from "../library/seats.js";
import { createRoom, requestFor } from "../online/create-room.js";
import { roomAddress } from "../setup/proposal.js";
import { notify } from "../ui/notices.js";

/** Makes a room with no clock and sides by lot. Gives its address, or says why there is none. */
export async function invite(setup: Setup): Promise<string | null> {
  try {
    const name = keptName();
    return roomAddress(await createRoom({ ...requestFor(setup), color: "random", name }));
  } catch (error) {
    if (!(error instanceof RoomError)) throw error;
    notify(error.message);
    return null;
  }
}
