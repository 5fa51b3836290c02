import { type PointerEvent, type ReactNode, useRef } from "react";
import { pig } from "../../games/pig/index.js";
import { GameFrame } from "./game-frame.js";
import { type ScreenProps, useSmallGame } from "./use-small-game.js";

/** For each face, its pips' places on a three-by-three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SWIPE_PIXELS = 30;

function Die({
  face,
  label,
}: {
  readonly face: number | null;
  readonly label?: string;
}): ReactNode {
  return (
    <svg className="die" viewBox="0 0 100 100" role="img" aria-label={label} data-face={face}>
      <rect x="2" y="2" width="96" height="96" rx="18" />
      {PIPS[face ?? 0].map((place) => (
        <circle
          key={place}
          cx={26 + 24 * (place % 3)}
          cy={26 + 24 * Math.floor(place / 3)}
          r="8.5"
        />
      ))}
      {face === null && (
        <text x="50" y="68" textAnchor="middle">
          ?
        </text>
      )}
    </svg>
  );
}

export function PigPreview(): ReactNode {
  return <Die face={pig.testing.examples.middle.die} />;
}

export function PigScreen({ say }: ScreenProps): ReactNode {
  const table = useSmallGame(pig, say);
  const swipeStart = useRef<number | null>(null);
  if (!table) return null;
  const { state, history } = table.match;
  const rolls = history.filter(({ move }) => move.type === "roll").length;

  const startSwipe = (event: PointerEvent): void => {
    swipeStart.current = event.clientY;
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const endSwipe = (event: PointerEvent): void => {
    const travel = event.clientY - (swipeStart.current ?? event.clientY);
    swipeStart.current = null;
    if (Math.abs(travel) < SWIPE_PIXELS) return;
    table.send({ kind: "swipe", direction: travel < 0 ? "up" : "down" });
  };

  return (
    <GameFrame table={table} say={say}>
      <div className="pig">
        <div className="pig-felt" onPointerDown={startSwipe} onPointerUp={endSwipe}>
          {/* A new element for each roll, so that the same face twice still tumbles. */}
          <Die
            key={rolls}
            face={state.die}
            label={
              state.die === null ? say("pig.die-unrolled") : say("pig.die", { face: state.die })
            }
          />
          <small>{say("swipe")}</small>
        </div>
        {pig.regions(state).map((region) => (
          <button
            key={region}
            type="button"
            className={region === "roll" ? "button large primary" : "button large"}
            aria-disabled={pig.intentToMove(state, { kind: "tap", region }) === null}
            onClick={() => table.send({ kind: "tap", region })}
          >
            {say(`pig.${region}`)}
          </button>
        ))}
      </div>
    </GameFrame>
  );
}
