export { type ClientSnapshot, RoomClient } from "./client.js";
export { decodeFrame } from "./frames.js";
export type { LinkOptions as ClientOptions } from "./link.js";
export type * from "./messages.js";
export { MAX_CHAT_LENGTH, PROTOCOL_VERSION } from "./messages.js";
export {
  type ChoiceTimeout,
  type Deadlines,
  deadlinesOf,
  MOST_DAYS_PER_MOVE,
  type Pace,
  type PaceOptions,
  paceOf,
  type TimeControl,
} from "./pace.js";
export type { ClientMessage, CreateOptions, JoinOptions } from "./requests.js";
export { RoomError } from "./room-error.js";
export type { RoomState } from "./room-state.js";
export { fetchSummaries } from "./summaries.js";
