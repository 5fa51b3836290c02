import { useState } from "react";
import { type ChessStep, type Color, stepKnownTo } from "../../chess/index.js";
import { sameJson } from "../../kit/same-json.js";
import type { ChessMatch } from "../game/chess-host.js";
import type { HandOverProps } from "../game/hand-over.js";

export interface SharedScreen {
  /** Whose knowledge is shown. Null while the screen is passed. */
  readonly viewer: Color | null;
  readonly handOver?: HandOverProps;
}

/** Whether a player needs time to look at what their own move has shown them alone. */
function toldInSecret(step: ChessStep | undefined, player: Color): boolean {
  if (step?.move.player !== player) return false;
  const [own, common] = [player, null].map((viewer) => stepKnownTo(step, viewer)?.events ?? []);
  // Their own answer is no news to them.
  const [news, commonNews] = [own, common].map((events) =>
    events.filter(({ type }) => !type.startsWith("choice-")),
  );
  return !sameJson(news, commonNews);
}

/** Who has the screen in a game with secrets between two people. It begins with nobody, also after a reload. */
export function useSharedScreen({ moves, history }: ChessMatch, isShared: boolean): SharedScreen {
  const [seated, setSeated] = useState<Color | null>(null);
  const next = moves.at(0)?.player;
  if (!isShared || !next) return { viewer: null };
  if (seated && moves.some(({ player }) => player === seated)) return { viewer: seated };
  if (seated && toldInSecret(history.at(-1), seated)) {
    const onReady = (): void => setSeated(null);
    return { viewer: seated, handOver: { player: next, stage: "leaving", onReady } };
  }
  if (seated) setSeated(null);
  const onReady = (): void => setSeated(next);
  return { viewer: null, handOver: { player: next, stage: "covered", onReady } };
}
