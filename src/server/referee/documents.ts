import { createHash } from "node:crypto";

/** JSON that many rooms have in common: a rulebook, or a setup without its seed. */
export interface Document {
  readonly hash: string;
  readonly body: string;
}

export function documentOf(value: unknown): Document {
  const body = JSON.stringify(value);
  return { hash: createHash("sha256").update(body).digest("hex"), body };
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
