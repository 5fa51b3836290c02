import { RoomError } from "../../protocol/index.js";
import { notify, withdrawNotice } from "../ui/notices.js";

/** Refusals that stop being true once the server answers again. */
const whileDown = new Set<string>();

export function isRefusal(error: unknown, ...codes: RoomError["code"][]): error is RoomError {
  return error instanceof RoomError && codes.includes(error.code);
}

/** Tells the player of a request that was refused. */
export function tryTo(request: Promise<unknown>): Promise<unknown> {
  return request.catch((error: unknown) => {
    if (!(error instanceof RoomError)) throw error;
    const { message } = error;
    if (isRefusal(error, "CLOSED", "STORE_UNAVAILABLE")) whileDown.add(message);
    notify(message);
  });
}

export function serverIsBack(): void {
  for (const text of whileDown) withdrawNotice(text);
  whileDown.clear();
}
