import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { PlaytestReport } from "../../bot/playtest/report.js";
import type { Setup } from "../../chess/index.js";
import { namesOf } from "../../messages/index.js";
import {
  effectsText,
  endingText,
  reportText,
  shareText,
  warningsOf,
} from "../../messages/playtest.js";
import { download } from "../ui/download.js";
import { HeatMap, LengthsChart, ResultsChart } from "./charts.js";
import { t } from "./messages.js";
import { Samples } from "./samples.js";

type Key = Parameters<typeof reportText>[0];

interface Row {
  readonly id: string;
  readonly name: string;
  readonly cells: readonly (string | number)[];
}

function section(title: Key, content: ReactNode): ReactNode {
  return (
    <section>
      <h3>{reportText(title)}</h3>
      {content}
    </section>
  );
}

function table(title: Key, [first, ...columns]: readonly Key[], rows: readonly Row[]): ReactNode {
  if (rows.length === 0) return null;
  return section(
    title,
    <table className="playtest-table">
      <thead>
        <tr>
          {[first, ...columns].map((column) => (
            <th key={column} scope="col">
              {reportText(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, cells }) => (
          <tr key={id}>
            <th scope="row">{name}</th>
            {columns.map((column, at) => (
              <td key={column}>{cells[at]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>,
  );
}

interface ReportProps {
  readonly report: PlaytestReport;
  readonly setup: Setup;
  /** Those of the rule being built. */
  readonly idleBlocks: readonly { readonly path: string; readonly text: string }[];
}

export default function ReportView({ report, setup, idleBlocks }: ReportProps): ReactNode {
  const { verdict, games, settings } = report;
  const { histogram: _, ...lengths } = report.lengths;
  const names = namesOf(report.rules, []);
  const endings = report.endings.map(({ ending, games: count }) => ({
    id: JSON.stringify(ending),
    name: endingText(ending, settings.maxPlies, names),
    cells: [count],
  }));
  const rules = report.rules.map(
    ({ passive, fired, gamesFired, gamesInForce: total, ...rule }) => ({
      ...rule,
      cells: [
        passive ? reportText("rules.passive") : fired,
        reportText("rules.of", { count: passive ? total : gamesFired, total }),
        effectsText({ ...rule, passive }),
        rule.gamesEnded,
      ],
    }),
  );
  const cards = report.cards.map(({ id, name, pickRate, winRate }) => ({
    id,
    name,
    cells: [pickRate.total, shareText(pickRate), shareText(winRate)],
  }));
  const heatMap = (of: "captures" | "destroyed"): ReactNode =>
    Object.keys(report[of]).length > 0 && section(of, <HeatMap report={report} of={of} />);

  return (
    <>
      <div className="playtest-verdict" data-verdict={verdict}>
        <h2>{reportText(`verdict.${verdict}`)}</h2>
        <p>{reportText("score", { score: shareText(report.whiteScore), games })}</p>
      </div>
      {warningsOf(report, names).map((warning) => (
        <p key={warning} className="caution">
          {warning}
        </p>
      ))}
      {section("results", <ResultsChart report={report} />)}
      {section(
        "lengths",
        <>
          <p className="muted">{reportText("lengths.summary", lengths)}</p>
          <LengthsChart report={report} />
        </>,
      )}
      {table("endings", ["endings.name", "endings.games"], endings)}
      {table(
        "rules",
        ["rules.name", "rules.fired", "rules.games", "rules.effects", "rules.ended"],
        rules,
      )}
      {idleBlocks.length > 0 &&
        section(
          "idle",
          <ul>
            {idleBlocks.map(({ path, text }) => (
              <li key={path}>{text}</li>
            ))}
          </ul>,
        )}
      {table("cards", ["cards.name", "cards.offered", "cards.picked", "cards.won"], cards)}
      {heatMap("captures")}
      {heatMap("destroyed")}
      {section("samples", <Samples setup={setup} samples={report.samples} />)}
      <button
        type="button"
        className="button"
        onClick={() => download("houserules-playtest.json", JSON.stringify(report, null, 2))}
      >
        <Download size={17} aria-hidden />
        {t("download")}
      </button>
    </>
  );
}
