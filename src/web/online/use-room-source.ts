import { useMemo, useState } from "react";
import type { ChessView, Move } from "../../chess/index.js";
import { sameJson } from "../../kit/same-json.js";
import type { RoomClient, RoomState, Step } from "../../protocol/index.js";
import type { GameSource, HistoryStep } from "../game/source.js";
import { earlierView } from "./earlier-view.js";
import { t } from "./messages.js";
import { moveMeant, moveOfText } from "./move-text.js";
import { optimisticView } from "./optimistic-view.js";
import { tryTo } from "./requests.js";
import { useReplay } from "./use-replay.js";
import { asBoardEnding, isRoomEnding, noteOn } from "./words.js";

/** By a step's events, which keep their identity when a sealed answer is filled in. */
const entries = new WeakMap<Step["events"], HistoryStep>();

/** A step that arrives while the page is open keeps its view. The others' are worked out backwards. */
function historyOf({ openingEvents, history, pieceTypes, view }: RoomState): HistoryStep[] {
  const steps: Partial<Step>[] = [{ events: openingEvents }, ...history];
  const made: HistoryStep[] = [];
  function viewAt(index: number): Pick<HistoryStep, "view" | "boardOnly"> {
    if (index === history.length) return { view };
    const [next, after] = [history[index], made[index + 1].view];
    return after && !next.eventsOmitted
      ? { view: earlierView(after, next, pieceTypes), boardOnly: true }
      : {};
  }
  for (let index = history.length; index >= 0; index--) {
    const { player, move, notation = null, events = [] } = steps[index];
    made[index] = entries.get(events) ?? {
      move: player && move !== undefined ? moveOfText(move, player, "", pieceTypes) : null,
      player,
      notation,
      events,
      note: noteOn(steps[index], view.board.look),
      ...viewAt(index),
    };
    entries.set(events, made[index]);
  }
  return made;
}

function shownView({ view, outcome }: RoomState, sent: Move | null): ChessView {
  if (isRoomEnding(outcome))
    return { ...view, choice: null, outcome: asBoardEnding(outcome, view.board.look) };
  return sent ? optimisticView(view, sent) : view;
}

export interface RoomSource extends GameSource {
  /** A move is on the board that the server has not confirmed. */
  readonly isSending: boolean;
}

export function useRoomSource(client: RoomClient, room: RoomState): RoomSource {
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
    texts.map((text) => [moveOfText(text, color ?? "white", choiceId, pieceTypes, view), text]),
  );
  function play(move: Move): void {
    // The list is made anew at each render, and a move may have waited in a prompt since an earlier one.
    const [, text] = [...listed].find(([other]) => sameJson(other, move)) ?? [];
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
    isSending: sent !== null,
    takesPremoves: color !== undefined,
    ...(room.outcome.kind === "aborted" && { result: t("aborted") }),
  };
  if (replay) return { ...replay, ...common, findMove: undefined };
  return {
    ...common,
    history: historyOf(room),
    ...(room.settings.secrets && room.phase !== "over" && { perspective: color ?? "spectator" }),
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
