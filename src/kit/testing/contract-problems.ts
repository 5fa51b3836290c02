import { EXAMPLE_NAMES, type Game, type GameSetup, type Message } from "../contract.js";
import { DEFAULT_DIFFICULTY, ENDLESS_DIFFICULTY } from "../difficulty.js";
import { canonicalJson } from "../json.js";
import { drawItem, seedRng } from "../rng.js";
import { sameJson } from "../same-json.js";
import { checkContinue, checkHint, checkIntents } from "./check-input.js";
import {
  checkKey,
  checkMove,
  checkShape,
  checkStanding,
  checkUnlisted,
  nearMisses,
} from "./check-rules.js";
import { checkDamage, checkMigration, checkRoundTrip, checkSaveHeader } from "./check-saves.js";
import { MAX_BOT_MOVES } from "./play.js";
import { type ContractRule, PARTS, type Part, type Probe, show, throughJson } from "./probe.js";

/** The game that shows a problem. */
export interface Run {
  readonly seed: number;
  readonly difficulty: number;
}

export interface ContractProblem extends Partial<Run> {
  readonly rule: ContractRule;
  readonly message: string;
}

export interface ContractOptions {
  readonly seeds?: readonly number[];
  readonly difficulties?: readonly number[];
  /** More of the setup, for a game that takes more. */
  readonly setup?: GameSetup;
  /** The bot must end a game within this many moves, the endless run aside. */
  readonly maxMoves?: number;
  /** Called before each check and now and then during it, so that a caller can spot a hang. */
  onProgress?(run: Run | undefined): void;
  /** `values` is given when the hud shows the key, and is all that its text can be filled with. */
  onMessageKey?(key: string, values?: Message["values"]): void;
  /** When given, a part that is wholly missing goes here and is not a problem. */
  onSkip?(part: string): void;
}

/** Every early move gets every check; after that, one move in `SAMPLE_EVERY` does. */
const THOROUGH_MOVES = 30;
const SAMPLE_EVERY = 25;
const MAX_RANDOM_MOVES = 200;
/** Difficulties off the scale, and what each must play as. */
const CLAMPED = [
  [-20, 0],
  [250, 100],
  [49.8, 50],
];

/** `before` is a copy from before the game first saw the state, which may be when it changes it. */
function checkState(
  probe: Probe,
  state: unknown,
  before: unknown,
  movesSeen: Map<string, unknown>,
): void {
  const moves = probe.game.listMoves(state);
  const listed = new Set(moves.map(canonicalJson));
  checkStanding(probe, state);
  if (probe.has("persistence")) checkRoundTrip(probe, state, moves);
  if (probe.has("input")) checkIntents(probe, state, listed);
  checkHint(probe, state, listed);
  if (probe.game.outcome(state).kind === "lost") checkContinue(probe, state);
  const isUnlisted = (move: unknown): boolean => !listed.has(canonicalJson(move));
  const stale = [...movesSeen].filter(([text]) => !listed.has(text)).map(([, move]) => move);
  const invented = nearMisses(moves.at(-1)).filter(isUnlisted);
  for (const move of [...stale.slice(-3), ...invented]) checkUnlisted(probe, state, move);
  for (const move of moves) movesSeen.set(canonicalJson(move), move);
  const fix = "Looking at a state changed it: only applyMove makes states, and always new ones.";
  probe.expect(sameJson(state, before), "input-untouched", fix);
}

function checkGame(
  probe: Probe,
  run: Run,
  player: "bot" | "random",
  options: ContractOptions,
): void {
  const { expect, game } = probe;
  const setup = { ...options.setup, ...run };
  const isEndless = game.endless === true && run.difficulty === ENDLESS_DIFFICULTY;
  const mustEnd = player === "bot" && !isEndless;
  const maxMoves = mustEnd ? (options.maxMoves ?? MAX_BOT_MOVES) : MAX_RANDOM_MOVES;
  const movesSeen = new Map<string, unknown>();
  let state = game.create(setup);
  let rng = seedRng(`${player}:${run.seed}`);
  if (!checkShape(probe, state, "state")) return;
  const fix = "One setup gave two different games: draw only from a generator made from the seed.";
  expect(sameJson(state, game.create(setup)), "determinism", fix);
  if (probe.has("persistence")) checkSaveHeader(probe, setup);

  for (let played = 0; played < maxMoves; played++) {
    const isThorough = played < THOROUGH_MOVES || played % SAMPLE_EVERY === 0;
    const before = isThorough ? throughJson(state) : null;
    const moves = game.listMoves(state);
    if (moves.length === 0) break;
    const [move, next] = player === "bot" ? game.testing.bot(state, rng) : drawItem(rng, moves);
    const isListed = moves.some((listed) => sameJson(listed, move));
    expect(isListed, "bot", `The bot picked ${show(move)}: make it pick from listMoves.`);
    if (!isListed) return;
    if (isThorough) {
      options.onProgress?.(run);
      const isRepeatable = player !== "bot" || sameJson(move, game.testing.bot(state, rng)[0]);
      expect(isRepeatable, "bot", "The bot is not repeatable: draw only from its own generator.");
      checkState(probe, state, before, movesSeen);
      state = checkMove(probe, state, move).state;
    } else state = game.applyMove(state, move).state;
    if (!checkShape(probe, state, "state")) return;
    rng = next;
  }
  checkState(probe, state, throughJson(state), movesSeen);
  const { kind } = game.outcome(state);
  const stillOn = `The bot's game is still on after ${maxMoves} moves: give the game a way to end.`;
  expect(!mustEnd || kind !== "playing", "ends", stillOn);
  expect(!isEndless || kind !== "won", "endless", "The endless run was won: give it no goal.");
}

