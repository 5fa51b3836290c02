import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, ErrorBar, Tooltip, XAxis, YAxis } from "recharts";
import type { PlaytestReport } from "../../bot/playtest/report.js";
import { reportText, shareText } from "../../messages/playtest.js";
import { geometryOf } from "../board/geometry.js";
import { cssVariables } from "../ui/css-variables.js";
import { t } from "./messages.js";

const TICK = { fill: "var(--muted)", fontSize: 12 };
const TOOLTIP = { background: "var(--surface)", border: "1px solid var(--line)", borderRadius: 8 };
const MARGIN = { top: 6, right: 18, bottom: 0, left: 0 };
const RESULTS = ["white", "drawn", "black"] as const;

interface ChartProps {
  readonly report: PlaytestReport;
}

export function ResultsChart({ report: { results } }: ChartProps): ReactNode {
  const data = RESULTS.map((result) => {
    const { share, low, high } = results[result];
    const name = reportText(`result.${result}`);
    return { name, percent: share * 100, reach: [(share - low) * 100, (high - share) * 100] };
  });
  return (
    <>
      <dl className="playtest-shares">
        {RESULTS.map((result) => (
          <div key={result}>
            <dt>{reportText(`result.${result}`)}</dt>
            <dd>{shareText(results[result])}</dd>
          </div>
        ))}
      </dl>
      <div aria-hidden="true">
        <BarChart
          responsive
          width="100%"
          height={120}
          layout="vertical"
          data={data}
          margin={MARGIN}
          accessibilityLayer={false}
        >
          <CartesianGrid horizontal={false} stroke="var(--line)" />
          <XAxis type="number" domain={[0, 100]} allowDataOverflow unit="%" tick={TICK} />
          <YAxis type="category" dataKey="name" width={76} interval={0} tick={TICK} />
          <Bar dataKey="percent" minPointSize={1} fill="var(--bar)" isAnimationActive={false}>
            <ErrorBar dataKey="reach" direction="x" stroke="var(--ink)" />
          </Bar>
        </BarChart>
      </div>
    </>
  );
}

export function LengthsChart({ report: { lengths } }: ChartProps): ReactNode {
  const data = lengths.histogram.map(({ from, to, games }) => ({
    range: from === to ? `${from}` : `${from}–${to}`,
    games,
  }));
  return (
    <BarChart
      responsive
      width="100%"
      height={150}
      data={data}
      margin={MARGIN}
      title={reportText("lengths")}
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis dataKey="range" name={t("chart.plies")} tick={TICK} />
      <YAxis allowDecimals={false} width={34} tick={TICK} />
      <Tooltip
        contentStyle={TOOLTIP}
        itemStyle={{ color: "var(--ink)" }}
        cursor={{ fill: "var(--sunken)" }}
      />
      <Bar dataKey="games" name={t("chart.games")} fill="var(--bar)" isAnimationActive={false} />
    </BarChart>
  );
}

interface HeatMapProps extends ChartProps {
  readonly of: "captures" | "destroyed";
}

export function HeatMap({ report, of }: HeatMapProps): ReactNode {
  const counts = report[of];
  const { rows, holes } = geometryOf(report.board);
  const most = Math.max(1, ...Object.values(counts));
  return (
    <table className="heat-map" aria-label={reportText(of)}>
      <tbody>
        {rows.map((row) => (
          <tr key={row[0]}>
            <th scope="row">{row[0].slice(1)}</th>
            {row.map((square) => (
              <td
                key={square}
                data-hole={holes.has(square) || undefined}
                title={t("heat.cell", { square, count: counts[square] ?? 0 })}
                style={cssVariables({ "--heat": (counts[square] ?? 0) / most })}
              >
                {counts[square]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <td data-hole />
          {rows[0].map((square) => (
            <th key={square} scope="col">
              {square[0]}
            </th>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
