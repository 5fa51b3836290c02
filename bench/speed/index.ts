import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { measurePageSize, PAGE_SCRIPT_BUDGET } from "../../scripts/page-size.js";
import { loadBuild } from "../engine.js";
import { comparisonFindings } from "./comparison.js";
import { dearestFindings } from "./dearest.js";
import { gameFindings } from "./games.js";
import { markerFindings } from "./markers.js";
import { atMost, type Finding } from "./measure.js";
import { nativeFindings, perftFindings, worldFindings } from "./perft.js";

function* pageFindings(): Generator<Finding> {
  const { bytes, scripts } = measurePageSize();
  yield {
    name: "the front page's script",
    figures: `${scripts.length} files, gzip`,
    target: atMost(bytes / 1000, PAGE_SCRIPT_BUDGET / 1000, "KB"),
  };
}

const { values, positionals: asked } = parseArgs({
  options: { against: { type: "string" } },
  allowPositionals: true,
});
const other = values.against === undefined ? null : await loadBuild(values.against);

const SECTIONS: Readonly<Record<string, () => Iterable<Finding>>> = {
  perft: perftFindings,
  world: worldFindings,
  native: nativeFindings,
  games: gameFindings,
  markers: markerFindings,
  dearest: dearestFindings,
  page: pageFindings,
  ...(other && { comparison: () => comparisonFindings(other) }),
};

const unknown = asked.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown !== undefined) {
  console.error(
    `There is no benchmark called "${unknown}". Choose from: ${Object.keys(SECTIONS).join(", ")}.`,
  );
  process.exit(2);
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`,
);
for (const name of asked.length > 0 ? asked : Object.keys(SECTIONS)) {
  for (const { name: work, figures, target } of SECTIONS[name]()) {
    console.log(
      `${work}: ${figures}${target ? `\n  ${target.met ? "met   " : "MISSED"} ${target.text}` : ""}`,
    );
    if (target && !target.met) process.exitCode = 1;
  }
}
