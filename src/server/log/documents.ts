import { createHash } from "node:crypto";
import { findRule } from "../../chess/index.js";
import { type Document, parsed } from "../referee/documents.js";
import type { Store, StoredDocument } from "../store/store.js";

// A deck is most of a rulebook and of a setup, so each shipped rule is stored once, by itself. Where
// a document had it there is its hash between line breaks, which JSON.stringify never writes.

const RULE_START = /\{"version":\d+,"id":"([\w-]+)"/g;
const HASH_LENGTH = 22;

const shippedRules = new Map<string, StoredDocument>();

function shippedRule(id: string): StoredDocument | undefined {
  const rule = findRule(id);
  if (rule && !shippedRules.has(rule.id)) {
    const body = JSON.stringify(rule);
    const hash = createHash("sha256").update(body).digest("base64url").slice(0, HASH_LENGTH);
    shippedRules.set(rule.id, { hash, body, lasting: true });
  }
  return rule && shippedRules.get(rule.id);
}

function split({ hash, body }: Document): StoredDocument[] {
  const rules: StoredDocument[] = [];
  let [rest, at] = ["", 0];
  for (const { index, 1: id } of body.matchAll(RULE_START)) {
    const rule = shippedRule(id);
    if (!rule || index < at || !body.startsWith(rule.body, index)) continue;
    rest += `${body.slice(at, index)}\n${rule.hash}\n`;
    at = index + rule.body.length;
    rules.push(rule);
  }
  return [{ hash, body: rest + body.slice(at) }, ...rules];
}

/** Reads and writes documents, and keeps one copy of each in memory for as long as a room holds it. */
export class Documents {
  private readonly store: Store;
  private readonly held = new Map<string, WeakRef<Document>>();
  private readonly rows = new WeakMap<Document, StoredDocument[]>();
  private readonly rules = new WeakMap<Document, string>();
  private readonly cleaner = new FinalizationRegistry<string>((hash) => {
    if (!this.find(hash)) this.held.delete(hash);
  });

  constructor(store: Store) {
    this.store = store;
  }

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

  async load(hash: string): Promise<Document> {
    const known = this.find(hash);
    if (known) return known;
    const parts = (await this.store.document(hash)).split("\n");
    const found = await this.store.documents(parts.filter((_, at) => at % 2 === 1));
    const bodies = new Map(found.map((rule) => [rule.hash, rule.body]));
    const whole = parts.map((part, at) => (at % 2 === 1 ? bodies.get(part) : part));
    if (whole.includes(undefined)) throw new Error(`A rule of the document ${hash} is missing.`);
    return this.share({ hash, body: whole.join("") });
  }

  /** What to store: the document itself comes first. */
  rowsOf(document: Document): readonly StoredDocument[] {
    const shared = this.share(document);
    const rows = this.rows.get(shared) ?? split(shared);
    this.rows.set(shared, rows);
    return rows;
  }

  /** A rulebook's rules, or those at some places, as the JSON that a welcome holds. */
  rulesOf(book: Document, places?: readonly number[]): string {
    if (places) {
      const { rules } = parsed(book) as { rules: unknown[] };
      return JSON.stringify(places.map((place) => rules[place]));
    }
    const json = this.rules.get(book) ?? JSON.stringify(JSON.parse(book.body).rules);
    this.rules.set(book, json);
    return json;
  }
}
