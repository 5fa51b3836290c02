import type { ServerMessage } from "./messages.js";

/** The message in a frame from the server. */
export function decodeFrame(frame: string): ServerMessage {
  return JSON.parse(frame);
}
