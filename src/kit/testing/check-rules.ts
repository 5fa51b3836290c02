import type { Applied, GameEvent, Message, Outcome } from "../contract.js";
import { canonicalJson, isRecord } from "../json.js";
import { isWhole } from "../parse.js";
import { sameJson } from "../same-json.js";
import { jsonShapeProblems } from "./json-shape.js";
import { type Probe, show, throughJson } from "./probe.js";

const FAR_OFF = 9999;
const KEBAB_CASE = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
const MESSAGE_KEY = /^[\w-]+(\.[\w-]+)+$/;
const IRREGULAR_PAST = new Set(
  `beaten begun bent bet bitten blown bought broken built burnt burst bust cast caught chosen cut
  dealt done drawn driven dug eaten fallen fell flown found frozen given gone grown held hidden hit
  hurt kept laid left lit lost made met paid put quit ran read risen run seen sent set shaken shot
  shown shut slain slid sold spent split spread spun stolen stood struck stuck sunk swept swung
  taken thrown torn undone withdrawn woken won worn written`.split(/\s+/),
);

/** Returns whether the value is plain JSON; nothing else can be checked on one that is not. */
export function checkShape(probe: Probe, value: unknown, name: string): boolean {
  const [problem] = jsonShapeProblems(value, name);
  probe.expect(problem === undefined, "json-shape", `${problem}: use plain JSON values only.`);
  return problem === undefined;
}

export function checkKey(probe: Probe, key: string, values?: Message["values"]): void {
  const isKey = MESSAGE_KEY.test(key);
  probe.expect(isKey, "message-keys", `${show(key)} is not a key: return one like "game.topic".`);
  if (isKey) probe.sawKey(key, values);
}

function checkOutcome(probe: Probe, outcome: Outcome): void {
  const { expect, game } = probe;
  const kinds = ["playing", "won", "lost", "drawn"];
  expect(kinds.includes(outcome.kind), "outcome", `An outcome's kind is ${kinds.join(" or ")}.`);
  if (outcome.kind === "playing") return;
  if (outcome.kind === "won") {
    const fix = `The score is ${outcome.score}: make it whole and not negative.`;
    expect(isWhole(outcome.score), "outcome", fix);
    expect(
      outcome.winner === undefined || outcome.score === 1,
      "outcome",
      `The winner scores ${outcome.score}: in a game for two, make it 1.`,
    );
    if (outcome.reasonKey === undefined) return;
  }
  const key = String(outcome.reasonKey);
  const prefix = `${game.identity.id}.lose.`;
  const fix = `The reason for a loss is ${show(key)}: name it "${prefix}<reason>".`;
  expect(outcome.kind !== "lost" || key.startsWith(prefix), "outcome", fix);
  checkKey(probe, key);
}

/** The promises of `listMoves`, `outcome` and `hud` in one state. */
export function checkStanding(probe: Probe, state: unknown): void {
  const { expect, game } = probe;
  const moves = game.listMoves(state);
  const outcome = game.outcome(state);
  checkShape(probe, moves, "moves");
  checkShape(probe, outcome, "outcome");
  checkOutcome(probe, outcome);
  expect(
    moves.length > 0 === (outcome.kind === "playing"),
    "listed-moves",
    `${moves.length} moves are listed while the outcome is "${outcome.kind}": list none exactly when the game is over.`,
  );
  expect(
    new Set(moves.map(canonicalJson)).size === moves.length,
    "listed-moves",
    "A move is listed twice: list each once.",
  );
  expect(
    sameJson(moves, game.listMoves(throughJson(state))),
    "determinism",
    "Equal states list different moves: read nothing but the state.",
  );
  game.textPicture?.(state);
  if (!probe.has("hud")) return;
  const { status, counters } = game.hud(state);
  checkKey(probe, status.key, status.values ?? {});
  for (const { key } of counters) checkKey(probe, key, {});
}

export function checkEvents(probe: Probe, events: readonly GameEvent[]): void {
  checkShape(probe, events, "events");
  for (const { type } of events) {
    const isPast = (word: string): boolean => word.endsWith("ed") || IRREGULAR_PAST.has(word);
    probe.expect(
      KEBAB_CASE.test(type) && String(type).split("-").some(isPast),
      "event-names",
      `Name the event ${show(type)} in kebab-case and the past tense, like "die-rolled".`,
    );
  }
}

/** Applies a move, and again to a copy, as a resumed or undone game would. */
export function checkMove(
  probe: Probe,
  state: unknown,
  move: unknown,
): Applied<unknown, GameEvent> {
  const { expect, game } = probe;
  const [stateCopy, moveCopy] = [throughJson(state), throughJson(move)];
  const applied = game.applyMove(state, move);
  expect(
    sameJson([state, move], [stateCopy, moveCopy]),
    "input-untouched",
    `applyMove changed its input on ${show(moveCopy)}: build a new state instead.`,
  );
  checkEvents(probe, applied.events);
  if (!checkShape(probe, applied.state, "state")) return applied;
  expect(
    sameJson(applied, game.applyMove(stateCopy, moveCopy)),
    "determinism",
    `${show(move)} gave two results from equal states: keep the generator, and all else, in the state.`,
  );
  return applied;
}

/** Moves that look like this one, with one number or text changed to what no game would list. */
export function nearMisses(move: unknown): unknown[] {
  if (typeof move === "number") return [FAR_OFF];
  if (typeof move === "string") return ["no-such-thing"];
  if (!isRecord(move)) return [];
  return Object.keys(move).flatMap((field) =>
    nearMisses(move[field]).map((wrong) => ({ ...move, [field]: wrong })),
  );
}

export function checkUnlisted(probe: Probe, state: unknown, move: unknown): void {
  let isRefused = false;
  try {
    probe.game.applyMove(throughJson(state), move);
  } catch (error) {
    isRefused = error instanceof RangeError;
  }
  const fix = `${show(move)} is not listed: make applyMove throw a RangeError for it.`;
  probe.expect(isRefused, "illegal-move", fix);
}
