import { chooseMove } from "../../bot/choose-move.js";
import { FULL_DIFFICULTY, seatIn, takeBack, thinkingFor } from "../../bot/seat.js";
import {
  chess,
  listMoves,
  moveToSan,
  moveToText,
  otherColor,
  recordOf,
  rulesOf,
  toFen,
  view,
  withoutSealedAnswer,
  writeRecord,
} from "../../chess/index.js";
import { writeSave } from "../../kit/save.js";
import { writeFailure } from "../io/errors.js";
import { writeNewFile } from "../io/files.js";
import type { Lines } from "../io/terminal.js";
import { detailsIn } from "../saves/details.js";
import { matchOf } from "../saves/open-game.js";
import { knownStepLines, stepLines } from "../screen/chess-screen.js";
import { paragraphs, ruleLines } from "../screen/rule-text.js";
import { withoutRepeats } from "./move-hints.js";
import { type ChessSession, isHiding, knownState, viewerOf } from "./viewer.js";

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

function listMovesFrom(session: ChessSession, square: string): string {
  const state = knownState(session);
  const texts = withoutRepeats(listMoves(state))
    .filter((move) => square === "" || (move.type === "move" && move.from === square.toLowerCase()))
    .map((move) => (move.type === "move" ? moveToSan : moveToText)(state, move))
    .map((text) => text.replace(/,[a-l]\d+/, ",…"));
  return texts.length > 0 ? texts.join(" ") : "No legal moves.";
}

function explainRules(session: ChessSession): Lines {
  const state = knownState(session);
  const { rules, markers, choice, heldCards } = view(state);
  const ids = [...rules, ...(choice?.cards ?? []), ...Object.values(heldCards?.cards ?? {}).flat()]
    .map(({ id }) => id)
    .concat(markers.map(({ rule }) => rule));
  const shown = rulesOf(state).filter(({ id }) => ids.includes(id));
  return shown.length > 0 ? paragraphs(shown.map(ruleLines)) : "Only the usual rules are in force.";
}

function recordGame({ host }: ChessSession, path: string): string {
  const match = matchOf(host);
  if (isHiding({ host }))
    return "A record would give the secrets away, so there is none until the game is over.";
  if (path === "") return "Name a file: record game.json";
  if (!match.fromStart) return "This game's first moves were lost, so it has no record.";
  return tryWriting(
    path,
    writeRecord(recordOf(withoutSealedAnswer(match), detailsIn(match.notes))),
  );
}

function saveCopy({ host }: ChessSession, path: string): Lines {
  if (path === "") return host.farewell();
  const written = tryWriting(path, writeSave(chess, matchOf(host)));
  return isHiding({ host })
    ? [written, "A save holds both players' secrets, so that the game can go on."]
    : written;
}

function showLog(session: ChessSession): Lines {
  const lines = matchOf(session.host).history.flatMap((step) =>
    isHiding(session) ? knownStepLines(step, viewerOf(session)) : stepLines(step),
  );
  return lines.length > 0 ? lines : "No moves yet.";
}

function undo({ host }: ChessSession): string | null {
  if (isHiding({ host })) return "In a game with secrets, no move can be taken back.";
  const bot = seatIn(matchOf(host).notes);
  const isUndone = bot ? takeBack(host, otherColor(bot.color)) : host.undo();
  return isUndone ? null : "There is nothing to take back.";
}

function hint(session: ChessSession): string {
  const { state: whole, setup, history } = matchOf(session.host);
  const state = knownState(session);
  const moves = listMoves(state);
  if (moves.length === 0) return "The game is over.";
  const move = chooseMove(whole, {
    ...thinkingFor({ color: moves[0].player, difficulty: FULL_DIFFICULTY }, setup),
    history,
  });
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
    rules: {
      help: "explain the rules in force and the cards on offer or in hand",
      run: explainRules,
    },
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
    fen: { help: "print the position as FEN", run: (session) => toFen(knownState(session)) },
    save: {
      argument: "[file]",
      help: "copy the game to a file that --save resumes",
      run: saveCopy,
    },
    record: {
      argument: "<file>",
      help: "write a record for the page or for replay",
      run: recordGame,
    },
    help: { help: "show this list", run: helpText },
  }),
);
