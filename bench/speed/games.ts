import type { ChessState, Move, Setup } from "../../src/index.js";
import { type Engine, engine } from "../engine.js";
import { atLeast, atMost, type Finding, race, rates, type Work, warmUp } from "./measure.js";
import { chessJsGame, chessopsGame, ffishGames, GAME_LENGTH, pick } from "./rivals.js";

const AGED_GAMES = 60;

/** Plays at random through the public interface; an answer is not counted as a ply. */
export function playOn(
  first: ChessState,
  length: number,
  { applyMove, listMoves, outcome }: Engine = engine,
): { state: ChessState; plies: number } {
  let state = first;
  let plies = 0;
  while (plies < length && outcome(state).kind === "playing") {
    const move: Move = pick(listMoves(state));
    state = applyMove(state, move).state;
    if (move.type !== "choose") plies++;
  }
  return { state, plies };
}

export function ourGames(setup: Setup, library: Engine = engine): Work {
  let seed = 0;
  return () => playOn(library.create({ ...setup, seed: ++seed }), GAME_LENGTH, library).plies;
}

export function* gameFindings(): Generator<Finding> {
  const plain = race({
    houserules: ourGames({}),
    chessops: chessopsGame,
    "chess.js": chessJsGame,
    ffish: ffishGames(),
  });
  yield {
    name: "random games, plies",
    figures: rates(plain),
    target: atLeast(plain.houserules / plain.chessops, 1, "chessops"),
  };
  const draftGames = ourGames({ draft: true });
  warmUp(draftGames);
  const draft = race({ houserules: draftGames, chessops: chessopsGame });
  yield {
    name: "random draft games, plies",
    figures: rates(draft),
    target: atLeast(draft.houserules / draft.chessops, 0.4, "chessops"),
  };

  // Nothing can be captured, so the material, and with it the work a move needs, stays the same.
  const endless: Setup = {
    fen: "r1b1k1nr/8/8/8/8/8/8/R1B1K1NR w - - 0 1",
    rules: ["christmas-truce", "all-on-red"],
    automaticDraws: false,
  };
  // Positions and coin tosses differ in cost, so each age is tried in many games with their own seeds.
  const [early, late] = [500, 5000].map((length) =>
    Array.from(
      { length: AGED_GAMES },
      (_, seed) => playOn(engine.create({ ...endless, seed }), length).state,
    ),
  );
  const aged = race({
    "after 500 plies": () => playOn(pick(early), 100).plies,
    "after 5,000": () => playOn(pick(late), 100).plies,
  });
  // A tenth is allowed for the noise between two runs of the same work.
  yield {
    name: "a game ten times as long",
    figures: rates(aged),
    target: atMost(aged["after 500 plies"] / aged["after 5,000"], 1.1, "times the cost a move"),
  };
}
