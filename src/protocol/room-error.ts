import { type ErrorCode, type ErrorMessage, MAX_MESSAGE_BYTES } from "./messages.js";

type Details = Pick<ErrorMessage, "reason" | "problems" | "retryAfter">;

/** A refusal. The server throws it to send an `error`, and the client rejects with it. */
export class RoomError extends Error {
  override readonly name = "RoomError";
  /** `CLOSED` is the client's own: it gave the request up before an answer came. */
  readonly code: ErrorCode | "CLOSED";
  readonly reason: Details["reason"];
  readonly problems: Details["problems"];
  /** Seconds until the same request may succeed. */
  readonly retryAfter: Details["retryAfter"];

  constructor(code: RoomError["code"], message: string, details: Details = {}) {
    super(message);
    this.code = code;
    this.reason = details.reason;
    this.problems = details.problems;
    this.retryAfter = details.retryAfter;
  }
}

export function tooLarge(): RoomError {
  return new RoomError(
    "MESSAGE_TOO_LARGE",
    `A message may be at most ${MAX_MESSAGE_BYTES / 1e6} MB.`,
  );
}
