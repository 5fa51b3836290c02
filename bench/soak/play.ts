import * as library from "../../src/index.js";
import { Dice } from "./dice.js";
import {
  checkEveryMoveAccepted,
  checkNothingHalted,
  checkRoundTrip,
  checkRoyalsKept,
  type Engine,
  promise,
} from "./promises.js";
import { checkBotPlays, checkSecretsKept } from "./secrets.js";
import { modeOf, PAIR_PLIES, setupOf } from "./trials.js";

export interface Result {
  readonly trial: string;
  plies: number;
  passes: number;
  /** Ids of the cards that came into force. */
  readonly cards: string[];
  /** The key of the reason that the game ended; null when it was stopped early. */
  ending: string | null;
  /** The promise that was broken. */
  failure: string | null;
  /** The moves and answers that led to the failure. */
  moves: string[];
}

const PLY_LIMIT = 1000;
const MAX_ANSWERS_IN_A_ROW = 200;
/** A pair plays on a little, to see what its cards leave behind. */
const PAIR_LENGTH = PAIR_PLIES + 2;
const PAIR_ATTEMPTS = 50;
/** The costly checks run on this share of a whole game's states. */
const SAMPLED = 0.005;
/** In a game with secrets, the bot is asked at every so many steps. */
const BOT_EVERY = 20;

function royalsMayFallIn(setup: library.Setup): boolean {
  const variant = library.variants.find(({ id }) => id === setup.variant);
  if (!variant) return false;
  const rules = JSON.stringify(library.resolveSetup({ variant }));
  return /"by":"capture"|"blastRadius"/.test(rules);
}

function play(engine: Engine, result: Result, seed: string): void {
  const isPair = modeOf(result.trial) === "pairs";
  const dice = new Dice(`moves ${seed}`);
  const setup = setupOf(result.trial, seed);
  const royalsMayFall = royalsMayFallIn(setup);
  let { state, events } = engine.createWithEvents(setup);
  const piecesIn = (at: library.ChessState): readonly library.PieceView[] =>
    engine.view(library.withoutSecrets(at)).pieces;
  const steps: Parameters<typeof checkSecretsKept>[0][] = [];
  let pieces = piecesIn(engine.createWithEvents({ ...setup, rules: [], draft: false }).state);
  let answers = 0;
  for (;;) {
    const before = pieces;
    pieces = piecesIn(state);
    checkNothingHalted(events);
    checkRoyalsKept(before, pieces, events, royalsMayFall);
    for (const event of events) if (event.type === "rule-activated") result.cards.push(event.rule);

    const moves = engine.listMoves(state);
    const outcome = engine.outcome(state);
    if (outcome.kind !== "playing") {
      promise(moves.length === 0, "the game is over but lists moves");
      result.ending = outcome.reasonKey;
      checkRoundTrip(engine, state, null);
      return;
    }
    if (steps.length > 0) checkSecretsKept(steps[steps.length - 1]);
    if (steps.length % BOT_EVERY === 1) checkBotPlays(state, steps);
    promise(moves.length > 0, "the game is stuck: it is not over and lists no move");
    promise(answers < MAX_ANSWERS_IN_A_ROW, "the game is stuck: its turn does not end");
    promise(result.plies <= PLY_LIMIT, "the game went past the ply limit");

    const move = dice.pick(moves);
    if (isPair && result.plies >= PAIR_LENGTH && move.type !== "choose") return;
    if (isPair || dice.chance(SAMPLED)) {
      checkRoundTrip(engine, state, move);
      checkEveryMoveAccepted(engine, state, moves);
    }
    result.moves.push(engine.moveToText(state, move));
    const played = state;
    ({ state, events } = engine.applyMove(played, move));
    if (modeOf(result.trial) === "secrets")
      steps.push({ before: played, move, events, after: state });
    const isRefused = events[0]?.type === "move-refused";
    if (state.ply > played.ply) [result.plies, answers] = [result.plies + 1, 0];
    else if (!isRefused) answers++;
    if (move.type === "pass") result.passes++;
  }
}

function attempt(engine: Engine, trial: string, seed: string): Result {
  const result: Result = {
    trial,
    plies: 0,
    passes: 0,
    cards: [],
    ending: null,
    failure: null,
    moves: [],
  };
  try {
    play(engine, result, seed);
    result.moves = [];
  } catch (error) {
    result.failure = error instanceof Error ? (error.stack ?? error.message) : String(error);
  }
  return result;
}

/** A pair whose game is over too soon starts again from another position. */
export function runTrial(trial: string, seed: string, engine: Engine = library): Result {
  for (let tries = 1; ; tries++) {
    const result = attempt(engine, trial, `${seed} ${trial} ${tries}`);
    if (modeOf(trial) !== "pairs" || result.failure || result.plies >= PAIR_PLIES) return result;
    if (tries === PAIR_ATTEMPTS)
      return { ...result, failure: `no game of this pair lasted ${PAIR_PLIES} plies` };
  }
}
