import { makeFen, parseFen } from "chessops/fen";
import { makeSan } from "chessops/san";
import { type Move, ROLES, type Role, type Rules } from "chessops/types";
import { makeUci, parseUci, squareRank } from "chessops/util";
import { defaultPosition, normalizeMove, type Position, setupPosition } from "chessops/variant";
import type { Oracle, OracleMaker } from "./oracle.js";

const RULES: Readonly<Record<string, Rules>> = {
  chess: "chess",
  chess960: "chess",
  atomic: "atomic",
  antichess: "antichess",
  horde: "horde",
  "king-of-the-hill": "kingofthehill",
  "three-check": "3check",
  "racing-kings": "racingkings",
  crazyhouse: "crazyhouse",
};

const USUAL_CASTLING: Readonly<Record<string, string>> = {
  e1h1: "e1g1",
  e1a1: "e1c1",
  e8h8: "e8g8",
  e8a8: "e8c8",
};

function legalMoves(position: Position): Move[] {
  const promotions: Role[] = ["queen", "rook", "bishop", "knight"];
  if (position.rules === "antichess") promotions.push("king");
  const isEndRank = (square: number): boolean => squareRank(square) % 7 === 0;
  const steps = [...position.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to): Move[] =>
      position.board.getRole(from) === "pawn" && isEndRank(to)
        ? promotions.map((promotion) => ({ from, to, promotion }))
        : [{ from, to }],
    ),
  );
  const drops = ROLES.filter((role) => position.pockets?.[position.turn][role]).flatMap((role) =>
    [...position.dropDests()]
      .filter((to) => role !== "pawn" || !isEndRank(to))
      .map((to) => ({ role, to })),
  );
  return [...steps, ...drops];
}

function oracleFor(rules: Rules, fen?: string): Oracle {
  const position = fen
    ? setupPosition(rules, parseFen(fen).unwrap()).unwrap()
    : defaultPosition(rules);
  const read = (text: string): Move => {
    const move = parseUci(text);
    if (!move) throw new Error(`chessops cannot read the move ${text}.`);
    return normalizeMove(position, move);
  };
  const written = (move: Move): string => {
    const byKing = !fen && "from" in move && position.board.getRole(move.from) === "king";
    return (byKing && USUAL_CASTLING[makeUci(move)]) || makeUci(move);
  };
  return {
    moves: () => legalMoves(position).map(written),
    san: (move) => makeSan(position, read(move)),
    fen: () => makeFen(position.toSetup()),
    result() {
      const ending = position.outcome();
      if (!ending) return "*";
      return ending.winner ? { white: "1-0", black: "0-1" }[ending.winner] : "1/2-1/2";
    },
    play: (move) => position.play(read(move)),
    close: () => undefined,
  };
}

/** By our variant ids. */
export const CHESSOPS: Readonly<Record<string, OracleMaker>> = Object.fromEntries(
  Object.entries(RULES).map(([id, rules]) => [id, (fen?: string) => oracleFor(rules, fen)]),
);
