import { useEffect, useState } from "react";
import { type KeptSeat, keptSeats } from "../library/seats.js";
import { refreshSeats } from "../lobby/refresh-seats.js";

/** This browser's seats in online games, following the tabs in which they are played. */
export function useSeats(): readonly KeptSeat[] {
  const [seats, setSeats] = useState(keptSeats);
  useEffect(() => {
    const shown = new AbortController();
    const read = (): void => setSeats(keptSeats());
    window.addEventListener("storage", read, shown);
    // A game may have ended while its tab was closed. Without the server, it stands as it last did.
    if (keptSeats().some(({ isOver }) => !isOver)) refreshSeats().then(read, read);
    return () => shown.abort();
  }, []);
  return seats;
}
