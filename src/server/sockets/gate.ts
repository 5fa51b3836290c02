import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { RoomError } from "../../protocol/room-error.js";
import { LIMITS } from "../limits.js";

const COUNTED = {
  messages: LIMITS.messagesPerSocket,
  rooms: LIMITS.roomsPerAddress,
  lookups: LIMITS.lookupsPerAddress,
} as const;

const TOO_MANY = {
  messages: "Too many messages on this connection.",
  rooms: "Too many new rooms from this address.",
  lookups: "Too many requests for rooms from this address.",
} as const;

/** Counts what each client uses, and refuses what is past the limits. */
export class Gate {
  sockets = 0;
  private readonly isOn: boolean;
  private readonly socketsByAddress = new Map<string, number>();
  private readonly limiters = {
    messages: new RateLimiterMemory(COUNTED.messages),
    rooms: new RateLimiterMemory(COUNTED.rooms),
    lookups: new RateLimiterMemory(COUNTED.lookups),
  };

  constructor(isOn: boolean) {
    this.isOn = isOn;
  }

  /** Gives the function to call when the socket closes; null when there is no room for it. */
  admit(address: string): (() => void) | null {
    const count = (change: number): void => {
      const open = (this.socketsByAddress.get(address) ?? 0) + change;
      this.sockets += change;
      if (open === 0) this.socketsByAddress.delete(address);
      else this.socketsByAddress.set(address, open);
    };
    const isCrowded = (this.socketsByAddress.get(address) ?? 0) >= LIMITS.socketsPerAddress;
    if (this.sockets >= LIMITS.sockets || (this.isOn && isCrowded)) return null;
    count(1);
    return () => count(-1);
  }

  /** Counts an answer whose size was not known beforehand against the requests still to come. */
  async chargeLookup(address: string, bytes: number): Promise<void> {
    const points = Math.floor(bytes / LIMITS.bytesPerPoint);
    if (this.isOn && points > 0) await this.limiters.lookups.penalty(address, points);
  }

  async spend(what: keyof typeof COUNTED, who: string, bytes = 0): Promise<void> {
    if (!this.isOn) return;
    try {
      await this.limiters[what].consume(who, 1 + Math.floor(bytes / LIMITS.bytesPerPoint));
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      const wait = `Try again in ${Math.ceil(error.msBeforeNext / 1000)} s.`;
      throw new RoomError("RATE_LIMITED", `${TOO_MANY[what]} ${wait}`, { reason: `limit.${what}` });
    }
  }
}
