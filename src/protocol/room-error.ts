import { type ErrorCode, type ErrorMessage, MAX_MESSAGE_BYTES } from "./messages.js";

type Details = Pick<ErrorMessage, "reason" | "problems">;

/** A refusal. The server throws it to send an `error`, and the client rejects with it. */
export class RoomError extends Error {
  override readonly name = "RoomError";
  /** `CLOSED` is the client's own: it gave the request up before an answer came. */
  readonly code: ErrorCode | "CLOSED";
  readonly reason: Details["reason"];
  readonly problems: Details["problems"];

  constructor(code: RoomError["code"], message: string, { reason, problems }: Details = {}) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.problems = problems;
  }
}

export function tooLarge(): RoomError {
  return new RoomError(
    "MESSAGE_TOO_LARGE",
    `A message may be at most ${MAX_MESSAGE_BYTES / 1e6} MB.`,
  );
}
