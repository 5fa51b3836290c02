import { chooseMove } from "../../bot/choose-move.js";
import { FULL_DIFFICULTY, seatIn, takeBack, thinkingFor } from "../../bot/seat.js";
import {
  type ChessEvent,
  type ChessState,
  chess,
  type Move,
  moveToSan,
  moveToText,
  otherColor,
  recordOf,
  rulesOf,
  type Setup,
  toFen,
  view,
  withoutSealedAnswer,
  writeRecord,
} from "../../chess/index.js";
import { writeSave } from "../../kit/save.js";
import { writeFailure } from "../io/errors.js";
import { writeNewFile } from "../io/files.js";
import type { Lines, Terminal } from "../io/terminal.js";
import { detailsIn } from "../saves/details.js";
import { matchOf, type SavedHost } from "../saves/open-game.js";
import { stepLines } from "../screen/chess-screen.js";
import { paragraphs, ruleLines } from "../screen/rule-text.js";
import { withoutRepeats } from "./move-hints.js";

export interface ChessSession {
  readonly terminal: Terminal;
  readonly host: SavedHost<ChessState, Move, ChessEvent, Setup>;
  flipped: boolean;
}

interface SessionCommand {
  readonly argument?: string;
  readonly help: string;
  /** Returns what to say, or null to have the board drawn again. */
  run(session: ChessSession, argument: string): Lines | null;
}

function tryWriting(path: string, text: string): string {
  try {
    writeNewFile(path, text);
    return `Wrote ${path}`;
  } catch (error) {
    return `Cannot write ${path}: ${writeFailure(error)}. Give another name.`;
  }
}

function listMovesFrom({ host }: ChessSession, square: string): string {
  const { moves, state } = matchOf(host);
  const texts = withoutRepeats(moves)
    .filter((move) => square === "" || (move.type === "move" && move.from === square.toLowerCase()))
    .map((move) => (move.type === "move" ? moveToSan : moveToText)(state, move))
    .map((text) => text.replace(/,[a-l]\d+/, ",…"));
  return texts.length > 0 ? texts.join(" ") : "No legal moves.";
}

function explainRules({ host }: ChessSession): Lines {
  const { state } = matchOf(host);
  const { rules, markers, choice } = view(state);
  const ids = [...rules, ...(choice?.cards ?? [])]
    .map(({ id }) => id)
    .concat(markers.map(({ rule }) => rule));
  const shown = rulesOf(state).filter(({ id }) => ids.includes(id));
  return shown.length > 0 ? paragraphs(shown.map(ruleLines)) : "Only the usual rules are in force.";
}

function recordGame({ host }: ChessSession, path: string): string {
  const match = matchOf(host);
  if (path === "") return "Name a file: record game.json";
  if (!match.fromStart) return "This game's first moves were lost, so it has no record.";
  return tryWriting(
    path,
    writeRecord(recordOf(withoutSealedAnswer(match), detailsIn(match.notes))),
  );
}

function showLog({ host }: ChessSession): Lines {
  const { history } = matchOf(host);
  return history.length > 0 ? history.flatMap(stepLines) : "No moves yet.";
}

function undo({ host }: ChessSession): string | null {
  const bot = seatIn(matchOf(host).notes);
  const isUndone = bot ? takeBack(host, otherColor(bot.color)) : host.undo();
  return isUndone ? null : "There is nothing to take back.";
}

function hint({ host }: ChessSession): string {
  const { state, setup, moves } = matchOf(host);
  if (moves.length === 0) return "The game is over.";
  const move = chooseMove(
    state,
    thinkingFor({ color: moves[0].player, difficulty: FULL_DIFFICULTY }, setup),
  );
  return `Hint: ${move.type === "choose" ? move.value : (move.type === "move" ? moveToSan : moveToText)(state, move)}`;
}

function helpText(): Lines {
  const rows = [
    ["e4, Nf3, g1f3", "play a move"],
    ...[...SESSION_COMMANDS].map(([name, { argument = "", help }]) => [
      `${name} ${argument}`,
      help,
    ]),
    ["quit", "leave; the game is saved after every move"],
  ];
  return rows.map(([usage, help]) => `  ${usage.padEnd(16)}${help}`);
}

export const SESSION_COMMANDS: ReadonlyMap<string, SessionCommand> = new Map(
  Object.entries<SessionCommand>({
    moves: { argument: "[square]", help: "list the legal moves", run: listMovesFrom },
    undo: {
      help: "take back the last move, with its answers",
      run: undo,
    },
    hint: { help: "ask the bot what it would do", run: hint },
    rules: { help: "explain the rules in force and the cards on offer", run: explainRules },
    log: {
      help: "show every move so far, and what it did",
      run: showLog,
    },
    board: { help: "draw the board again", run: () => null },
    flip: {
      help: "turn the board round",
      run(session) {
        session.flipped = !session.flipped;
        return null;
      },
    },
    fen: { help: "print the position as FEN", run: ({ host }) => toFen(matchOf(host).state) },
    save: {
      argument: "[file]",
      help: "copy the game to a file that --save resumes",
      run: ({ host }, path) =>
        path ? tryWriting(path, writeSave(chess, matchOf(host))) : host.farewell(),
    },
    record: {
      argument: "<file>",
      help: "write a record for the page or for replay",
      run: recordGame,
    },
    help: { help: "show this list", run: helpText },
  }),
);
