/** Loaded only for a player who has seats, to keep the front page's script small. */
export async function refreshSeats(): Promise<unknown> {
  return (await import("../online/own-rooms.js")).refreshSeats();
}
