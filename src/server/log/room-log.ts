import { type Color, ENGINE_VERSION } from "../../chess/index.js";
import { diffJson } from "../../kit/patch.js";
import { sameJson } from "../../kit/same-json.js";
import { RoomError } from "../../protocol/room-error.js";
import { LIMITS } from "../limits/limits.js";
import type { Scene } from "../present/knowledge.js";
import type { Document } from "../referee/documents.js";
import {
  type AtGame,
  type Game,
  type GameChange,
  type KeptPosition,
  lightened,
  type Position,
  type Shown,
  shownOf,
} from "../referee/game.js";
import type { JobResult, Reading } from "../referee/jobs.js";
import { type Load, loadOf, type Payer } from "../referee/referee.js";
import { applyEntry, draftOf } from "../room/apply.js";
import { type Change, type Entry, hasSecrets, ROOM_VERSION, type Room } from "../room/room.js";
import type { LogServices } from "./services.js";
import { appendOf, sizeOf } from "./store-entry.js";
import { type FirstRoom, upgrade } from "./upgrade.js";

const NO_MOVES = { white: [], black: [] } as const;

/** Another node wrote this entry's place in the log first, or has removed the room. */
export class LostRace extends Error {}

export function noSuchRoom(): RoomError {
  return new RoomError("ROOM_NOT_FOUND", "There is no room with that code.");
}

/** The room as it was after the entry `head`, or as it is now. No move is played again. */
export async function loadRoom(services: LogServices, code: string, head?: number): Promise<Room> {
  const [first, ...rest] = await services.store.load(code, head);
  if (!first?.snapshot) throw noSuchRoom();
  const stored: Room | FirstRoom = JSON.parse(first.snapshot);
  if (stored.version === 1) {
    await upgrade(services, code);
    return loadRoom(services, code);
  }
  if (stored.version !== ROOM_VERSION) throw new Error(`Room ${code} is from a newer Houserules.`);
  let room: Room = draftOf(stored);
  for (const { seq, body } of rest)
    if (seq <= (head ?? seq)) room = applyEntry(room, JSON.parse(body), body.length);
  return room;
}

/** One node's copy of a room. It moves only by entries that are in the store. */
export class RoomLog {
  room: Room;
  book: Document;
  readonly load: Load;
  /** This engine has read the game, and the log holds whatever came of that. */
  isReopened: boolean;
  /** Bytes that have been stored and not yet counted against any client. */
  unbilled = 0;
  /** What the engine makes of `room.game`, where that has been asked. */
  private position: KeptPosition | null;
  private readonly services: LogServices;

  constructor(services: LogServices, room: Room, book: Document, position: Position | null) {
    this.services = services;
    this.room = room;
    this.book = services.documents.share(book);
    this.position = position;
    this.isReopened = position !== null;
    this.load = loadOf(room.terms.settings.ownRules.length > 0, room.terms.addedRules);
  }

  static async load(services: LogServices, code: string, head?: number): Promise<RoomLog> {
    const room = await loadRoom(services, code, head);
    return new RoomLog(services, room, await services.documents.load(room.game.bookHash), null);
  }

  /** Work that no one client has asked for takes the turn of whoever made the room. */
  get owner(): Payer {
    return { tag: this.room.terms.owner ?? this.room.code };
  }

  /** Null until `show` has been called for this position. */
  get shown(): Shown | null {
    const { final } = this.room;
    return final
      ? { ...final, moves: NO_MOVES, choice: null }
      : this.position && shownOf(this.position);
  }

  async show(): Promise<Shown> {
    const { shown } = this;
    if (shown && this.position) this.position = { held: this.position.held, shown };
    if (shown) return shown;
    const { position } = await this.read(this.room.game);
    this.position = position;
    return position.shown;
  }

  /** To be called once the players have been told. */
  letGo(): void {
    this.position &&= lightened(this.position);
  }

  async read({ bookHash, state, facts }: Game): Promise<Reading> {
    const book = await this.services.documents.load(bookHash);
    const job = { book, state, outcome: facts.outcome ?? { kind: "playing" as const } };
    return this.services.referee.run(this.load, this.owner, "read", job);
  }

  /** From the current position to a reading of the stored position `game`. */
  changeTo(game: Game, { position: { state, facts }, book }: Reading): GameChange {
    const current = this.room.game;
    const bookHash = book?.hash ?? game.bookHash;
    const patch = diffJson(current.state, state);
    return bookHash === current.bookHash ? { patch, facts } : { patch, facts, bookHash };
  }

