import { createHash } from "node:crypto";
import { isShipped } from "../../chess/catalog/shipped.js";
import { boundedCache } from "../../kit/cache.js";

/** JSON that many rooms have in common: a rulebook, or a setup without its seed. */
export interface Document {
  readonly hash: string;
  readonly body: string;
}

const recent = boundedCache<Document>(16);

/** A deck is some 60 KB of JSON, so documents are looked up by a short form that only names shipped rules. */
export function documentOf(value: unknown): Document {
  const short = JSON.stringify(value, (_, part) => (isShipped(part) ? part.id : part));
  return recent(short, () => {
    const body = JSON.stringify(value);
    return { hash: createHash("sha256").update(body).digest("hex"), body };
  });
}

const parsedBodies = boundedCache<unknown>(32);

/** The result is shared, and must not be changed. */
export function parsed({ hash, body }: Document): unknown {
  return parsedBodies(hash, () => JSON.parse(body));
}

/** Keeps one copy of each document in memory, for as long as a room holds on to it. */
export class Documents {
  private readonly held = new Map<string, WeakRef<Document>>();
  private readonly cleaner = new FinalizationRegistry<string>((hash) => {
    if (!this.find(hash)) this.held.delete(hash);
  });

  find(hash: string): Document | undefined {
    return this.held.get(hash)?.deref();
  }

  share(document: Document): Document {
    const known = this.find(document.hash);
    if (known) return known;
    this.held.set(document.hash, new WeakRef(document));
    this.cleaner.register(document, document.hash);
    return document;
  }
}
