import type { ByColor, Problem, Setup } from "../../chess/index.js";
import { isList, isRecord } from "../../kit/json.js";
import type { RoomSettings } from "../../protocol/messages.js";
import type { CreateOptions } from "../../protocol/requests.js";
import { RoomError } from "../../protocol/room-error.js";
import { newRoom, seatOf } from "./apply.js";
import { HeldGame } from "./held-game.js";
import type { Services } from "./live-room.js";
import type { Room, Seat } from "./room.js";
import { laneFor, RoomLog, storeEntry } from "./room-log.js";
import { newCode, newSeed } from "./secrets.js";

const DEFAULT_CHOICE_SECONDS = 60;
const PROBLEMS_SHOWN = 20;

type Pace = Pick<RoomSettings, "clock" | "choiceTimeout" | "listed">;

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

export function setupOf({ variant, layout, rulesetIds, rules, draft }: CreateOptions): Setup {
  return {
    ...startOf(layout),
    variant: variant ?? undefined,
    rules: [...(rulesetIds ?? []), ...(rules ?? [])],
    // The engine refuses fields that it does not know, where the protocol ignores them.
    draft: isRecord(draft)
      ? ({ deck: draft.deck, every: draft.every, hand: draft.hand } as Setup["draft"])
      : (draft ?? undefined),
  };
}

export function paceOf({ clock, choiceTimeout, listed }: CreateOptions): Pace {
  return {
    clock: clock ? { initial: clock.initial, increment: clock.increment ?? 0 } : null,
    choiceTimeout:
      choiceTimeout?.mode === "no-timeout"
        ? { mode: "no-timeout" }
        : {
            mode: "timeout-with-default",
            seconds: choiceTimeout?.seconds ?? DEFAULT_CHOICE_SECONDS,
          },
    listed: listed ?? false,
  };
}

function hasRulesByValue({ variant, rules = [], draft }: Setup): boolean {
  const deck = isRecord(draft) && isList(draft.deck) ? draft.deck : [];
  return [variant ?? "", ...rules, ...deck].some((source) => typeof source !== "string");
}

function refusalOf(all: readonly Problem[]): RoomError {
  const problems = all.slice(0, PROBLEMS_SHOWN);
  const [{ code: reason, path }] = problems;
  const isLayout = /^(layout|fen)\./.test(reason) || /^(layout|fen|positionNumber)/.test(path);
  const message = problems.map((problem) => problem.message).join(" ");
  return new RoomError(isLayout ? "LAYOUT_INVALID" : "RULE_INVALID", message, { reason, problems });
}

/** Checks a setup, gives it a seed and a code, and stores the room's first entry. */
export async function found(
  services: Services,
  setup: Setup,
  pace: Pace,
  seats: ByColor<Seat | null>,
): Promise<RoomLog> {
  const seed = newSeed();
  const lane = laneFor(hasRulesByValue(setup), setup.rules?.length ?? 0);
  const opening = await services.referee.run({ lane }, "open", { ...setup, seed });
  if ("problems" in opening) throw refusalOf(opening.problems);
  const { game, book, layout, pieceTypes, addedRules } = opening;
  const terms = {
    settings: { ...opening.settings, ...pace },
    openingEvents: opening.events,
    bookHash: book.hash,
    setupHash: opening.setup.hash,
    ...{ layout, pieceTypes, addedRules, seed },
  };
  const documents = [book, opening.setup];
  for (;;) {
    const at = services.uptime.now();
    const room = newRoom({ code: newCode(), at, terms, seats, game: new HeldGame(game) });
    if (await storeEntry(services.store, { type: "created", at }, room, documents)) {
      return new RoomLog(services, room, book);
    }
  }
}

/** The same game with a new seed, where each player's token holds the other colour. */
export async function foundRematch(services: Services, { terms, seats }: Room): Promise<string> {
  const setup: Setup = JSON.parse(await services.store.document(terms.setupHash));
  const { clock, choiceTimeout, listed } = terms.settings;
  const moved = (seat: Seat | null): Seat | null =>
    seat && seatOf(seat, null, services.uptime.now());
  const swapped = { white: moved(seats.black), black: moved(seats.white) };
  return (await found(services, setup, { clock, choiceTimeout, listed }, swapped)).room.code;
}
