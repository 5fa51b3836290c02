import { createHash } from "node:crypto";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { RoomError } from "../../protocol/room-error.js";
import { networkOf } from "./address.js";
import { ALLOWANCES, LIMITS } from "./limits.js";

export type Allowance = keyof typeof ALLOWANCES;
type Limiters = Readonly<Record<Allowance, RateLimiterMemory>>;

const REFUSALS: Readonly<Record<Allowance, readonly [reason: string, words: string]>> = {
  socket: ["limit.messages", "Too many messages on this connection."],
  connections: ["limit.sockets", "Too many new connections from this address."],
  messages: ["limit.messages", "Too many messages from this address."],
  uploads: ["limit.messages", "Too many large messages from this address."],
  rooms: ["limit.rooms", "Too many new rooms from this address."],
  lookups: ["limit.lookups", "Too many requests from this address."],
  codes: ["limit.codes", "Too many wrong room codes from this address."],
  watching: ["limit.watching", "Too many spectators at this address."],
  chat: ["limit.chat", "Too many lines in a short time."],
  offers: ["limit.offers", "Too many offers in a short time."],
  players: ["limit.players", "Too many new players and devices from this address."],
  publishing: ["limit.publishing", "Too many designs have been published from this address."],
  ownPublishing: ["limit.publishing", "You have published too many designs in a short time."],
  changes: ["limit.changes", "Too many changes from this address."],
  reports: ["limit.reports", "Too many reports from this address."],
  exports: ["limit.exports", "Too many downloads from this address."],
  syncing: ["limit.storage", "This address has synced all that it may for now."],
  engine: ["limit.engine", "Rules from this address have had their share of the server's time."],
  storage: ["limit.storage", "This address has stored all that it may for now."],
  dailyStorage: ["limit.storage", "This address has stored all that it may today."],
};

/** So short that many addresses share each one, and none can be worked back from the store. */
const TAG_LENGTH = 3;
const SOCKETS_RETRY_MS = 10_000;

function rateLimited(reason: string, words: string, waitMs: number): RoomError {
  const retryAfter = Math.max(1, Math.ceil(waitMs / 1000));
  const wait = retryAfter < 120 ? `${retryAfter} s` : `${Math.ceil(retryAfter / 60)} minutes`;
  return new RoomError("RATE_LIMITED", `${words} Try again in ${wait}.`, { reason, retryAfter });
}

/** Whoever is at one address. With no limiters, nothing is counted or refused. */
export class Client {
  readonly network: string;
  /** Stands for the address wherever turns are taken between clients. */
  readonly tag: string;
  private readonly limiters: Limiters | null;

  constructor(network: string, limiters: Limiters | null) {
    this.network = network;
    this.tag = createHash("sha256").update(network).digest("base64url").slice(0, TAG_LENGTH);
    this.limiters = limiters;
  }

  get isLimited(): boolean {
    return this.limiters !== null;
  }

  /** Rejects past the allowance, and else gives how much of it is used. `who` need not be an address. */
  async spend(what: Allowance, points = 1, who = this.network): Promise<number> {
    if (!this.limiters) return 0;
    try {
      return (await this.limiters[what].consume(who, points)).consumedPoints;
    } catch (error) {
      throw error instanceof RateLimiterRes
        ? rateLimited(...REFUSALS[what], error.msBeforeNext)
        : error;
    }
  }

  /** Counts what has been used already, and whose size was not known beforehand. */
  charge(what: Allowance, points: number): void {
    if (points >= 1) void this.limiters?.[what].penalty(this.network, Math.floor(points));
  }

  /** Rejects if nothing is left of an allowance, or of so many `times` it. */
  async check(what: Allowance, times = 1): Promise<void> {
    const used = await this.limiters?.[what].get(this.network);
    if (used && used.consumedPoints >= times * ALLOWANCES[what].points && used.msBeforeNext > 0)
      throw rateLimited(...REFUSALS[what], used.msBeforeNext);
  }

  chargeStorage(bytes: number): void {
    this.charge("storage", bytes);
    this.charge("dailyStorage", bytes);
  }

  /** `roomBytes` is the size of the room that would grow. An ordinary game is the last thing to be stopped. */
  async checkStorage(roomBytes = Infinity): Promise<void> {
    if (roomBytes <= LIMITS.ordinaryRoomBytes)
      return this.check("dailyStorage", LIMITS.ordinaryRoomOverdraft);
    await this.check("dailyStorage");
    await this.check("storage");
  }
}

/** Counts what each client uses of this node. */
export class Clients {
  sockets = 0;
  private readonly socketsByNetwork = new Map<string, number>();
  private readonly limiters: Limiters | null;

  constructor(isLimited: boolean) {
    const limiters = Object.entries(ALLOWANCES).map(([name, allowance]) => [
      name,
      new RateLimiterMemory({ ...allowance, keyPrefix: "" }),
    ]);
    this.limiters = isLimited ? Object.fromEntries(limiters) : null;
  }

  at(address: string | undefined): Client {
    return new Client(networkOf(address), this.limiters);
  }

  /** Gives the function to call when the socket closes. Throws when there is no room for it. */
  admit({ network, isLimited }: Client): () => void {
    const open = (): number => this.socketsByNetwork.get(network) ?? 0;
    if (this.sockets >= LIMITS.sockets || (isLimited && open() >= LIMITS.socketsPerAddress))
      throw rateLimited("limit.sockets", "Too many connections are open.", SOCKETS_RETRY_MS);
    const count = (change: number): void => {
      this.sockets += change;
      this.socketsByNetwork.set(network, open() + change);
      if (open() === 0) this.socketsByNetwork.delete(network);
    };
    count(1);
    return () => count(-1);
  }
}
