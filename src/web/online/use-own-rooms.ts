import { useEffect, useState } from "react";
import type { RoomSummary } from "../../protocol/index.js";
import { keptSeats, subscribeToSeats } from "../library/seats.js";
import { byUrgency, type OwnRoom, refreshSeats } from "./own-rooms.js";

const REFRESH_MS = 10_000;

export interface OwnRooms {
  readonly rooms: readonly OwnRoom[];
  /** When the server last answered, by `performance.now()`. Null until it has. */
  readonly heardAt: number | null;
  /** The last attempt to ask it failed. */
  readonly isStale: boolean;
}

function ownRooms(summaries: readonly RoomSummary[]): OwnRoom[] {
  const byCode = new Map(summaries.map((summary) => [summary.code, summary]));
  return byUrgency(keptSeats().map((seat) => ({ seat, summary: byCode.get(seat.code) })));
}

/** It goes on asking in a hidden tab, which is when the title and notifications matter. */
export function useOwnRooms(): OwnRooms {
  const [own, setOwn] = useState<OwnRooms>(() => ({
    rooms: ownRooms([]),
    heardAt: null,
    isStale: false,
  }));
  useEffect(() => {
    let isAsking = false;
    let seatsAsked = 0;
    async function refresh(): Promise<void> {
      if (isAsking) return;
      isAsking = true;
      seatsAsked = keptSeats().length;
      await refreshSeats().then(
        (summaries) =>
          setOwn({ rooms: ownRooms(summaries), heardAt: performance.now(), isStale: false }),
        () => setOwn((last) => ({ ...last, isStale: true })),
      );
      isAsking = false;
      refreshIfOthers();
    }
    /** Seats also come and go with the player's other devices. */
    function refreshIfOthers(): void {
      if (!isAsking && keptSeats().length !== seatsAsked) void refresh();
    }
    const unsubscribe = subscribeToSeats(refreshIfOthers);
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    window.addEventListener("focus", refresh);
    return () => {
      clearInterval(timer);
      unsubscribe();
      window.removeEventListener("focus", refresh);
    };
  }, []);
  return own;
}
