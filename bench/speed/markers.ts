import type { ChessEvent, ChessState, MarkerKind, PrimitiveNode, Rule } from "../../src/index.js";
import { type Engine, engine } from "../engine.js";
import { playOn } from "./games.js";
import { atMost, type Finding, percentile, race, rates, type Work, warmUp } from "./measure.js";
import { pick } from "./rivals.js";

type Counts = Readonly<Partial<Record<MarkerKind, number>>>;

const HUNDRED: Counts = {
  "portal-end": 24,
  "frozen-square": 3,
  mine: 8,
  pit: 2,
  "death-square": 30,
  tornado: 14,
  treasure: 16,
  blocked: 3,
};
const TEN: Counts = {
  "portal-end": 2,
  "frozen-square": 1,
  mine: 1,
  pit: 1,
  "death-square": 2,
  tornado: 1,
  treasure: 1,
  blocked: 1,
};
const OTHER_RULES = [
  "kamikaze",
  "religious-conversion",
  "ice-physics",
  "vampire-on-capture",
  "side-swipe",
  "critical-strike",
  "second-chance",
  "pacman-style",
  "all-on-red",
];
const MOVES = 1000;

/** Brings the markers of one kind back up to their number. */
function topUp(markerKind: string, wanted: number): PrimitiveNode {
  const present = { kind: "markers", filter: { markerKind } };
  const missing = { calc: { op: "subtract", args: [wanted, { count: present }] } };
  const free = {
    kind: "squares",
    filter: {
      kind: "all",
      where: { kind: "not", condition: { kind: "contains", list: { $var: "taken" }, value: "it" } },
    },
  };
  const [first, last] = ["first", "last"].map((op) => ({ calc: { op, args: [{ $var: "at" }] } }));
  const paired = markerKind === "portal-end";
  const spawn: PrimitiveNode = paired
    ? { kind: "spawn-marker-pair", params: { squareA: first, squareB: last } }
    : { kind: "spawn-marker", params: { markerKind, square: { $var: "at" } } };
  const draw = {
    kind: "random-pick",
    params: { from: free, count: paired ? 2 : missing, bind: "at", then: [spawn] },
  };
  const refill = {
    kind: "let",
    params: { value: { select: present }, bind: "taken", then: [draw] },
  };
  const rounds = paired
    ? { kind: "for-each", params: { in: Array(wanted / 2).fill(0), then: [refill] } }
    : refill;
  return {
    kind: "conditional",
    params: { condition: { kind: "compare", left: missing, op: ">", right: 0 }, then: [rounds] },
  };
}

function keeper(counts: Counts): Rule {
  const all = Object.entries(counts).map(([kind, wanted]) => topUp(kind, wanted));
  const usedUp = (["mine", "treasure"] as const).map((kind) => topUp(kind, counts[kind] ?? 0));
  const primitives = [
    { kind: "on-rule-activated", params: { primitives: all } },
    { kind: "on-turn-end", params: { primitives: usedUp } },
  ];
  return { version: 1, id: "keeper", name: "Keeper", primitives };
}

function gamesWith(counts: Counts, library: Engine = engine): () => ChessState {
  const rules = [keeper(counts), ...OTHER_RULES];
  let seed = 0;
  return () => library.create({ seed: ++seed, rules });
}

export function crowdedGames(library: Engine): Work {
  const starts = Array.from({ length: 20 }, gamesWith(HUNDRED, library));
  return () => playOn(pick(starts), 40, library).plies;
}

function showsMarkerActing(event: ChessEvent): boolean {
  return (
    (event.type === "marker-removed" && event.cause === "used") ||
    ("cause" in event && (event.cause === "portal" || event.cause === "pit"))
  );
}

function timeMoves(newGame: () => ChessState): { times: number[]; fired: number; fewest: number } {
  const result = { times: [] as number[], fired: 0, fewest: Number.POSITIVE_INFINITY };
  let state = newGame();
  while (result.times.length < MOVES) {
    if (engine.outcome(state).kind !== "playing" || state.ply >= 40) {
      state = newGame();
      continue;
    }
    result.fewest = Math.min(result.fewest, state.extras.markers.length);
    const move = pick(engine.listMoves(state));
    const start = performance.now();
    const applied = engine.applyMove(state, move);
    engine.listMoves(applied.state);
    result.times.push(performance.now() - start);
    if (applied.events.some(showsMarkerActing)) result.fired++;
    state = applied.state;
  }
  return result;
}

export function* markerFindings(): Generator<Finding> {
  const crowded = gamesWith(HUNDRED);
  warmUp(() => timeMoves(crowded).times.length);
  const { times, fired, fewest } = timeMoves(crowded);
  if (fewest < 100 || fired < MOVES / 4)
    throw new Error(
      `The board had ${fewest} markers, and one acted on ${fired} moves: too few to measure.`,
    );
  yield {
    name: "a move with 100 markers and ten rules",
    figures: `median ${percentile(times, 0.5).toFixed(2)} ms; a marker acted on ${fired} of ${MOVES} moves`,
    target: atMost(percentile(times, 0.99), 1, "ms at the 99th percentile"),
  };
  const [few, many] = [gamesWith(TEN), crowded].map((newGame) =>
    Array.from({ length: 20 }, newGame),
  );
  const result = race({
    "10 markers": () => playOn(pick(few), 40).plies,
    "100 markers": () => playOn(pick(many), 40).plies,
  });
  yield {
    name: "ten times the markers",
    figures: rates(result),
    target: atMost(result["10 markers"] / result["100 markers"], 10, "times the cost a move"),
  };
}
