// A worker thread does not inherit the TypeScript loader, so it registers its own.
import { register } from "tsx/esm/api";

register();
const { runTrial } = await import("./play.js");

export default function runBatch({ trials, seed }) {
  return trials.map((trial) => runTrial(trial, seed));
}