  /** What the log must say before this engine plays on; null when it agrees with the log. */
  async reopening(): Promise<[Change, Reading] | null> {
    const { game, engineVersion } = this.room;
    const reading = await this.read(game);
    const { outcome } = reading.position.facts;
    this.position = reading.position;
    // The stored state and rulebook stay as they are, so the game still replays whole.
    if (outcome) return [{ type: "ended", ending: outcome }, reading];
    const change = this.changeTo(game, reading);
    const isSame =
      change.patch.length === 0 &&
      change.bookHash === undefined &&
      sameJson(JSON.parse(JSON.stringify(change.facts)), JSON.parse(JSON.stringify(game.facts)));
    if (isSame && Number(engineVersion) >= Number(ENGINE_VERSION)) return null;
    return [{ type: "reopened", engineVersion: ENGINE_VERSION, game: change }, reading];
  }

  /** Reads what other nodes have added. True when there was anything. */
  async catchUp(
    isWatched: boolean,
    onEntry: (entry: Entry, past?: Entry[]) => void,
  ): Promise<boolean> {
    const rows = await this.services.store.entries(this.room.code, { after: this.room.head });
    for (const { body } of rows) {
      const entry: Entry = JSON.parse(body);
      const room = applyEntry(this.room, entry, body.length);
      const book = await this.services.documents.load(room.game.bookHash);
      let position = room.game === this.room.game ? this.position : null;
      if (isWatched && !room.final) position ??= (await this.read(room.game)).position;
      const past = isWatched && this.discloses(entry) ? await this.past() : undefined;
      [this.room, this.book, this.position] = [room, book, position];
      onEntry(entry, past);
    }
    return rows.length > 0;
  }

  /** Whether an entry ends a game with secrets, so that its news has to tell the whole `past` again. */
  discloses(entry: Entry): boolean {
    return entry.final !== undefined && hasSecrets(this.room);
  }

  /** What a frame is made from. */
  sceneOf(shown: Shown, now: number): Scene {
    const { room, book } = this;
    return { room, shown, now, rulesAt: (places) => this.services.documents.rulesOf(book, places) };
  }

  /** As little as a job needs, since it may go to another thread. */
  get atGame(): AtGame {
    return { book: this.book, state: this.room.game.state, held: this.position?.held };
  }

  /** Works a move out, without making it. */
  play(payer: Payer, player: Color, text: string): JobResult<"play"> | Promise<JobResult<"play">> {
    const { book, state, held } = this.atGame;
    const hasSpare = this.room.extraEvents < LIMITS.extraEventsPerGame;
    const mostEvents = hasSpare ? LIMITS.eventsPerMove : LIMITS.ordinaryEvents;
    const job = { book, state, held, player, text, mostEvents };
    return this.services.referee.run(this.load, payer, "play", job);
  }

  /** An entry that changes the position comes with what the engine made of the new one. */
  async append(entry: Entry, reading?: Reading): Promise<void> {
    const { store, documents } = this.services;
    const body = JSON.stringify(entry);
    const next = applyEntry(this.room, entry, body.length, reading?.position.state);
    const isNewBook = next.game.bookHash !== this.book.hash;
    const book = isNewBook ? (reading?.book ?? (await documents.load(next.game.bookHash))) : null;
    const append = appendOf(entry, body, next, book ? documents.rowsOf(book) : undefined);
    if (!(await store.append(append))) throw new LostRace();
    this.unbilled += sizeOf(append);
    this.room = next;
    if (book) this.book = documents.share(book);
    if (reading) this.position = reading.position;
  }

  /** Holds the clocks until `time`, for the server's own delay. The next entry records it. */
  runFrom(time: number): void {
    if (time <= this.room.runsFrom) return;
    const room = draftOf(this.room);
    room.runsFrom = time;
    this.room = room;
  }

  /** All that a welcome tells of. */
  async past(): Promise<Entry[]> {
    const { code, head, seq, chatLines } = this.room;
    if (seq + chatLines.white + chatLines.black + chatLines.spectators === 0) return [];
    const types = ["moved", "took-back", "said"];
    const rows = await this.services.store.entries(code, { upTo: head, types });
    return rows.map(({ body }) => JSON.parse(body));
  }
}
