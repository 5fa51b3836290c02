import { hashJson } from "../../kit/hash-json.js";
import {
  ITEM_KEY,
  type ItemPage,
  MAX_ITEMS_SENT,
  type SyncedItem,
} from "../../protocol/gallery.js";
import { MAX_SEATS_ASKED } from "../../protocol/messages.js";
import { RoomError } from "../../protocol/room-error.js";
import { keptSeats } from "../library/seats.js";
import { call } from "../player/api.js";
import { type Base, type Ledger, storageRefusal, withLedger } from "./ledger.js";
import { t } from "./messages.js";
import { SHELVES } from "./shelves.js";

// A three-way merge of each item: this device's text, the server's, and the one that they last
// agreed on. The server stores a change only from a device that has seen the one before.

const BATCH_LENGTH = 500_000;
const ATTEMPTS = 3;
const NEW: Base = { revision: 0, hash: null };

let hashes = new Map<string, string>();

function hashOf(text: string | null | undefined): string | null {
  if (typeof text !== "string") return null;
  const hash = hashes.get(text) ?? hashJson(text).slice(0, 16);
  hashes.set(text, hash);
  return hash;
}

function ownItems(): Map<string, string> {
  const items = Object.entries(SHELVES).flatMap(([kind, shelf]) => {
    const texts = shelf.read();
    if (!texts) throw storageRefusal();
    return texts.map(([key, text]) => [`${kind}:${key}`, text] as const);
  });
  // Only the hashes of what is still here are worth remembering.
  hashes = new Map(items.map(([, text]) => [text, String(hashOf(text))]));
  return new Map(items.filter(([key]) => ITEM_KEY.test(key)));
}

/** Those of one kind, by their keys on its shelf. A newer release's kinds are left alone. */
function ofKind(items: readonly SyncedItem[], kind: string): [key: string, item: SyncedItem][] {
  return items
    .filter(({ key }) => key.startsWith(`${kind}:`))
    .map((item) => [item.key.slice(kind.length + 1), item]);
}

function takeIn(ledger: Ledger, items: readonly SyncedItem[]): void {
  const { bases } = ledger;
  const news = items.filter(({ key, revision }) => revision > (bases[key] ?? NEW).revision);
  if (news.length === 0) return;
  for (const [kind, shelf] of Object.entries(SHELVES))
    shelf.prepare?.(new Map(ofKind(news, kind).map(([key, { text }]) => [key, text])));
  const own = ownItems();
  const settled: string[] = [];
  for (const [kind, shelf] of Object.entries(SHELVES)) {
    for (const [name, { key, revision, text }] of ofKind(news, kind)) {
      const [base, mine, theirs] = [bases[key] ?? NEW, hashOf(own.get(key)), hashOf(text)];
      bases[key] = { revision, hash: theirs };
      if (theirs === mine || theirs === base.sent) continue;
      const isUntouched = mine === base.hash && !base.apart;
      // An edit outlasts a deletion, on whichever device.
      if (text === null && !isUntouched) continue;
      const kept =
        text === null || mine === null || isUntouched ? "theirs" : shelf.merge(name, text);
      if (kept === "theirs") shelf.write(name, text);
      if (kept === "each") bases[key] = { revision, hash: mine, apart: true };
      else if (kept === "theirs") settled.push(key);
    }
  }
  // A shelf may keep a text in another form than it came in. This also finds a write that failed.
  const now = ownItems();
  for (const key of settled) bases[key] = { ...NEW, ...bases[key], hash: hashOf(now.get(key)) };
}

async function pull(owner: string): Promise<void> {
  const from = withLedger(owner, ({ since }) => since);
  const items: SyncedItem[] = [];
  for (let more = true; more; ) {
    const page = await call<ItemPage>("GET", `/me/items?since=${items.at(-1)?.revision ?? from}`);
    if (page.latest < from) {
      // The host has gone back to a backup, so all is compared afresh and nothing is taken for deleted.
      withLedger(owner, (ledger) => Object.assign(ledger, { since: 0, bases: {}, claimed: [] }));
      return pull(owner);
    }
    items.push(...page.items);
    more = page.more;
  }
  withLedger(owner, (ledger) => {
    takeIn(ledger, [...new Map(items.map((item) => [item.key, item])).values()]);
    ledger.since = Math.max(ledger.since, items.at(-1)?.revision ?? 0);
  });
}

function changesIn({ bases }: Ledger): SyncedItem[] {
  const own = ownItems();
  return [...new Set([...own.keys(), ...Object.keys(bases)])].flatMap((key) => {
    const [{ revision, hash, apart }, text = null] = [bases[key] ?? NEW, own.get(key)];
    return apart || hashOf(text) === hash ? [] : { key, revision, text };
  });
}

function nextBatch(ledger: Ledger): SyncedItem[] {
  const batch: SyncedItem[] = [];
  let length = 0;
  for (const change of changesIn(ledger).slice(0, MAX_ITEMS_SENT)) {
    const { key, text } = change;
    length += text?.length ?? 0;
    if (length > BATCH_LENGTH && batch.length > 0) break;
    ledger.bases[key] = { ...NEW, ...ledger.bases[key], sent: hashOf(text) };
    batch.push(change);
  }
  return batch;
}

/** Gives the changes that the server turned down, which another device has been before. */
async function push(owner: string): Promise<SyncedItem[]> {
  for (;;) {
    const changes = withLedger(owner, nextBatch);
    if (changes.length === 0) return [];
    const { stored } = await call<{ stored: SyncedItem[] }>("PUT", "/me/items", { changes });
    const revisions = new Map(stored.map(({ key, revision }) => [key, revision]));
    withLedger(owner, ({ bases }) => {
      for (const { key, text } of changes) {
        const revision = revisions.get(key) ?? 0;
        if (revision > (bases[key] ?? NEW).revision) bases[key] = { revision, hash: hashOf(text) };
      }
    });
    const refused = changes.filter(({ key }) => !revisions.has(key));
    if (refused.length > 0) return refused;
  }
}

/** Brings this browser and the server into step. `owner` is the player's id. */
export async function exchange(owner: string): Promise<void> {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    await pull(owner);
    const refused = await push(owner);
    if (refused.length === 0) return;
    if (attempt === 1) continue;
    // A pull did not explain it, so the server has an older version than the one agreed on.
    withLedger(owner, (ledger) => {
      ledger.since = 0;
      for (const { key } of refused) delete ledger.bases[key];
    });
  }
  throw new RoomError("ILLEGAL_ACTION", t("contested"));
}

export function hasChanges(owner: string): boolean {
  return withLedger(owner, changesIn).length > 0;
}

/** Proves this browser's seats in finished games, for the player's page. */
export async function claimGames(owner: string): Promise<void> {
  const claimed = new Set(withLedger(owner, (ledger) => ledger.claimed));
  const over = keptSeats().filter(({ code, isOver }) => isOver && !claimed.has(code));
  while (over.length > 0) {
    const seats = over.splice(0, MAX_SEATS_ASKED).map(({ code, token }) => ({ code, token }));
    await call("POST", "/me/games", { seats });
    withLedger(owner, (ledger) => ledger.claimed.push(...seats.map(({ code }) => code)));
  }
}
