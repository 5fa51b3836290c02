import { useEffect, useMemo, useState } from "react";
import { type ChessView, type Move, readRecord, replayRecord } from "../../chess/index.js";
import type { RoomClient, RoomState, Step } from "../../protocol/index.js";
import { engineSource } from "../game/engine-source.js";
import type { GameSource, HistoryStep } from "../game/source.js";
import { earlierView } from "./earlier-view.js";
import { foresee } from "./foresee.js";
import { t } from "./messages.js";
import { moveMeant, moveOfText } from "./move-text.js";
import { tryTo } from "./use-room.js";
import { asBoardEnding, isRoomEnding } from "./words.js";

/** By a step's events, which keep their identity when a sealed answer is filled in. */
const entries = new WeakMap<Step["events"], HistoryStep>();

/** A step that arrives while the page is open keeps its view. The others' are worked out backwards. */
function historyOf({ openingEvents, history, pieceTypes, view }: RoomState): HistoryStep[] {
  const steps: Partial<Step>[] = [{ events: openingEvents }, ...history];
  const made: HistoryStep[] = [];
  function viewAt(index: number): Pick<HistoryStep, "view" | "boardOnly"> {
    if (index === history.length) return { view };
    const [next, after] = [history[index], made[index + 1].view];
    return after && !next.eventsOmitted ? { view: earlierView(after, next), boardOnly: true } : {};
  }
  for (let index = history.length; index >= 0; index--) {
    const { player, move, notation = null, events = [] } = steps[index];
    made[index] = entries.get(events) ?? {
      move: player && move !== undefined ? moveOfText(move, player, "", pieceTypes) : null,
      notation,
      events,
      ...viewAt(index),
    };
    entries.set(events, made[index]);
  }
  return made;
}

async function fetchReplay(code: string): Promise<GameSource | null> {
  const response = await fetch(`/api/rooms/${code}/record`);
  const reading = readRecord(await response.text());
  if (!reading.ok || reading.problems.length > 0) return null;
  const { setup, opening, history, state } = replayRecord(reading.record);
  const origin = history[0]?.before ?? state;
  const played = { setup, opening, history, origin, fromStart: true, details: reading.record };
  return engineSource(played, { localSeats: [], play: () => undefined });
}

/** Once the seed is out, the whole game is played again here, and every position can be shown. */
function useReplay({ code, phase }: RoomState): GameSource | null {
  const [replay, setReplay] = useState<GameSource | null>(null);
  useEffect(() => {
    // Without it the game is still shown, from what the server has told.
    if (phase === "over") fetchReplay(code).then(setReplay, () => setReplay(null));
  }, [code, phase]);
  return replay;
}

function shownView({ view, outcome }: RoomState, sent: Move | null): ChessView {
  if (isRoomEnding(outcome)) return { ...view, choice: null, outcome: asBoardEnding(outcome) };
  return sent ? foresee(view, sent) : view;
}

export function useRoomSource(client: RoomClient, room: RoomState): GameSource {
  const [pending, setPending] = useState<{ move: Move; seq: number } | null>(null);
  const replay = useReplay(room);
  const { view, color, pieceTypes, seq } = room;
  const choiceId = view.choice?.choiceId ?? "";
  // The opponent's sealed answer may arrive while one's own is on its way.
  const isOnItsWay =
    pending?.move.type === "choose"
      ? pending.move.choiceId === choiceId && room.moves.length > 0
      : pending?.seq === seq;
  const sent = pending && isOnItsWay ? pending.move : null;
  // Only `seq` changes the board, and a new view for any other reason would drop the piece in hand.
  const shown = useMemo(() => shownView(room, sent), [seq, sent]);

  const texts = color && !sent ? room.moves : [];
  const listed = new Map(
    texts.map((text) => [moveOfText(text, color ?? "white", choiceId, pieceTypes), text]),
  );
  function play(move: Move): void {
    const text = listed.get(move);
    if (text === undefined) return;
    const mine = { move, seq };
    setPending(mine);
    void tryTo(client.move(text)).then(() => setPending((now) => (now === mine ? null : now)));
  }

  const common = {
    view: shown,
    localSeats: color ? [color] : [],
    moves: [...listed.keys()],
    play,
    ...(room.outcome.kind === "aborted" && { result: t("aborted") }),
  };
  if (replay) return { ...replay, ...common, findMove: undefined };
  return {
    ...common,
    history: historyOf(room),
    rules: room.rules,
    pieceTypes,
    askReach: (square) =>
      client.reachOf(square).then(
        (reach) => reach.map(({ to }) => to),
        () => undefined,
      ),
    askWhyNot: (from, to) => client.whyNot(from, to).catch(() => null),
    ...(room.phase === "playing" && {
      findMove: (text) => moveMeant(text, listed, view, pieceTypes),
    }),
  };
}
