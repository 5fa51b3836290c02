// Times the library's calls under one setup, in a process of its own, so that nothing is cached.
import { engine } from "../engine.js";
import { FAMILIES } from "./dear-setups.js";

const MOVES = 6;

export interface Timings {
  /** The most processor time that each call took, in milliseconds. */
  readonly worst: Record<string, number>;
  /** Whether a list of moves ran out of fuel. */
  readonly starved: boolean;
}

const worst: Record<string, number> = {};

function timed<T>(name: string, call: () => T): T {
  const before = process.cpuUsage();
  const result = call();
  const { user, system } = process.cpuUsage(before);
  worst[name] = Math.max(worst[name] ?? 0, (user + system) / 1000);
  return result;
}

const [family, count] = process.argv.slice(2);
const setup = FAMILIES.get(family)?.(Number(count)) ?? {};
timed("checkSetup", () => engine.checkSetup(setup));
let state = timed("create", () => engine.create(setup));
let starved = false;
for (let ply = 0; ply < MOVES && engine.outcome(state).kind === "playing"; ply++) {
  // A state that has been read back has had none of its moves listed.
  const copy = engine.parseState(JSON.parse(JSON.stringify(state))) ?? state;
  const moves = timed("listMoves", () => engine.listMoves(copy));
  const own = timed("view", () => engine.view(copy)).pieces.filter(
    ({ color }) => color === copy.turn,
  );
  timed("whyNot", () => engine.whyNot(copy, own[0].square, own[1]?.square ?? "a1"));
  timed("whyNot", () => engine.whyNot(copy, own[own.length - 1].square, "d5"));
  state = timed("applyMove", () => engine.applyMove(copy, moves[(ply * 7) % moves.length])).state;
  starved ||= new engine.Engine(state).legalMoves().halts.some(({ limit }) => limit === "steps");
}
console.log(JSON.stringify({ worst, starved } satisfies Timings));
