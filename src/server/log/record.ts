import type { GameDetails } from "../../chess/index.js";
import type { Document } from "../referee/documents.js";
import type { GameChange } from "../referee/game.js";
import { loadOf, type Payer } from "../referee/referee.js";
import { applyEntry } from "../room/apply.js";
import { type Entry, outcomeOf, type Room } from "../room/room.js";
import type { LogServices } from "./services.js";
import { type FirstRoom, firstGameOf, roomAsMade, turnOf } from "./upgrade.js";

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

/** By entry, what the player who moved in it had left afterwards. */
function clocksOf(
  made: Room,
  entries: readonly Entry[],
  changes: readonly (GameChange | undefined)[],
): (number | undefined)[] {
  let room = made;
  return entries.map((entry, seq) => {
    if (entry.type === "created" || entry.type === "upgraded") return undefined;
    // The clocks depend on no position, so the first one is passed on and no patch is applied.
    room = applyEntry(room, { ...entry, game: changes[seq] } as Entry, 0, room.game.state);
    return entry.type === "moved" ? room.clocks?.[entry.step.player] : undefined;
  });
}

/** A finished game's record, as text, from its stored positions. */
export async function recordText(services: LogServices, room: Room, payer: Payer): Promise<string> {
  const { store, documents, referee } = services;
  const rows = await store.load(room.code, 0);
  const made: Room | FirstRoom = JSON.parse(rows[0]?.snapshot ?? "null");
  const first = made.version === 1 ? firstGameOf(made) : made.game;
  const entries: Entry[] = rows.map(({ body }) => JSON.parse(body));
  const derived = entries.find((entry) => entry.type === "upgraded")?.games ?? {};
  const changes = entries.map((entry, seq): GameChange | undefined =>
    "game" in entry ? entry.game : derived[seq],
  );
  const { clock } = room.terms.settings;
  const clocks = clock && clocksOf(made.version === 1 ? roomAsMade(made) : made, entries, changes);
  const turns = entries.flatMap((entry, seq) => {
    const game = changes[seq];
    return game ? { ...turnOf(entry), game, clock: clocks?.[seq] } : [];
  });
  const books: Record<string, Document> = {};
  for (const { bookHash } of [first, ...turns.map(({ game }) => game)])
    if (bookHash) books[bookHash] ??= await documents.load(bookHash);
  const { seed, setupHash, openingEvents, settings, addedRules } = room.terms;
  const setup = { seed, ...JSON.parse((await documents.load(setupHash)).body) };
  const tags = clock ? { TimeControl: `${clock.initial}+${clock.increment}` } : undefined;
  const job = {
    books,
    setup,
    opening: openingEvents,
    first,
    turns,
    details: detailsOf(room),
    tags,
  };
  const load = loadOf(settings.ownRules.length > 0, addedRules, turns.length);
  return referee.run(load, payer, "record", job);
}
