import { otherColor } from "../../chess/index.js";
import { colorName } from "../../messages/index.js";
import { fetchSummaries, type RoomState, type RoomSummary } from "../../protocol/index.js";
import { type KeptSeat, keepSeat, keptSeat, keptSeats } from "../library/seats.js";
import { t } from "./messages.js";
import { resultFor, roomTitle } from "./words.js";

/** For this long after a game's end, a rematch may still turn up. */
const REMATCH_MS = 15 * 86_400_000;

type Standing = Pick<RoomSummary, "phase" | "outcome" | "color" | "opponent"> & {
  readonly isMyTurn: boolean;
};

/** What a list of games can say of a seat without asking the server. */
function seatFacts({
  phase,
  outcome,
  color,
  opponent,
  isMyTurn,
}: Standing): Omit<KeptSeat, "version" | "code" | "token" | "title" | "savedAt"> {
  return {
    isOver: phase === "over",
    isMyTurn,
    opponent: opponent ? opponent.name || colorName(otherColor(color)) : undefined,
    result: outcome.kind === "playing" ? undefined : resultFor(outcome, color),
  };
}

/** Writes only what is news, so that a seat's date is that of the last change in its game. */
function update(seat: Parameters<typeof keepSeat>[0]): void {
  const kept = keptSeat(seat.code);
  const isKnown =
    kept && Object.entries(seat).every(([key, value]) => Reflect.get(kept, key) === value);
  if (!isKnown) keepSeat(kept?.isOver && seat.isOver ? { ...seat, savedAt: kept.savedAt } : seat);
}

function isMyTurn({ phase, waitingFor, color }: RoomSummary): boolean {
  return phase === "playing" && waitingFor.includes(color);
}

/** Keeps the seat of a room that is open in this page, and the seat in its rematch. */
export function keepSeatIn(room: RoomState): void {
  const { code, token, color, players, rematch } = room;
  if (!token || !color) return;
  const title = roomTitle(room);
  const opponent = players[otherColor(color)];
  const facts = seatFacts({ ...room, color, opponent, isMyTurn: room.moves.length > 0 });
  update({ code, token, title, ...facts, fen: room.phase === "playing" ? room.fen : undefined });
  if (rematch && !keptSeat(rematch))
    keepSeat({ code: rematch, token, title, isOver: false, opponent: facts.opponent });
}

function mayChange({ isOver, result, savedAt }: KeptSeat): boolean {
  return !isOver || result === undefined || Date.now() - savedAt < REMATCH_MS;
}

/** Asks the server how this browser's games stand, and keeps the answers with the seats. */
export async function refreshSeats(): Promise<readonly RoomSummary[]> {
  const asked = keptSeats().filter(mayChange);
  const { rooms, gone } = await fetchSummaries(location.origin, asked);
  for (const room of rooms) {
    // The player may have deleted a seat meanwhile, and a rematch's is new.
    const seat = keptSeat(room.code) ?? keptSeat(room.rematchOf ?? "");
    const facts = seatFacts({ ...room, isMyTurn: isMyTurn(room) });
    const fen = room.phase === "playing" ? keptSeat(room.code)?.fen : undefined;
    if (seat) update({ code: room.code, token: seat.token, title: seat.title, ...facts, fen });
  }
  // The token stays, because the host may yet bring the room back from a backup.
  for (const seat of gone.flatMap((code) => keptSeat(code) ?? []))
    if (!seat.result)
      keepSeat({
        ...seat,
        isOver: true,
        isMyTurn: false,
        result: t("mine.gone"),
        savedAt: Date.now(),
      });
  return rooms;
}

export interface OwnRoom {
  readonly seat: KeptSeat;
  /** Absent while the server has not answered, and for games that ended long ago. */
  readonly summary?: RoomSummary;
}

export function isRematchOffered({ summary }: OwnRoom): boolean {
  return summary?.offers.rematch !== undefined && summary.offers.rematch !== summary.color;
}

/** Your turn first, with the least time left on top. Then the other unfinished games, and the latest results. */
export function byUrgency(rooms: readonly OwnRoom[]): OwnRoom[] {
  const rank = (room: OwnRoom): number => {
    if (room.seat.isMyTurn) return 0;
    return isRematchOffered(room) ? 1 : room.seat.isOver ? 3 : 2;
  };
  const timeLeft = ({ seat, summary }: OwnRoom): number =>
    (seat.isMyTurn ? summary?.timeLeft : null) ?? Number.MAX_SAFE_INTEGER;
  return rooms.toSorted(
    (one, other) =>
      rank(one) - rank(other) ||
      timeLeft(one) - timeLeft(other) ||
      other.seat.savedAt - one.seat.savedAt,
  );
}