function checkDifficulty({ expect, game }: Probe, setup: GameSetup, meant: number): void {
  expect(
    sameJson(game.create(setup), game.create({ ...setup, difficulty: meant })),
    "difficulty",
    `Difficulty ${setup.difficulty} does not play as ${meant}: pass it through clampDifficulty.`,
  );
}

function checkExamples(probe: Probe): void {
  const { game } = probe;
  const { examples } = game.testing;
  const won = game.outcome(examples.win);
  const firstPlayer = won.kind === "won" ? won.winner : undefined;
  for (const name of EXAMPLE_NAMES) {
    const outcome = game.outcome(examples[name]);
    const wonBySecond =
      outcome.kind === "won" && firstPlayer !== undefined && outcome.winner !== firstPlayer;
    const kind = wonBySecond ? "lost" : outcome.kind;
    const wanted = { start: "playing", middle: "playing", win: "won", lose: "lost" }[name];
    const fix = `The example "${name}" is ${show(outcome)}: make it a game that is "${wanted}".`;
    probe.expect(kind === wanted, "examples", fix);
    if (!checkShape(probe, examples[name], name)) continue;
    checkState(probe, examples[name], throughJson(examples[name]), new Map());
  }
}

function checkParsers(probe: Probe, setup: GameSetup): void {
  const state = probe.game.create(setup);
  checkDamage(probe, "parseState", state);
  checkDamage(probe, "parseMove", probe.game.listMoves(state)[0]);
  checkMigration(probe);
}

/** Plays the game in many ways, and returns the first breach of each promise of the contract. */
export function engineContractProblems(
  game: Game,
  options: ContractOptions = {},
): ContractProblem[] {
  const { seeds = [1, 2, 3], difficulties = [0, 50, 99, ENDLESS_DIFFICULTY] } = options;
  const problems = new Map<ContractRule, ContractProblem>();
  const missing = (members: readonly (keyof Game)[]): string[] =>
    members.filter((member) => game[member] === undefined);
  let run: Run | undefined;
  const probe: Probe = {
    game,
    has: (part: Part) => missing(PARTS[part]).length === 0,
    sawKey: (key, values) => options.onMessageKey?.(key, values),
    expect(holds, rule, message) {
      if (!holds && !problems.has(rule)) problems.set(rule, { rule, message, ...run });
    },
  };
  const guarded = (current: Run | undefined, check: () => void): void => {
    run = current;
    options.onProgress?.(current);
    try {
      check();
    } catch (error) {
      probe.expect(false, "throws", `The game threw ${String(error)}`);
    }
  };

  for (const [part, members] of Object.entries(PARTS)) {
    const absent = missing(members);
    if (options.onSkip && part !== "rules" && absent.length === members.length)
      options.onSkip(part);
    else probe.expect(absent.length === 0, "members", `Add ${absent.join(", ")} to the game.`);
  }
  if (!probe.has("rules")) return [...problems.values()];

  checkKey(probe, game.identity.nameId);
  const players = probe.has("testing") ? (["random", "bot"] as const) : (["random"] as const);
  const runs = seeds.flatMap((seed) => difficulties.map((difficulty) => ({ seed, difficulty })));
  for (const current of runs) {
    for (const player of players)
      guarded(current, () => checkGame(probe, current, player, options));
  }
  const [seed = 1] = seeds;
  for (const [difficulty, meant] of CLAMPED) {
    const current = { seed, difficulty };
    guarded(current, () => checkDifficulty(probe, { ...options.setup, ...current }, meant));
  }
  if (probe.has("testing")) guarded(undefined, () => checkExamples(probe));
  if (probe.has("persistence")) {
    const current = { seed, difficulty: DEFAULT_DIFFICULTY };
    guarded(current, () => checkParsers(probe, { ...options.setup, ...current }));
  }
  return [...problems.values()];
}
