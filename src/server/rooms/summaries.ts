import QuickLRU from "quick-lru";
import { type ByColor, COLORS, type Color, otherColor } from "../../chess/index.js";
import type { RoomSummaries, RoomSummary } from "../../protocol/messages.js";
import { RoomError } from "../../protocol/room-error.js";
import { loadRoom } from "../log/room-log.js";
import { dueFor, type Standing, standingOf } from "../present/listing.js";
import { type Room, seqFor } from "../room/room.js";
import { keyOf, readCode } from "../room/secrets.js";
import type { Services } from "./live-room.js";

export interface AskedSeat {
  readonly code: string;
  readonly token: string;
}

/** As much of a room as its summaries need, at one place in its log. */
interface Digest extends Pick<Room, "head" | "seats" | "seq" | "unnoticed"> {
  readonly standing: Standing;
  readonly due: ByColor<number | null>;
}

/** A rematch needs an offer from each player, so one who was away can have missed only one. */
const ROUNDS = 2;

function digestOf(room: Room): Digest {
  const due = { white: dueFor(room, "white"), black: dueFor(room, "black") };
  const { head, seats, seq, unnoticed } = room;
  return { head, seats, seq, unnoticed, standing: standingOf(room), due };
}

/** Tells a player how all their games stand, and reads only the rooms that have changed. */
export class Summaries {
  private readonly services: Services;
  private readonly resident: (code: string) => Room | null;
  private readonly digests = new QuickLRU<string, Digest>({ maxSize: 5000 });

  constructor(services: Services, resident: (code: string) => Room | null) {
    this.services = services;
    this.resident = resident;
  }

  async of(seats: readonly AskedSeat[]): Promise<RoomSummaries> {
    const rooms = new Map<string, RoomSummary>();
    const gone: string[] = [];
    let asked: readonly (AskedSeat & { rematchOf?: string })[] = seats;
    for (let round = 0; round < ROUNDS; round++) {
      const digests = await this.read(asked.flatMap(({ code }) => readCode(code) ?? []));
      asked = asked.flatMap(({ code, token, rematchOf }) => {
        const digest = digests.get(readCode(code) ?? "");
        const key = keyOf(token);
        const color = COLORS.find((each) => digest?.seats[each]?.keys.includes(key));
        if (!digest || !color) {
          if (rematchOf === undefined) gone.push(code);
          return [];
        }
        const { code: found, rematch } = digest.standing;
        rooms.set(`${found} ${color}`, { ...this.summaryOf(digest, color), rematchOf });
        return rematch === null ? [] : { code: rematch, token, rematchOf: found };
      });
    }
    return { rooms: [...rooms.values()], gone };
  }

  private summaryOf(digest: Digest, color: Color): RoomSummary {
    const { standing, seats, due } = digest;
    const { uptime } = this.services;
    const other = seats[otherColor(color)];
    const nodes = Object.entries(other?.nodes ?? {});
    const connected = nodes.some(([node, since]) => !uptime.isDead(node, since));
    const at = due[color];
    return {
      ...standing,
      seq: seqFor(digest, color),
      color,
      opponent: other && { name: other.name, connected },
      timeLeft: at === null ? null : Math.max(0, at - uptime.now()),
    };
  }

  private async read(codes: readonly string[]): Promise<Map<string, Digest>> {
    const found = new Map<string, Digest>();
    for (const { code, head } of await this.services.store.heads([...new Set(codes)])) {
      const known = this.digests.get(code);
      const digest = known?.head === head ? known : await this.load(code, head);
      if (!digest) continue;
      this.digests.set(code, digest);
      found.set(code, digest);
    }
    return found;
  }

  private async load(code: string, head: number): Promise<Digest | null> {
    const resident = this.resident(code);
    if (resident && resident.head >= head) return digestOf(resident);
    try {
      return digestOf(await loadRoom(this.services, code));
    } catch (error) {
      if (error instanceof RoomError && error.code === "ROOM_NOT_FOUND") return null;
      throw error;
    }
  }
}
