const SECOND = 1000;
const DAY = 86_400 * SECOND;

/** docs/hosting.md states each of these. */
export const LIMITS = {
  /** A frame past this does not even get an error: the socket is closed. */
  frameBytes: 8 * 1024 * 1024,
  nesting: 200,
  /** A client that lets this much pile up unread is dropped. */
  unreadBytes: 16 * 1024 * 1024,
  sockets: 20_000,
  socketsPerAddress: 500,
  messagesPerSocket: { points: 600, duration: 10 },
  roomsPerAddress: { points: 300, duration: 600 },
  lookupsPerAddress: { points: 6000, duration: 60 },
  /** A message, a new room or a lookup counts once more for every this many bytes. */
  bytesPerPoint: 32 * 1024,
  claimAfterMs: 120 * SECOND,
  waitingRoomMs: DAY,
  idleGameMs: 14 * DAY,
  /** A room in which nothing happens for this long leaves memory, sockets or not. */
  residentMs: 120 * SECOND,
  movesPerGame: 10_000,
  eventsPerMove: 400,
  eventsPerGame: 30_000,
  engineMs: 30 * SECOND,
} as const;
