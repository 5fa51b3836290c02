import { LIMITS } from "./limits.js";

/** A connection, for which the server holds bytes that it cannot yet send or handle. */
export interface Holder {
  /** Holders with the same owner share one limit. */
  readonly owner: string;
  held(): number;
  drop(): void;
}

interface Share {
  total: number;
  readonly holders: Map<Holder, number>;
}

/** Dropping well below the limit spares a recount at every send. */
const AFTER_DROPPING = 0.75;

function largest<T>(items: Iterable<T>, sizeOf: (item: T) => number): T {
  return [...items].reduce((most, item) => (sizeOf(item) > sizeOf(most) ? item : most));
}

/** Bounds the memory that slow or silent connections take, by dropping the worst of them. */
export class Backlogs {
  /** As last noted. Bytes drain unannounced, so they are counted again before anything is dropped. */
  private total = 0;
  private readonly shares = new Map<string, Share>();

  /** To be called whenever a holder may have more than it had. */
  note(holder: Holder): void {
    const held = holder.held();
    if (held === 0) return;
    const share = this.set(holder, held);
    if (share.total > LIMITS.backlogPerAddress) {
      this.recount(share);
      while (share.total > LIMITS.backlogPerAddress * AFTER_DROPPING) this.dropWorst(share);
    }
    if (this.total > LIMITS.backlog) {
      for (const each of this.shares.values()) this.recount(each);
      while (this.total > LIMITS.backlog * AFTER_DROPPING)
        this.dropWorst(largest(this.shares.values(), ({ total }) => total));
    }
  }

  forget(holder: Holder): void {
    this.set(holder, 0);
  }

  private set(holder: Holder, held: number): Share {
    const share = this.shares.get(holder.owner) ?? { total: 0, holders: new Map() };
    const change = held - (share.holders.get(holder) ?? 0);
    share.total += change;
    this.total += change;
    if (held > 0) share.holders.set(holder, held);
    else share.holders.delete(holder);
    if (share.total > 0) this.shares.set(holder.owner, share);
    else this.shares.delete(holder.owner);
    return share;
  }

  private recount({ holders }: Share): void {
    for (const holder of holders.keys()) this.set(holder, holder.held());
  }

  private dropWorst({ holders }: Share): void {
    const [worst] = largest(holders, ([, held]) => held);
    this.forget(worst);
    worst.drop();
  }
}
