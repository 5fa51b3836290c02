import type { ErrorMessage } from "../../protocol/messages.js";
import { RoomError } from "../../protocol/room-error.js";
import { StoreError } from "../store/store-error.js";

/** What a client is told of a failure. The words of an unexpected one go only to the log. */
export function refusalOf(error: unknown, report: (error: unknown) => void): ErrorMessage {
  if (error instanceof RoomError && error.code !== "CLOSED") {
    const { code, reason, message, problems, retryAfter } = error;
    return { kind: "error", code, reason, message, problems, retryAfter };
  }
  report(error);
  if (error instanceof StoreError) {
    const message = "The server cannot use its storage just now. Try again in a moment.";
    return { kind: "error", code: "STORE_UNAVAILABLE", message, retryAfter: 1 };
  }
  return { kind: "error", code: "INTERNAL_ERROR", message: "Something went wrong on the server." };
}
