import { type KeyboardEvent, type ReactNode, useState } from "react";
import { dailySetup, lightsOut } from "../../games/lights-out/index.js";
import { cssVariables } from "../ui/css-variables.js";
import { GameFrame } from "./game-frame.js";
import { type ScreenProps, useSmallGame } from "./use-small-game.js";

/** The arrow keys go the way they point, so sideways they swap when the grid is mirrored. */
function cellAfterKey(
  event: KeyboardEvent<HTMLElement>,
  cell: number,
  size: number,
): number | null {
  const right = getComputedStyle(event.currentTarget).direction === "rtl" ? -1 : 1;
  const steps: Record<string, readonly [number, number] | undefined> = {
    ArrowRight: [right, 0],
    ArrowLeft: [-right, 0],
    ArrowDown: [0, 1],
    ArrowUp: [0, -1],
  };
  const step = steps[event.key];
  if (!step) return null;
  const within = (index: number): number => Math.min(size - 1, Math.max(0, index));
  return within(Math.floor(cell / size) + step[1]) * size + within((cell % size) + step[0]);
}

export function LightsOutPreview(): ReactNode {
  const { size, lights } = lightsOut.testing.examples.start;
  return (
    <div className="lights" style={cssVariables({ "--size": size })}>
      {lightsOut.regions(lightsOut.testing.examples.start).map((region, cell) => (
        <span key={region} data-on={lights[cell]} />
      ))}
    </div>
  );
}

export function LightsOutScreen({ say }: ScreenProps): ReactNode {
  const table = useSmallGame(lightsOut, say);
  const [focused, setFocused] = useState(0);
  if (!table) return null;
  const { state, hint, moves } = table.match;
  const { size, lights } = state;

  const nameOf = (cell: number): string =>
    say("lights-out.cell", { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 });
  const moveFocus = (event: KeyboardEvent<HTMLElement>, cell: number): void => {
    const next = cellAfterKey(event, cell, size);
    if (next === null) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[next].focus();
  };

  return (
    <GameFrame table={table} say={say} daily={dailySetup}>
      <fieldset
        className="lights"
        aria-label={say("lights-out.name")}
        style={cssVariables({ "--size": size })}
      >
        {lightsOut.regions(state).map((region, cell) => (
          <button
            key={region}
            type="button"
            aria-label={hint?.cell === cell ? say("hinted", { cell: nameOf(cell) }) : nameOf(cell)}
            aria-pressed={lights[cell]}
            aria-disabled={moves.length === 0}
            data-on={lights[cell]}
            data-hinted={hint?.cell === cell}
            tabIndex={cell === Math.min(focused, lights.length - 1) ? 0 : -1}
            onFocus={() => setFocused(cell)}
            onKeyDown={(event) => moveFocus(event, cell)}
            onClick={() => table.send({ kind: "tap", region })}
          />
        ))}
      </fieldset>
      <p className="visually-hidden" aria-live="polite">
        {hint && say("game.hint-is", { move: nameOf(hint.cell) })}
      </p>
    </GameFrame>
  );
}
