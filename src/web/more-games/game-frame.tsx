import { CalendarDays, HeartPulse, Lightbulb, RotateCcw, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import {
  clampDifficulty,
  ENDLESS_DIFFICULTY,
  type GameSetup,
  type Outcome,
  sameJson,
} from "../../kit/index.js";
import { today } from "../../messages/small-games.js";
import { BackupNote } from "../backup/backup-note.js";
import type { Cue } from "../sound/tunes.js";
import { useSound } from "../sound/use-sound.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { freshSetup, type ScreenProps, type Table } from "./use-small-game.js";

interface FrameProps extends ScreenProps {
  readonly table: Table;
  readonly daily?: (date: string) => GameSetup;
  readonly children: ReactNode;
}

const LEVELS = { easy: 0, medium: 30, hard: 60, expert: 90 };
const CUES: Record<Outcome["kind"], Cue> = {
  playing: "move",
  won: "victory",
  lost: "defeat",
  drawn: "draw",
};

function NewGame({
  table: { game, match, start, resumeOrStart },
  say,
  daily,
}: Omit<FrameProps, "children">): ReactNode {
  const levels = Object.entries(game.endless ? { ...LEVELS, endless: ENDLESS_DIFFICULTY } : LEVELS);
  const current = clampDifficulty(match.setup.difficulty);
  const level = levels.findLast(([, difficulty]) => difficulty <= current)?.[1];
  const isDaily = sameJson(match.setup, daily?.(today()));
  return (
    <div className="row small-game-new">
      <select
        className="input"
        aria-label={say("level")}
        value={level}
        onChange={(event) => start(freshSetup(Number(event.target.value)))}
      >
        {levels.map(([name, difficulty]) => (
          <option key={name} value={difficulty}>
            {say(`level.${name}`)}
          </option>
        ))}
      </select>
      <button
        type="button"
        className={
          match.outcome.kind === "playing" || match.canContinue ? "button" : "button primary"
        }
        onClick={() => start(freshSetup(level))}
      >
        <RotateCcw size={16} aria-hidden />
        {say("new-game")}
      </button>
      {daily && (
        <button
          type="button"
          className="button"
          aria-pressed={isDaily}
          onClick={() => resumeOrStart(daily(today()))}
        >
          <CalendarDays size={16} aria-hidden />
          {say("daily")}
        </button>
      )}
    </div>
  );
}

/** They stay focusable when spent, so that using the last one does not drop the keyboard's place. */
function Help({ table: { game, host, match }, say }: Omit<FrameProps, "children">): ReactNode {
  return (
    <div className="row small-game-help">
      {game.undo && (
        <button type="button" className="button" aria-disabled={!match.canUndo} onClick={host.undo}>
          <Undo2 size={16} className="mirrors" aria-hidden />
          {say("game.undo")}
        </button>
      )}
      {game.hints && (
        <button type="button" className="button" aria-disabled={!match.canHint} onClick={host.hint}>
          <Lightbulb size={16} aria-hidden />
          {match.hintsLeft === null
            ? say("game.hint")
            : say("hints-left", { count: match.hintsLeft })}
        </button>
      )}
      {match.canContinue && (
        <button type="button" className="button primary" onClick={host.continueRun}>
          <HeartPulse size={16} aria-hidden />
          {say("game.continue")}
        </button>
      )}
    </div>
  );
}

/** Everything round a game's own picture. It knows the contract and no game. */
export function GameFrame({ children, ...props }: FrameProps): ReactNode {
  const { table, say } = props;
  const { game, match } = table;
  const { status, counters } = game.hud(match.state);
  const name = say(game.identity.nameId);
  usePageTitle(name);
  useSound(match.state, [CUES[match.outcome.kind]]);
  return (
    <div className="small-game">
      <h1>{name}</h1>
      <dl className="small-game-counters">
        {counters.map(({ key, value, max }) => (
          <div key={key} className="panel">
            <dt>{say(key)}</dt>
            <dd>
              {value} {max !== undefined && <small>{say("out-of", { max })}</small>}
            </dd>
          </div>
        ))}
      </dl>
      <div className="small-game-stage">{children}</div>
      <p className="small-game-status" role="status" data-outcome={match.outcome.kind}>
        {say(status.key, status.values)}
      </p>
      <Help {...props} />
      <NewGame {...props} />
      <p className="muted">{say(`${game.identity.id}.how-to-play`)}</p>
      <div lang="en" dir="ltr">
        <BackupNote />
      </div>
    </div>
  );
}
