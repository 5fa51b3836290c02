import { chooseMove } from "../../bot/choose-move.js";
import { seatIn, thinkingFor } from "../../bot/seat.js";
import {
  type ChessEvent,
  type ChessState,
  type ChoiceView,
  findMove,
  type Move,
  moveToText,
  view,
} from "../../chess/index.js";
import { matchOf } from "../saves/open-game.js";
import { namesIn, printPosition, stepLines } from "../screen/chess-screen.js";
import { type ChessSession, SESSION_COMMANDS } from "./chess-commands.js";
import { findAnswer, questionLines } from "./choice.js";
import { moveHints } from "./move-hints.js";
import { refusalText } from "./refusal.js";

export const QUIT_WORDS = ["quit", "exit", "q"];

function litSquares({ host }: ChessSession, choice: ChoiceView | null): readonly string[] {
  if (choice?.kind === "square" || choice?.kind === "piece")
    return choice.options[choice.waitingFor[0]];
  const last = matchOf(host).history.findLast(({ move }) => move.type !== "choose")?.move;
  if (last?.type === "move") return [last.from, last.to];
  return last?.type === "drop" ? [last.to] : [];
}

function showTurn(session: ChessSession, { withBoard = true } = {}): void {
  const { terminal, host, flipped } = session;
  const { state, moves } = matchOf(host);
  const { choice, actions } = view(state);
  if (withBoard) printPosition(terminal, state, { flipped, lit: litSquares(session, choice) });
  if (choice) terminal.print(questionLines(state, choice, choice.waitingFor[0]));
  terminal.print(moveHints(state, moves));
  for (const move of moves) {
    if (move.type === "pass")
      terminal.print(
        moves.length > 1 ? 'You may also type "pass".' : 'No piece can move. Type "pass".',
      );
    if (move.type !== "action") continue;
    const label = actions.find(({ actionId }) => actionId === move.actionId)?.label;
    terminal.print(`Instead of moving, type "${moveToText(state, move)}": ${label}`);
  }
}

function moveMeant(state: ChessState, choice: ChoiceView | null, text: string): Move | null {
  const answer = choice && findAnswer(state, choice, choice.waitingFor[0], text);
  return answer ?? findMove(state, text);
}

function playAloud({ terminal, host }: ChessSession, move: Move): readonly ChessEvent[] {
  const step = host.play(move);
  const [heading, ...effects] = stepLines(step);
  for (const line of move.type === "choose" ? effects : [heading, ...effects]) terminal.print(line);
  return step.events;
}

/** The bot decides all that it can. In a secret choice it seals its answer first. */
function letBotPlay(session: ChessSession): ChessEvent[] {
  const events: ChessEvent[] = [];
  for (;;) {
    const { state, setup, moves, notes } = matchOf(session.host);
    const bot = seatIn(notes);
    if (!bot || !moves.some(({ player }) => player === bot.color)) return events;
    events.push(...playAloud(session, chooseMove(state, thinkingFor(bot, setup))));
  }
}

function respond(session: ChessSession, text: string): void {
  const { terminal, host } = session;
  const { state } = matchOf(host);
  const { choice } = view(state);
  const move = moveMeant(state, choice, text);
  const [word] = text.split(/\s/);
  const command = SESSION_COMMANDS.get(word === "?" ? "help" : word.toLowerCase());
  if (move) {
    const events = [...playAloud(session, move), ...letBotPlay(session)];
    showTurn(session, { withBoard: events.some(({ type }) => type !== "choice-sealed") });
  } else if (command) {
    const reply = command.run(session, text.slice(word.length).trim());
    if (reply === null) {
      letBotPlay(session);
      showTurn(session);
    } else terminal.print(reply);
  } else if (choice) {
    // The text is not repeated: a mistyped secret would give the answer away.
    terminal.print("That is not one of the options.");
    showTurn(session, { withBoard: false });
  } else terminal.print(refusalText(state, text));
}

/** Two people at one keyboard, or one and the bot, until someone quits or the input ends. */
export async function playChess(session: ChessSession): Promise<void> {
  const { terminal, host } = session;
  terminal.print('Type a move such as e4, Nf3 or g1f3. "help" lists the commands.');
  const { side } = namesIn(matchOf(host).state);
  const bot = seatIn(matchOf(host).notes);
  if (bot) terminal.print(`The bot plays ${side(bot.color)} at level ${bot.difficulty}.`);
  letBotPlay(session);
  showTurn(session);
  for (;;) {
    const { choice, turn, outcome } = view(matchOf(host).state);
    const secret = choice?.secret === true && choice.waitingFor.length > 1;
    const who =
      outcome.kind === "playing" ? side(choice?.waitingFor[0] ?? turn) : "undo, record or quit";
    const text = await terminal.ask(`${who}${secret ? " (typing is hidden)" : ""}> `, { secret });
    if (text === null || QUIT_WORDS.includes(text.toLowerCase())) break;
    if (text !== "") respond(session, text);
  }
  terminal.print(host.farewell());
}
