import { hashSeed } from "../../kit/rng.js";
import { listingOf } from "../present/listing.js";
import { nextDeadline } from "../room/deadlines.js";
import { type Entry, isStarted, outcomeOf, phaseOf, type Room, resultOf } from "../room/room.js";
import type { Append, StoredDocument } from "../store/store.js";

const ENTRIES_PER_SNAPSHOT = 64;

function resultRow(room: Room): Append["result"] {
  const { design } = room.terms;
  const result = resultOf(outcomeOf(room), isStarted(room));
  if (!design || !result) return undefined;
  return { room: room.code, design: design.id, version: design.version, ...result };
}

/** An entry as the store takes it, given its JSON and the room as it leaves it. */
export function appendOf(
  entry: Entry,
  body: string,
  room: Room,
  documents?: readonly StoredDocument[],
): Append {
  // Rooms that began together take their turns at different moves.
  const isDue = (room.head + hashSeed(room.code)) % ENTRIES_PER_SNAPSHOT === 0;
  const isSnapshot = isDue || entry.type === "created" || entry.type === "upgraded";
  const listing = listingOf(room);
  return {
    entry: {
      room: room.code,
      seq: room.head,
      type: entry.type,
      body,
      snapshot: isSnapshot ? JSON.stringify(room) : null,
    },
    index: {
      phase: phaseOf(room),
      due: nextDeadline(room)?.at ?? null,
      listing: listing && JSON.stringify(listing),
      // Only a room that the first release wrote last has none.
      owner: room.terms.owner ?? room.code,
    },
    documents,
    result: entry.final && resultRow(room),
  };
}

export function sizeOf({ entry }: Append): number {
  return Buffer.byteLength(entry.body) + Buffer.byteLength(entry.snapshot ?? "");
}
