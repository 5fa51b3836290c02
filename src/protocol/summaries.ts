import { type ErrorMessage, MAX_SEATS_ASKED, type RoomSummaries } from "./messages.js";
import { RoomError } from "./room-error.js";

/** How the games of these seats stand, without a socket. `address` is the server's. */
export async function fetchSummaries(
  address: string,
  seats: readonly { readonly code: string; readonly token: string }[],
): Promise<RoomSummaries> {
  const answers: RoomSummaries[] = [];
  for (let from = 0; from < seats.length; from += MAX_SEATS_ASKED) {
    const asked = seats.slice(from, from + MAX_SEATS_ASKED);
    const response = await fetch(new URL("/api/rooms/mine", address), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ seats: asked.map(({ code, token }) => ({ code, token })) }),
    });
    const answer = (await response.json()) as RoomSummaries | ErrorMessage;
    if ("code" in answer) throw new RoomError(answer.code, answer.message, answer);
    answers.push(answer);
  }
  const rooms = answers.flatMap((answer) => answer.rooms);
  return {
    // A rematch comes with the game before it too, which may have been in another request.
    rooms: [...new Map(rooms.map((room) => [`${room.code} ${room.color}`, room])).values()],
    gone: answers.flatMap((answer) => answer.gone),
  };
}
