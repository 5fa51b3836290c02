import { RotateCcw } from "lucide-react";
import { memo, type ReactNode, useDeferredValue, useEffect, useMemo, useState } from "react";
import { COLORS, type Rule, type Setup } from "../../../chess/index.js";
import { gameFrom, gameWith, POSITIONS, rulesWith } from "../../../designs/rule-games.js";
import { anyHomeOf, variantsFor } from "../../designs/homes.js";
import { described } from "../../designs/own-rules.js";
import { engineSource } from "../../game/engine-source.js";
import { GameScreen } from "../../game/game-screen.js";
import { IconButton } from "../../ui/icon-button.js";
import type { BlockId } from "../model/edits.js";
import { mirroredSetup } from "../model/mirror.js";
import { type Trial, trialOf, withMove } from "../model/trial.js";
import { t } from "../words/messages.js";
import { ColourCheck } from "./colour-check.js";
import type { PanelProps } from "./panel.js";

const NAMED = ["middlegame", "start", "endgame"] as const;
const VARIANT = "variant:";
const NO_TRACE: readonly BlockId[] = [];

interface Start {
  readonly position: string;
  readonly fen: string;
  /** Each restart rolls the dice anew. */
  readonly seed: number;
}

function setupFor(rule: Rule, { position, fen, seed }: Start): Setup {
  const named = NAMED.find((name) => name === position);
  const variant = variantsFor(rule).find(({ id }) => VARIANT + id === position);
  if (named) return { ...gameFrom(rule, POSITIONS[named]), seed };
  return variant ? { ...gameWith(rule, variant), seed } : { rules: rulesWith(rule), fen, seed };
}

interface TableProps extends Pick<PanelProps, "onTrace"> {
  readonly rule: Rule;
  readonly start: Start;
  /** The blocks have changed since this rule, so its trace would light the wrong ones. */
  readonly stale: boolean;
}

interface Played {
  readonly rule: Rule;
  readonly start: Start;
  readonly trial: Trial;
  /** The board shows the position with the colours swapped. */
  readonly isSwapped: boolean;
}

/** An edit replays the moves so far under the new rule, so its effect shows at once. */
const Table = memo(({ rule, start, stale, onTrace }: TableProps): ReactNode => {
  const [kept, setPlayed] = useState<Played | null>(null);
  const played = kept?.start === start ? kept : null;
  const isSwapped = played?.isSwapped ?? false;
  const trial = useMemo(() => {
    if (played?.rule === rule) return played.trial;
    const usual = trialOf(
      setupFor(described(rule), start),
      rule.id,
      isSwapped ? undefined : played?.trial,
    );
    if (!isSwapped || "problems" in usual) return usual;
    return trialOf(mirroredSetup(usual.setup), rule.id, played?.trial);
  }, [rule, start, played, isSwapped]);
  const trace =
    "problems" in trial || stale ? NO_TRACE : (trial.history.at(-1)?.trace ?? trial.firstTrace);
  useEffect(() => onTrace(trace), [trace, onTrace]);
  if ("problems" in trial) {
    return (
      <p className="problems" role="alert">
        <strong>{t("sandbox.refused")}</strong>{" "}
        {trial.problems.map(({ message }) => message).join(" ")}
      </p>
    );
  }
  const keep = (next: Trial): void => setPlayed({ rule, start, trial: next, isSwapped });
  const game = engineSource(trial, {
    localSeats: COLORS,
    play: (move) => keep(withMove(trial, move)),
    undo: {
      possible: trial.history.length > 0,
      run: () => keep({ ...trial, history: trial.history.slice(0, -1) }),
    },
  });
  return (
    <>
      {rule.primitives.length > 0 && (
        <ColourCheck
          {...{ trial, rule }}
          onSwap={(twin) => setPlayed({ rule, start, trial: twin, isSwapped: !isSwapped })}
        />
      )}
      <GameScreen key={`${start.seed} ${isSwapped}`} game={game} title={t("sandbox")} />
    </>
  );
});

export function SandboxPanel({ editor, onTrace }: PanelProps): ReactNode {
  const { valid } = editor.outline;
  const [working, setWorking] = useState(valid);
  if (valid && valid !== working) setWorking(valid);
  // Typing comes first; the board catches up.
  const rule = useDeferredValue(working);
  const [start, setStart] = useState<Start>(() => {
    const home = valid && anyHomeOf(valid);
    return { position: home ? VARIANT + home.id : NAMED[0], fen: POSITIONS.start, seed: 1 };
  });
  const restart = (change: Partial<Start>): void =>
    setStart({ ...start, ...change, seed: start.seed + 1 });

  return (
    <div className="sandbox">
      <div className="sandbox-bar">
        <select
          className="input"
          aria-label={t("sandbox.position")}
          value={start.position}
          onChange={(event) => restart({ position: event.currentTarget.value })}
        >
          {NAMED.map((name) => (
            <option key={name} value={name}>
              {t(`sandbox.${name}`)}
            </option>
          ))}
          <option value="own">{t("sandbox.own")}</option>
          <optgroup label={t("sandbox.variants")}>
            {variantsFor(rule).map(({ id, name }) => (
              <option key={id} value={VARIANT + id}>
                {name}
              </option>
            ))}
          </optgroup>
        </select>
        {start.position === "own" ? (
          <input
            className="input"
            aria-label={t("sandbox.fen")}
            spellCheck={false}
            value={start.fen}
            onChange={(event) => restart({ fen: event.currentTarget.value })}
          />
        ) : (
          <span className="hint">{t("sandbox.help")}</span>
        )}
        <IconButton icon={RotateCcw} label={t("sandbox.restart")} onClick={() => restart({})} />
      </div>
      {!valid && <p className="caution">{t(rule ? "sandbox.stale" : "sandbox.waiting")}</p>}
      {rule && <Table {...{ rule, start, onTrace }} stale={!valid} />}
    </div>
  );
}
