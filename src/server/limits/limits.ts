import { MOST_VERSIONS } from "../../protocol/gallery.js";

const SECOND = 1000;
const KIB = 1024;
const MIB = 1024 * KIB;

/** docs/hosting.md states each of these. A pace's own deadlines are in protocol/pace.ts. */
export const LIMITS = {
  /** A frame past this does not even get an error: the socket is closed. */
  frameBytes: 8 * MIB,
  nesting: 200,
  /** Of what has been sent and not read, or received and not handled. */
  backlogPerAddress: 16 * MIB,
  backlog: 64 * MIB,
  sockets: 20_000,
  socketsPerAddress: 500,
  /** A message, a new room or a lookup counts once more for every this many bytes. */
  bytesPerPoint: 32 * KIB,
  /** Of a seat's messages in 10 s, this many get through whatever others at its address do. */
  seatsOwnMessages: 20,
  /** A room up to this size plays on until its player's address has stored so many days' allowance. */
  ordinaryRoomBytes: 256 * KIB,
  ordinaryRoomOverdraft: 4,
  /** A room in which nothing happens for this long leaves memory, sockets or not. */
  residentMs: 120 * SECOND,
  /** A game that was aborted before it started is kept this long, so that its players learn why. */
  unstartedKeptMs: 86_400 * SECOND,
  rematchAgainMs: 60 * SECOND,
  movesPerGame: 10_000,
  bytesPerGame: 16 * MIB,
  eventsPerMove: 400,
  /** A move always keeps this many events, and a game may keep `extraEventsPerGame` beyond them. */
  ordinaryEvents: 16,
  extraEventsPerGame: 5000,
  /** For each player, and for all spectators together. */
  chatLines: 1000,
  /** Processor time: before a job counts as slow, for a question, and for anything else. */
  quickJobMs: 300,
  questionMs: 5 * SECOND,
  engineMs: 30 * SECOND,
  problemsShown: 20,
  /** For each player. */
  devices: 20,
  favourites: 500,
  gamesShown: 100,
  invitationMs: 600 * SECOND,
  /** Synced items are sent in answers of about this size. */
  itemPageBytes: 256 * KIB,
  /** For each design. */
  versions: MOST_VERSIONS,
  reportsPerDesign: 50,
} as const;

/** So many points in so many seconds. */
export const ALLOWANCES = {
  socket: { points: 600, duration: 10 },
  connections: { points: 2000, duration: 60 },
  messages: { points: 3000, duration: 10 },
  uploads: { points: 300, duration: 60 },
  rooms: { points: 300, duration: 600 },
  lookups: { points: 6000, duration: 60 },
  codes: { points: 100, duration: 600 },
  watching: { points: 5000, duration: 10 },
  chat: { points: 10, duration: 10 },
  offers: { points: 10, duration: 10 },
  players: { points: 300, duration: 600 },
  /** For one address, and for one player. */
  publishing: { points: 300, duration: 600 },
  ownPublishing: { points: 100, duration: 600 },
  changes: { points: 1200, duration: 60 },
  reports: { points: 30, duration: 600 },
  exports: { points: 30, duration: 600 },
  /** Milliseconds of slow jobs. */
  engine: { points: 60 * SECOND, duration: 600 },
  /** Bytes. */
  storage: { points: 8 * MIB, duration: 600 },
  syncing: { points: 64 * MIB, duration: 600 },
  dailyStorage: { points: 64 * MIB, duration: 86_400 },
} as const;

export function extraPoints(bytes: number): number {
  return Math.floor(bytes / LIMITS.bytesPerPoint);
}
