import { type Intent, PAN_MODES, SWIPE_DIRECTIONS } from "../contract.js";
import { canonicalJson, isList, isRecord } from "../json.js";
import { parseRng } from "../parse.js";
import { sameJson } from "../same-json.js";
import { checkEvents, checkShape, checkStanding } from "./check-rules.js";
import { type Probe, show, throughJson } from "./probe.js";

const STEPS = [-1, 0, 1];
/** Pairs of regions grow quickly, so only this many starting regions are tried in a state. */
const MAX_STARTS = 3;

function intentsToTry(regions: readonly string[], selectable: readonly string[]): Intent[] {
  const targets = [...regions, "no-such-region"];
  const starts = (selectable.length > 0 ? selectable : regions).slice(0, MAX_STARTS);
  return [
    ...targets.map((region): Intent => ({ kind: "tap", region })),
    ...SWIPE_DIRECTIONS.map((direction): Intent => ({ kind: "swipe", direction })),
    ...STEPS.flatMap((dx) => STEPS.map((dy): Intent => ({ kind: "aim", dx, dy }))),
    ...starts.flatMap((from) =>
      targets.flatMap((to): Intent[] => [
        { kind: "drag", from, to },
        { kind: "tap", region: to, selected: from },
      ]),
    ),
  ];
}

export function checkIntents(probe: Probe, state: unknown, listed: ReadonlySet<string>): void {
  const { expect, game } = probe;
  expect(PAN_MODES.includes(game.panMode), "intents", `panMode is ${PAN_MODES.join(" or ")}.`);
  const regions = game.regions(state);
  const selectable = game.selectRegions(state);
  expect(
    selectable.every((region) => regions.includes(region)),
    "intents",
    "selectRegions names a region that regions does not: list it in both.",
  );
  for (const intent of intentsToTry(regions, selectable)) {
    const move = game.intentToMove(state, intent);
    if (move === null) continue;
    const gives = `${show(intent)} gives ${show(move)}`;
    expect(
      listed.has(canonicalJson(move)),
      "intents",
      `${gives}, which is not listed: return null.`,
    );
    expect(
      intent.kind === "tap" || intent.kind === game.panMode,
      "intents",
      `${gives}, but the pan mode "${game.panMode}" never sends it: return null.`,
    );
    expect(
      intent.kind !== "tap" || intent.selected !== undefined || !selectable.includes(intent.region),
      "intents",
      `${gives}, but a tap there only selects: return null.`,
    );
  }
}

export function checkHint(probe: Probe, state: unknown, listed: ReadonlySet<string>): void {
  const hint = probe.game.hints?.suggest(state) ?? null;
  const fix = `The hint ${show(hint)} is not a listed move: suggest one that is, or null.`;
  probe.expect(hint === null || listed.has(canonicalJson(hint)), "hints", fix);
}

function generatorsIn(value: unknown): unknown[] {
  if (parseRng(value)) return [value];
  return isList(value) || isRecord(value) ? Object.values(value).flatMap(generatorsIn) : [];
}

export function checkContinue(probe: Probe, lost: unknown): void {
  const { expect, game } = probe;
  const given = throughJson(lost);
  const resumed = game.continueRun?.resume(given);
  const fix = "Continuing changed its input: build a new state instead.";
  expect(sameJson(given, lost), "input-untouched", fix);
  if (!resumed || !checkShape(probe, resumed.state, "state")) return;
  expect(
    sameJson(resumed, game.continueRun?.resume(throughJson(lost))),
    "determinism",
    "Continuing gave two results from equal states: read nothing but the state.",
  );
  checkEvents(probe, resumed.events);
  checkStanding(probe, resumed.state);
  expect(
    game.outcome(resumed.state).kind === "playing",
    "continue",
    "A continued game is still over: return a state that goes on, or null.",
  );
  expect(
    sameJson(generatorsIn(lost), generatorsIn(resumed.state)),
    "continue",
    "Continuing changes the generator, which re-rolls the next draw: leave it as it is.",
  );
}
