import { byId } from "../../chess/catalog/shipped.js";
import {
  type ByColor,
  ENGINE_VERSION,
  type Problem,
  type Setup,
  variants,
} from "../../chess/index.js";
import { isList, isRecord } from "../../kit/json.js";
import { shippedEntryId } from "../../protocol/gallery.js";
import type { Pace } from "../../protocol/pace.js";
import type { CreateOptions } from "../../protocol/requests.js";
import { RoomError } from "../../protocol/room-error.js";
import type { Client } from "../limits/clients.js";
import { LIMITS } from "../limits/limits.js";
import { withPlainText } from "../limits/plain-json.js";
import { RoomLog } from "../log/room-log.js";
import { appendOf, sizeOf } from "../log/store-entry.js";
import { loadOf } from "../referee/referee.js";
import { newRoom, seatOf } from "../room/apply.js";
import type { Room, Seat, Terms } from "../room/room.js";
import { newCode, newSeed } from "../room/secrets.js";
import type { Services } from "./live-room.js";

export interface Plan {
  readonly setup: Setup;
  readonly options: Pace & { readonly listed: boolean };
  readonly seats: ByColor<Seat | null>;
  /** Its rules have to be checked, which is work for a worker. */
  readonly isUnchecked: boolean;
  readonly design?: Terms["design"];
}

function startOf(layout: CreateOptions["layout"]): Setup {
  if (!layout) return {};
  if (layout.kind === "premade") {
    return { layout: layout.id, positionNumber: layout.positionNumber ?? undefined };
  }
  const named = { id: "custom", name: layout.name ?? "Custom position" };
  if (layout.kind === "fen") return { fen: layout.fen, layout: { ...named, pieces: [] } };
  const { pieces, board, turn } = layout;
  return { layout: { ...named, pieces, board: board ?? undefined, turn: turn ?? undefined } };
}

function setupOf({ variant, layout, rulesetIds, rules, draft }: CreateOptions): Setup {
  return {
    ...startOf(layout),
    variant: variant ?? undefined,
    rules: [...(rulesetIds ?? []), ...(rules ?? [])],
    // The engine refuses fields that it does not know, where the protocol ignores them.
    draft: isRecord(draft)
      ? ({
          deck: draft.deck,
          every: draft.every,
          hand: draft.hand,
          hold: draft.hold,
        } as Setup["draft"])
      : (draft ?? undefined),
  };
}

/** A shipped variant with nothing added counts for its entry in the gallery, however it was picked. */
function entryOf({ variant, layout, rules, draft }: Setup): Terms["design"] {
  const isPlain = typeof variant === "string" && !layout && !rules?.length && !draft;
  const shipped = isPlain && byId(variants, variant);
  return shipped
    ? { id: shippedEntryId("variant", shipped.id), version: 1, listed: true }
    : undefined;
}

export async function gameAskedFor(
  services: Services,
  request: CreateOptions,
  client: Client,
): Promise<Pick<Plan, "setup" | "design">> {
  if (request.design) {
    const { setup, ...design } = await services.gameOfDesign(request.design, client);
    return { setup: withPlainText(setup) as Setup, design };
  }
  const setup = setupOf(request);
  return { setup, design: entryOf(setup) };
}

export function hasRulesByValue({ variant, rules = [], draft }: Setup): boolean {
  const deck = isRecord(draft) && isList(draft.deck) ? draft.deck : [];
  return [variant ?? "", ...rules, ...deck].some((source) => typeof source !== "string");
}

function refusalOf(all: readonly Problem[]): RoomError {
  const problems = all.slice(0, LIMITS.problemsShown);
  const [{ code: reason, path }] = problems;
  const isLayout = /^(layout|fen)\./.test(reason) || /^(layout|fen|positionNumber)/.test(path);
  const message = problems.map((problem) => problem.message).join(" ");
  return new RoomError(isLayout ? "LAYOUT_INVALID" : "RULE_INVALID", message, { reason, problems });
}

/** Checks a setup, gives it a seed and a code, and stores the room's first entry. */
export async function createRoom(
  services: Services,
  { setup, options, seats, isUnchecked, design }: Plan,
  client: Client,
): Promise<RoomLog> {
  const { referee, documents, store, uptime } = services;
  await client.checkStorage();
  const seed = newSeed();
  const load = loadOf(isUnchecked, setup.rules?.length ?? 0);
  const opening = await referee.run(load, client, "open", { ...setup, seed });
  if ("problems" in opening) throw refusalOf(opening.problems);
  const { position, book, layout, pieceTypes, addedRules, known } = opening;
  const terms = {
    settings: { ...opening.settings, ...options },
    openingEvents: opening.events,
    setupHash: opening.setup.hash,
    owner: client.tag,
    ...{ layout, pieceTypes, addedRules, known, seed, design },
  };
  const game = { bookHash: book.hash, state: position.state, facts: position.facts };
  const startedAt = seats.white && seats.black && new Date().toISOString();
  const [bookRows, setupRows] = [book, opening.setup].map((each) => documents.rowsOf(each));
  const documentBytes = Buffer.byteLength(bookRows[0].body + setupRows[0].body);
  for (;;) {
    const entry = { type: "created", at: uptime.now() } as const;
    const made = { engineVersion: ENGINE_VERSION, code: newCode(), at: entry.at, startedAt };
    const room = newRoom({ ...made, terms, seats, game });
    const append = appendOf(entry, JSON.stringify(entry), room, [...bookRows, ...setupRows]);
    if (!(await store.append(append))) continue;
    client.chargeStorage(sizeOf(append) + documentBytes);
    return new RoomLog(services, room, book, position);
  }
}

/** The same game with a new seed and so a new deal, where each player's token holds the other colour. */
export async function createRematch(
  services: Services,
  { terms, seats }: Room,
  client: Client,
): Promise<string> {
  await client.spend("rooms");
  const setup: Setup = JSON.parse((await services.documents.load(terms.setupHash)).body);
  const { clock, daysPerMove, choiceTimeout, choicesFollowPace, listed } = terms.settings;
  const options = { clock, daysPerMove, choiceTimeout, choicesFollowPace, listed };
  const moved = (seat: Seat | null): Seat | null =>
    seat && { ...seatOf(seat, null, services.uptime.now()), muted: seat.muted };
  const swapped = { white: moved(seats.black), black: moved(seats.white) };
  // A stored setup has every rule by value, and a deck is many.
  const { ownRules, draft, secrets } = terms.settings;
  const isUnchecked = ownRules.length > 0 || draft !== null || secrets !== undefined;
  const plan = { setup, options, seats: swapped, isUnchecked, design: terms.design };
  return (await createRoom(services, plan, client)).room.code;
}
