import { type ByColor, type ChessView, COLORS, type Color } from "../../chess/index.js";
import type { Board, Game, GameChange } from "../referee/game.js";
import type { Turn } from "../referee/history.js";
import { loadOf } from "../referee/referee.js";
import { applyEntry, draftOf, newRoom } from "../room/apply.js";
import {
  type Entry,
  INTERRUPTED,
  phaseOf,
  type Room,
  type Seat,
  type Terms,
} from "../room/room.js";
import type { LogServices } from "./services.js";
import { appendOf } from "./store-entry.js";

// The first release stored a position only in its snapshots. The others are worked out here once,
// from the stored events, and are then kept in an "upgraded" entry.

interface FirstGame {
  readonly state: object;
  readonly fen: string;
  readonly view: ChessView;
  readonly moves: ByColor<readonly string[]>;
  readonly canWin: ByColor<boolean>;
}

export interface FirstRoom extends Pick<Room, "code" | "at"> {
  readonly version: 1;
  readonly terms: Omit<Terms, "owner"> & { readonly bookHash: string };
  readonly seats: ByColor<Omit<Seat, "muted"> | null>;
  readonly game: FirstGame;
}

export function firstGameOf({ terms, game: { state, view, moves, canWin } }: FirstRoom): Game {
  const facts = {
    actors: COLORS.filter((color) => moves[color].length > 0),
    choiceId: view.choice?.choiceId,
    cannotWin: COLORS.filter((color) => !canWin[color]),
  };
  return { bookHash: terms.bookHash, state, facts };
}

function boardOf({ fen, view }: FirstGame): Board {
  return { fen, view: JSON.stringify({ ...view, viewer: undefined }) };
}

export function turnOf(entry: Entry): Turn | null {
  if (entry.type === "moved") return { step: entry.step };
  return entry.type === "took-back" ? { rewoundTo: entry.steps } : null;
}

/** Its clocks ran from when both seats were taken, and it kept to the limit on choices that it stored. */
export function roomAsMade(first: FirstRoom): Room {
  const { bookHash: _, ...terms } = first.terms;
  const settings = { ...terms.settings, daysPerMove: null, choicesFollowPace: false };
  const [white, black] = COLORS.map((color) => first.seats[color]).map(
    (seat) => seat && { ...seat, muted: false },
  );
  const room = newRoom({
    engineVersion: "1",
    code: first.code,
    at: first.at,
    terms: { ...terms, settings, owner: null },
    seats: { white, black },
    game: firstGameOf(first),
    startedAt: null,
  });
  return { ...room, hasMoved: { white: true, black: true } };
}

/** Adds the entry that makes a first-release room one of today's, unless another node is quicker. */
export async function upgrade(services: LogServices, code: string): Promise<void> {
  const { store, referee, documents } = services;
  const rows = await store.load(code, 0);
  const entries: Entry[] = rows.map(({ body }) => JSON.parse(body));
  if (entries.some(({ type }) => type === "upgraded")) return;
  const snapshots: (FirstRoom | null)[] = rows.map(({ snapshot }) =>
    JSON.parse(snapshot ?? "null"),
  );
  const [first] = snapshots;
  if (!first) return;

  const turns: (Turn & { seq: number; state?: object })[] = [];
  for (const [seq, entry] of entries.entries()) {
    const turn = turnOf(entry);
    if (turn) turns.push({ ...turn, seq });
    const state = snapshots[seq]?.game.state;
    if (state && turns.length > 0) turns[turns.length - 1].state = state;
  }
  const { settings, addedRules, bookHash } = first.terms;
  const load = loadOf(settings.ownRules.length > 0, addedRules, turns.length);
  const job = { book: await documents.load(bookHash), first: first.game.state, turns };
  const { book, changes, isLost } = await referee.run(load, { tag: code }, "follow", job);

  const bySeq = new Map(turns.map(({ seq }, at) => [seq, changes[at]]));
  const games: Record<number, GameChange> = {};
  const hasMoved: Record<Color, boolean> = { white: false, black: false };
  let room = roomAsMade(first);
  for (const [seq, entry] of entries.entries()) {
    const change = bySeq.get(seq);
    if (change) games[seq] = change.game;
    if (entry.type === "moved" && entry.step.notation) hasMoved[entry.step.player] = true;
    if (seq > 0) room = applyEntry(room, { ...entry, ...change } as Entry, rows[seq].body.length);
  }

  const next = draftOf(room);
  // The entry that ended a game always had a snapshot.
  const last = snapshots.findLast((snapshot) => snapshot !== null) ?? first;
  if (phaseOf(room) === "over") next.final = boardOf(last.game);
  else if (isLost) next.ending = INTERRUPTED;
  next.hasMoved = hasMoved;
  // A deadline that these players were never told of must not have run out already.
  next.hasMet = false;
  next.head++;
  const entry: Entry = { type: "upgraded", games, at: room.at };
  await store.append(appendOf(entry, JSON.stringify(entry), next, documents.rowsOf(book)));
}
