import type { Setup } from "../../chess/index.js";
import { type CreateOptions, RoomClient, RoomError } from "../../protocol/index.js";
import { keepSeat } from "../library/seats.js";
import { layoutOf } from "../setup/selection.js";
import { t } from "./messages.js";
import { roomTitle } from "./words.js";

function layoutRequest(setup: Setup): CreateOptions["layout"] {
  const { fen, layout, positionNumber } = setup;
  const picked = layoutOf(setup);
  if (fen !== undefined) return { kind: "fen", fen, name: picked?.name };
  if (typeof layout === "object") {
    const { pieces, board, name, turn } = layout;
    return { kind: "custom", pieces, board, name, turn };
  }
  const id = layout ?? (positionNumber === undefined ? undefined : picked?.id);
  return id === undefined ? undefined : { kind: "premade", id, positionNumber };
}

/** The fields of `room.create` that say what is played. */
export function requestFor(setup: Setup): CreateOptions {
  const { variant, rules, draft } = setup;
  return { variant, rules, draft, layout: layoutRequest(setup) };
}

/** Makes the room and keeps its seat. Gives its code. */
export async function createRoom(request: CreateOptions): Promise<string> {
  const client = new RoomClient(location.origin);
  const unreachable = new Promise<never>((_, reject) => {
    client.subscribe(() => {
      if (client.getSnapshot().connection !== "reconnecting") return;
      reject(new RoomError("CLOSED", t("create.unreachable")));
    });
  });
  try {
    const room = await Promise.race([client.create(request), unreachable]);
    keepSeat({ code: room.code, token: room.token ?? "", title: roomTitle(room), isOver: false });
    return room.code;
  } finally {
    client.close();
  }
}
