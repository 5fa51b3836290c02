import { parseArgs } from "node:util";
import { crashRun } from "./crash-run.js";
import { startHouserules, startPostgres, startRedis, stopAll } from "./processes.js";

const { values } = parseArgs({
  options: {
    crashes: { type: "string", default: "20" },
    cluster: { type: "boolean", default: false },
    entry: { type: "string", default: "dist/cli/main.js" },
  },
});

try {
  const shared = values.cluster
    ? { postgres: await startPostgres(), redis: await startRedis() }
    : {};
  const nodes = [await startHouserules([values.entry], shared)];
  if (values.cluster) nodes.push(await startHouserules([values.entry], shared));
  const all = [...nodes, ...Object.values(shared)];
  const victims = Array.from({ length: Number(values.crashes) }, (_, at) => all[at % all.length]);
  const { moves } = await crashRun({ nodes, victims, games: 12 });
  console.log(
    `${victims.length} crashes, ${moves} moves acknowledged, none lost; every game went on.`,
  );
} finally {
  await stopAll();
}
