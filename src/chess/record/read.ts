import { isList, isRecord } from "../../kit/json.js";
import { isWhole } from "../../kit/parse.js";
import { textOf } from "../files/decode-text.js";
import { readJson } from "../files/read-json.js";
import { parseSetup } from "../setup/setup-schema.js";
import type { Problem } from "../types/basics.js";
import { SetupError } from "../types/setup.js";
import { parseLine, TooDeep, textsIn } from "./annotations.js";
import { detailsIn } from "./details.js";
import { type GameRecord, RECORD_FORMAT, RECORD_VERSION, recordOf } from "./record.js";
import { isEarlierEngine, replayRecord, stopsAt } from "./replay.js";
import { salvage } from "./salvage.js";
import { treeOf, withTree } from "./tree.js";

const MAX_RECORD_BYTES = 32 * 1024 * 1024;

export type RecordReading =
  /** `record` ends before the move that `problems` names, if it names one that is not in a variation. */
  | { readonly ok: true; readonly record: GameRecord; readonly problems: readonly Problem[] }
  | { readonly ok: false; readonly problems: readonly Problem[] };

function refuse(code: string, path: string, message: string): RecordReading {
  return { ok: false, problems: [{ code: `record.${code}`, path, message }] };
}

function refuseSetup(problems: readonly Problem[]): RecordReading {
  const inSetup = (path: string): string => (path ? `setup.${path}` : "setup");
  return { ok: false, problems: problems.map((one) => ({ ...one, path: inSetup(one.path) })) };
}

function tagsOf(json: unknown): Pick<GameRecord, "tags"> {
  if (!isRecord(json)) return {};
  const isText = (entry: [string, unknown]): entry is [string, string] =>
    typeof entry[1] === "string";
  return { tags: Object.fromEntries(Object.entries(json).filter(isText)) };
}

function clocksOf(json: unknown): GameRecord["clocks"] {
  return isList(json) ? json.map((ms) => (isWhole(ms, 0) ? ms : null)) : [];
}

function readFields(json: unknown, isCutShort: boolean): RecordReading {
  if (!isRecord(json) || json.format !== RECORD_FORMAT) {
    const isRule = isRecord(json) && "primitives" in json;
    const what = isRule ? "a rule, not a game record" : "not a Houserules game record";
    return refuse("not-a-record", "format", `This file is ${what}.`);
  }
  const { version, engineVersion, moves } = json;
  if (!isWhole(version, 1))
    return refuse("bad-version", "version", "The record's version is missing or damaged.");
  if (version > RECORD_VERSION) {
    return refuse(
      "too-new",
      "version",
      "This record was made by a newer Houserules. Update to open it.",
    );
  }
  if (!isList(moves)) return refuse("no-moves", "moves", "The record has no list of moves.");
  const parsed = parseSetup(json.setup);
  if (!parsed.ok) return refuseSetup(parsed.problems);
  try {
    const written = {
      moves: parseLine(moves),
      comments: textsIn(json.comments),
      clocks: clocksOf(json.clocks),
    };
    const madeBy = typeof engineVersion === "string" ? engineVersion : "";
    const replay = replayRecord({ ...json, engineVersion: madeBy, setup: parsed.setup, moves });
    const cut = isCutShort
      ? [stopsAt(moves.length, "cut-short", "is where the file is cut off or garbled")]
      : [];
    const problems = replay.problems.length > 0 ? replay.problems : cut;
    // How the game ended says nothing of a part of it.
    const { ending: _, endedAt: __, ...begun } = json;
    const played = recordOf(replay, detailsIn(problems.length > 0 ? begun : json));
    const { tree, problems: lost } = treeOf(replay.history, written);
    return {
      ok: true,
      record: {
        ...withTree(played, tree),
        ...(isEarlierEngine(madeBy) && { engineVersion: madeBy }),
        ...tagsOf(json.tags),
      },
      problems: [...problems, ...lost],
    };
  } catch (error) {
    if (error instanceof SetupError) return refuseSetup(error.problems);
    if (error instanceof TooDeep) return refuse("too-deep", "moves", error.message);
    throw error;
  }
}

/** Reads a record file. A damaged one opens as far as it can. */
export function readRecord(input: string | Uint8Array): RecordReading {
  const whole = readJson(input, MAX_RECORD_BYTES);
  if (whole.ok) return readFields(whole.value, false);
  if (input.length > MAX_RECORD_BYTES) return whole;
  const start = salvage(textOf(input));
  const part = start === null ? whole : readJson(start, MAX_RECORD_BYTES);
  const reading = part.ok ? readFields(part.value, true) : whole;
  return reading.ok ? reading : whole;
}
