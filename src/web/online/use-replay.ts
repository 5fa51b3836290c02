import { useEffect, useState } from "react";
import { readRecord, replayRecord } from "../../chess/index.js";
import type { RoomState } from "../../protocol/index.js";
import { engineSource } from "../game/engine-source.js";
import type { GameSource } from "../game/source.js";
import { noteOn } from "./words.js";

const RETRY_MS = 5000;

/** Throws when it is worth asking again. */
async function fetchReplay({
  code,
  history: steps,
}: Pick<RoomState, "code" | "history">): Promise<GameSource | null> {
  const response = await fetch(`/api/rooms/${code}/record`);
  if (response.status === 429 || response.status >= 500) throw new Error(response.statusText);
  const reading = readRecord(await response.text());
  if (!reading.ok || reading.problems.length > 0) return null;
  const { setup, opening, history, state } = replayRecord(reading.record);
  const origin = history[0]?.before ?? state;
  const played = { setup, opening, history, origin, fromStart: true, details: reading.record };
  const source = engineSource(played, { localSeats: [], play: () => undefined });
  return {
    ...source,
    history: source.history.map((step, at) => ({
      ...step,
      note: noteOn(steps[at - 1], source.view.board.look),
    })),
  };
}

/**
 * A finished game's record, which holds every position, the players, the dates and the ending.
 * Until it comes, the game is shown from what the room has told.
 */
export function useReplay({ code, phase, history, players }: RoomState): GameSource | null {
  const [replay, setReplay] = useState<GameSource | null>(null);
  const isWanted = phase === "over" && players.white !== null && players.black !== null && !replay;
  useEffect(() => {
    if (!isWanted) return undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let isCurrent = true;
    const ask = (): void =>
      void fetchReplay({ code, history }).then(
        (source) => isCurrent && setReplay(source),
        () => {
          if (isCurrent) retry = setTimeout(ask, RETRY_MS);
        },
      );
    ask();
    return () => {
      isCurrent = false;
      clearTimeout(retry);
    };
  }, [code, history, isWanted]);
  return replay;
}
