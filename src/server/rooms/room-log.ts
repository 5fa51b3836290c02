import type { Color } from "../../chess/index.js";
import { hashSeed } from "../../kit/rng.js";
import type { Step } from "../../protocol/messages.js";
import { RoomError } from "../../protocol/room-error.js";
import { LIMITS } from "../limits.js";
import type { Document, Documents } from "../referee/documents.js";
import type { AtGame } from "../referee/game.js";
import type { Played } from "../referee/jobs.js";
import type { Lane, Referee } from "../referee/referee.js";
import type { Store } from "../store/store.js";
import { applyEntry, readRoom } from "./apply.js";
import { nextDeadline } from "./deadlines.js";
import { historyOf, listingOf } from "./present.js";
import { type Entry, phaseOf, type Room } from "./room.js";

const ENTRIES_PER_SNAPSHOT = 64;
/** More rules than this at once may be slow, even if they are all shipped ones. */
const FEW_RULES = 4;

export interface LogServices {
  readonly store: Store;
  readonly referee: Referee;
  readonly documents: Documents;
}

/** Another node wrote this entry's place in the log first. */
export class LostRace extends Error {}

export function noSuchRoom(): RoomError {
  return new RoomError("ROOM_NOT_FOUND", "There is no room with that code.");
}

export function laneFor(hasOwnRules: boolean, addedRules: number): Lane {
  return hasOwnRules || addedRules > FEW_RULES ? "worker" : "main";
}

/** Stores an entry, given the room as it leaves it. False when its place is taken. */
export function storeEntry(
  store: Store,
  entry: Entry,
  room: Room,
  documents?: readonly Document[],
): Promise<boolean> {
  const phase = phaseOf(room);
  const endsGame = phase === "over" && (entry.type === "moved" || entry.type === "ended");
  // Rooms that began together take their turns at different moves.
  const isDue = (room.head + hashSeed(room.code)) % ENTRIES_PER_SNAPSHOT === 0;
  const isSnapshot = endsGame || isDue || room.head === 0;
  const listing = listingOf(room);
  return store.append({
    entry: {
      room: room.code,
      seq: room.head,
      type: entry.type,
      body: JSON.stringify(entry),
      snapshot: isSnapshot ? JSON.stringify(room) : null,
    },
    index: {
      phase,
      due: nextDeadline(room)?.at ?? null,
      listing: listing && JSON.stringify(listing),
    },
    documents,
  });
}

/** One node's copy of a room. It moves only by entries that are in the store. */
export class RoomLog {
  room: Room;
  readonly book: Document;
  lane: Lane;
  private readonly services: LogServices;

  constructor(services: LogServices, room: Room, book: Document) {
    this.services = services;
    this.room = room;
    this.book = services.documents.share(book);
    this.lane = laneFor(room.terms.settings.ownRules.length > 0, room.terms.addedRules);
  }

  /** The room as it was after the entry `head`, or as it is now. */
  static async load(services: LogServices, code: string, head?: number): Promise<RoomLog> {
    const [first, ...rest] = await services.store.load(code, head);
    if (!first?.snapshot) throw noSuchRoom();
    const room = readRoom(first.snapshot);
    const hash = room.terms.bookHash;
    const book = services.documents.find(hash) ?? {
      hash,
      body: await services.store.document(hash),
    };
    const log = new RoomLog(services, room, book);
    for (const { seq, body } of rest) if (seq <= (head ?? seq)) await log.replay(JSON.parse(body));
    return log;
  }

  private async replay(entry: Entry): Promise<void> {
    const played =
      entry.type === "moved" ? await this.play(entry.step.player, entry.step.move) : null;
    this.advanceTo(applyEntry(this.room, entry, played));
  }

  /** Reads what other nodes have added. True when there was anything. */
  async catchUp(onEntry: (entry: Entry) => void): Promise<boolean> {
    const rows = await this.services.store.entries(this.room.code, { after: this.room.head });
    for (const { body } of rows) {
      const entry: Entry = JSON.parse(body);
      await this.replay(entry);
      onEntry(entry);
    }
    return rows.length > 0;
  }

  /** As little as a job needs, since it may go to another thread. */
  get atGame(): AtGame {
    const { state, memo } = this.room.game;
    return { book: this.book, game: { state, memo } };
  }

  /** Works a move out, without making it. */
  play(player: Color, text: string): Promise<Played | null> {
    const { book, game } = this.atGame;
    const mostEvents = this.room.events < LIMITS.eventsPerGame ? LIMITS.eventsPerMove : 8;
    const job = { book, game, player, text, mostEvents };
    return this.services.referee.run(this, "play", job);
  }

  async append(entry: Entry, played?: Played): Promise<void> {
    const next = applyEntry(this.room, entry, played);
    if (!(await storeEntry(this.services.store, entry, next))) throw new LostRace();
    this.advanceTo(next);
  }

  private advanceTo(room: Room): void {
    if (room.game !== this.room.game) this.room.game.letGo();
    this.room = room;
  }

  async history(): Promise<Step[]> {
    const { code, head, steps } = this.room;
    if (steps === 0) return [];
    const types = ["moved", "took-back"];
    const rows = await this.services.store.entries(code, { upTo: head, types });
    return historyOf(rows.map(({ body }) => JSON.parse(body)));
  }
}
