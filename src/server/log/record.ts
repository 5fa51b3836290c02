import type { GameDetails } from "../../chess/index.js";
import type { Document } from "../referee/documents.js";
import type { GameChange } from "../referee/game.js";
import { loadOf, type Payer } from "../referee/referee.js";
import { type Entry, outcomeOf, type Room } from "../room/room.js";
import type { LogServices } from "./services.js";
import { type FirstRoom, firstGameOf, turnOf } from "./upgrade.js";

function detailsOf(room: Room): GameDetails {
  const { seats, startedAt, endedAt } = room;
  const outcome = outcomeOf(room);
  const results = { white: "1-0", black: "0-1", drawn: "1/2-1/2", aborted: "*" } as const;
  return {
    players: { white: seats.white?.name || undefined, black: seats.black?.name || undefined },
    startedAt: startedAt ?? undefined,
    endedAt: endedAt ?? undefined,
    ending:
      outcome.kind === "playing"
        ? undefined
        : {
            result: results[outcome.kind === "won" ? outcome.winner : outcome.kind],
            reasonKey: outcome.reasonKey,
          },
  };
}

/** A finished game's record, as text, from its stored positions. */
export async function recordText(services: LogServices, room: Room, payer: Payer): Promise<string> {
  const { store, documents, referee } = services;
  const rows = await store.load(room.code, 0);
  const made: Room | FirstRoom = JSON.parse(rows[0]?.snapshot ?? "null");
  const first = made.version === 1 ? firstGameOf(made) : made.game;
  const entries: Entry[] = rows.map(({ body }) => JSON.parse(body));
  const derived = entries.find((entry) => entry.type === "upgraded")?.games ?? {};
  const turns = entries.flatMap((entry, seq) => {
    const game: GameChange | undefined = "game" in entry ? entry.game : derived[seq];
    return game ? { ...turnOf(entry), game } : [];
  });
  const books: Record<string, Document> = {};
  for (const { bookHash } of [first, ...turns.map(({ game }) => game)])
    if (bookHash) books[bookHash] ??= await documents.load(bookHash);
  const { seed, setupHash, openingEvents, settings, addedRules } = room.terms;
  const setup = { seed, ...JSON.parse((await documents.load(setupHash)).body) };
  const job = { books, setup, opening: openingEvents, first, turns, details: detailsOf(room) };
  const load = loadOf(settings.ownRules.length > 0, addedRules, turns.length);
  return referee.run(load, payer, "record", job);
}
