import "./playtest.css";
import { FlaskConical, Square } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { PLAYTEST_DEFAULTS, planPlaytest } from "../../bot/playtest/plan.js";
import { type Rule, type Setup, SetupError } from "../../chess/index.js";
import { sameJson } from "../../kit/same-json.js";
import { variantsFor } from "../designs/homes.js";
import { described } from "../designs/own-rules.js";
import { withNeededPieces } from "../setup/needed-pieces.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import { type Experiment, setupOf, usualVariant } from "./experiment.js";
import { ExperimentForm } from "./experiment-form.js";
import { t } from "./messages.js";
import { usePlaytest } from "./use-playtest.js";

const ReportView = lazy(() => import("./report-view.js"));

/** What it needs of the builder's editor. */
interface PlaytestPanelProps {
  readonly editor: {
    readonly outline: {
      readonly valid: Rule | null;
      readonly blocks: ReadonlyMap<string, { readonly sentence: string }>;
    };
  };
  /** A whole game, to be tested as it is in place of a rule. */
  readonly game?: Setup;
}

/** What the report on show was made from. */
interface Tested {
  readonly rule: Rule | null;
  readonly experiment: Experiment;
  readonly blocks: PlaytestPanelProps["editor"]["outline"]["blocks"];
}

/** Why a report no longer speaks of what the form shows, if it does not. */
function staleText(tested: Tested, rule: Rule | null, experiment: Experiment): string | null {
  if (!sameJson(rule, tested.rule)) return t("stale.rule");
  return sameJson(experiment, tested.experiment) ? null : t("stale.settings");
}

export function PlaytestPanel({ editor, game }: PlaytestPanelProps): ReactNode {
  const { valid, blocks } = editor.outline;
  const { progress, isRunning, start, stop } = usePlaytest();
  const [chosen, setChosen] = useState<Partial<Experiment>>({});
  const [tested, setTested] = useState<Tested | null>(null);
  const [refusal, setRefusal] = useState<ProblemReport | null>(null);
  const experiment: Experiment = {
    variant: usualVariant(valid),
    use: valid?.card ? "draft" : "white",
    games: PLAYTEST_DEFAULTS.games,
    nodes: PLAYTEST_DEFAULTS.nodes,
    seed: undefined,
    ...chosen,
  };

  function run(): void {
    const asked = valid ? setupOf(described(valid), experiment) : game;
    if (!asked) return;
    try {
      start(withNeededPieces(asked, (setup) => planPlaytest(setup, experiment)));
      setTested({ rule: valid, experiment, blocks });
      setRefusal(null);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      setRefusal({ title: t("refused"), problems: error.problems });
    }
  }

  const idle = progress?.report?.rules.find(({ id }) => id === tested?.rule?.id)?.idleBlocks ?? [];
  const stale = tested && progress && staleText(tested, valid, experiment);
  const done = progress?.report?.games ?? 0;
  return (
    <div className="playtest stack">
      <p className="muted">{t("about")}</p>
      <ExperimentForm
        experiment={experiment}
        variants={variantsFor(valid)}
        isWholeGame={game !== undefined}
        onChange={(change) => setChosen({ ...chosen, ...change })}
      />
      <div className="playtest-run">
        <button
          type="button"
          className={isRunning ? "button" : "button primary"}
          disabled={!isRunning && !valid && !game}
          onClick={isRunning ? stop : run}
        >
          {isRunning ? <Square size={15} aria-hidden /> : <FlaskConical size={17} aria-hidden />}
          {t(isRunning ? "stop" : "run")}
        </button>
        {progress && (
          <label className="field">
            {t("progress", { done, total: progress.plan.games })}
            <progress value={done} max={progress.plan.games} />
          </label>
        )}
      </div>
      {!valid && !game && <p className="caution">{t("waiting")}</p>}
      {stale && (
        <p className="caution" role="status">
          {stale}
        </p>
      )}
      <Problems report={refusal} />
      {progress?.failure !== undefined && (
        <p className="problems" role="alert">
          {t("failed", { reason: progress.failure })}
        </p>
      )}
      {progress?.report && (
        <Suspense>
          <ReportView
            report={progress.report}
            setup={progress.plan.setup}
            idleBlocks={idle.map((path) => ({
              path,
              text: tested?.blocks.get(path)?.sentence ?? path,
            }))}
          />
        </Suspense>
      )}
    </div>
  );
}
