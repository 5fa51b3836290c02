import { createHash } from "node:crypto";
import { isShipped } from "../../chess/catalog/shipped.js";
import { boundedCache } from "../../kit/cache.js";

/** JSON that many rooms have in common: a rulebook, a setup without its seed, or a shipped rule. */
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

const parsedBodies = boundedCache<object>(16);

/** The result is shared, and must not be changed. */
export function parsed({ hash, body }: Document): object {
  return parsedBodies(hash, () => JSON.parse(body));
}
