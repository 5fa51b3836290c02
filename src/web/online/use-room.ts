import { useEffect, useState } from "react";
import { type ClientSnapshot, RoomClient, type RoomError } from "../../protocol/index.js";
import { forgetSeat, keepSeat, keptName, keptSeat } from "../library/seats.js";
import { syncIfPlayer } from "../sync/start.js";
import { keepSeatIn } from "./own-rooms.js";
import { isRefusal, serverIsBack } from "./requests.js";
import { roomTitle } from "./words.js";

const RETRY_MS = 2000;

export interface Visit extends ClientSnapshot {
  readonly client: RoomClient;
  /** Why the room could not be entered. */
  readonly refusal: string | null;
}

function pauseAfter({ retryAfter = 0 }: RoomError): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, Math.max(RETRY_MS, retryAfter * 1000)));
}

/** Without a token a visitor only looks, so opening a link never takes a seat. */
async function enter(client: RoomClient, code: string): Promise<void> {
  // The seat may have been taken on another of the player's devices.
  if (!keptSeat(code)) await syncIfPlayer();
  for (;;) {
    const token = keptSeat(code)?.token;
    try {
      await client.join(token ? { code, token } : { code, spectate: true, name: keptName() });
      return;
    } catch (error) {
      if (token && isRefusal(error, "TOKEN_INVALID")) forgetSeat(code);
      else if (isRefusal(error, "STORE_UNAVAILABLE", "RATE_LIMITED")) await pauseAfter(error);
      else throw error;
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
      const { room, connection, outage } = client.getSnapshot();
      if (room && /^(room|game)\./.test(message?.kind ?? "")) keepSeatIn(room);
      if (connection === "open" && !outage && message?.kind !== "error") serverIsBack();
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
