import { spawnSync } from "node:child_process";
import { Chess as ChessJs } from "chess.js";
import type { Position } from "chessops/chess";
import { perft } from "chessops/debug";
import { parseFen } from "chessops/fen";
import type { NormalMove, Rules } from "chessops/types";
import { squareRank } from "chessops/util";
import { setupPosition } from "chessops/variant";
import { ffishBoard } from "../../scripts/oracles/engines/ffish.js";
import type { Work } from "./measure.js";

export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/** Random games are cut off here, so that every engine plays games of the same kind. */
export const GAME_LENGTH = 200;

function chessopsPosition(rules: Rules, fen: string): Position {
  return setupPosition(rules, parseFen(fen).unwrap()).unwrap();
}

export function chessopsPerft(rules: Rules, fen: string, depth: number): Work {
  const position = chessopsPosition(rules, fen);
  return () => perft(position, depth);
}

export function chessJsPerft(fen: string, depth: number): Work {
  const game = new ChessJs(fen);
  return () => game.perft(depth);
}

/** ffish has no perft of its own, so this pays for its move lists being text. */
export function ffishPerft(fen: string, depth: number, variant = "chess"): Work {
  const board = ffishBoard(variant);
  board.setFen(fen);
  const count = (left: number): number => {
    if (left === 1) return board.numberLegalMoves();
    let leaves = 0;
    for (const move of board.legalMoves().split(" ").filter(Boolean)) {
      board.push(move);
      leaves += count(left - 1);
      board.pop();
    }
    return leaves;
  };
  return () => count(depth);
}

/** Leaves a second for a native UCI engine, less its start-up; null when it is not installed. */
export function nativePerftRate(command: string, depth: number): number | null {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const timed = (plies: number): { seconds: number; leaves: number } | null => {
    const start = performance.now();
    const { stdout } = spawnSync(command, {
      env,
      encoding: "utf8",
      input: `position startpos\ngo perft ${plies}\nquit\n`,
    });
    const leaves = /Nodes searched: (\d+)/.exec(stdout ?? "")?.[1];
    return leaves ? { seconds: (performance.now() - start) / 1000, leaves: Number(leaves) } : null;
  };
  const [idle, busy] = [timed(1), timed(depth)];
  return idle && busy && busy.leaves / (busy.seconds - idle.seconds);
}

export function pick<T>(items: readonly T[]): T {
  return items[Math.floor(Math.random() * items.length)];
}

function chessopsMoves(position: Position): NormalMove[] {
  const moves: NormalMove[] = [];
  for (const [from, targets] of position.allDests()) {
    const isPawn = position.board.pawn.has(from);
    for (const to of targets) {
      if (!isPawn || (squareRank(to) !== 0 && squareRank(to) !== 7)) moves.push({ from, to });
      else
        for (const promotion of ["queen", "rook", "bishop", "knight"] as const)
          moves.push({ from, to, promotion });
    }
  }
  return moves;
}

export function chessopsGame(): number {
  let position = chessopsPosition("chess", START);
  let plies = 0;
  for (; plies < GAME_LENGTH && !position.outcome(); plies++) {
    const move = pick(chessopsMoves(position));
    position = position.clone();
    position.play(move);
  }
  return plies;
}

export function chessJsGame(): number {
  const game = new ChessJs();
  let plies = 0;
  for (; plies < GAME_LENGTH && !game.isGameOver(); plies++) game.move(pick(game.moves()));
  return plies;
}

export function ffishGames(): Work {
  const board = ffishBoard("chess");
  return () => {
    board.setFen(START);
    let plies = 0;
    for (; plies < GAME_LENGTH && board.result(true) === "*"; plies++)
      board.push(pick(board.legalMoves().split(" ")));
    return plies;
  };
}
