import { useEffect, useState } from "react";
import { type ClientSnapshot, RoomClient, RoomError } from "../../protocol/index.js";
import { forgetSeat, keepSeat, keptSeat } from "../library/seats.js";
import { notify } from "../ui/notices.js";
import { roomTitle } from "./words.js";

const RETRY_MS = 2000;

export interface Visit extends ClientSnapshot {
  readonly client: RoomClient;
  /** Why the room could not be entered. */
  readonly refusal: string | null;
}

function isRefusal(error: unknown, ...codes: RoomError["code"][]): error is RoomError {
  return error instanceof RoomError && codes.includes(error.code);
}

/** Tells the player of a request that was refused. */
export function tryTo(request: Promise<unknown>): Promise<unknown> {
  return request.catch((error: unknown) => {
    if (!(error instanceof RoomError)) throw error;
    notify(error.message);
  });
}

/** Without a token a visitor only looks, so opening a link never takes a seat. */
async function enter(client: RoomClient, code: string): Promise<void> {
  for (;;) {
    const token = keptSeat(code)?.token;
    try {
      await client.join(token ? { code, token } : { code, spectate: true });
      return;
    } catch (error) {
      if (token && isRefusal(error, "TOKEN_INVALID")) forgetSeat(code);
      else if (!isRefusal(error, "STORE_UNAVAILABLE", "RATE_LIMITED")) throw error;
      else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export async function takeSeat(client: RoomClient, name: string): Promise<void> {
  const { code } = client.room;
  // Another tab may have sat down since. If not, the ticket is kept first, in case of a reload.
  const ticket = keptSeat(code)?.token ?? crypto.getRandomValues(new Uint32Array(6)).join("-");
  keepSeat({ code, token: ticket, title: roomTitle(client.room), isOver: false });
  try {
    await client.join({ code, name, ticket });
  } catch (error) {
    if (isRefusal(error, "ROOM_FULL")) forgetSeat(code);
    throw error;
  }
}

/** Stays in the room for as long as the component is shown. */
export function useRoom(code: string): Visit | null {
  const [visit, setVisit] = useState<Visit | null>(null);
  useEffect(() => {
    const client = new RoomClient(location.origin);
    const show = (refusal: string | null): void =>
      setVisit({ ...client.getSnapshot(), client, refusal });
    const unsubscribe = client.subscribe((message) => {
      const { room } = client.getSnapshot();
      const isOver = room?.phase === "over";
      if (
        room?.token &&
        (message?.kind === "room.joined" || (message?.kind === "game.updated" && isOver))
      ) {
        keepSeat({ code: room.code, token: room.token, title: roomTitle(room), isOver });
      }
      if (message?.kind !== "ack") show(null);
    });
    enter(client, code).catch((error: unknown) => {
      if (isRefusal(error, "CLOSED")) return;
      unsubscribe();
      client.close();
      show(error instanceof Error ? error.message : String(error));
    });
    return () => {
      unsubscribe();
      client.close();
    };
  }, [code]);
  return visit;
}
