import { chooseMove } from "../../bot/choose-move.js";
import { seatIn, thinkingFor } from "../../bot/seat.js";
import {
  type ChessEvent,
  type ChessState,
  type ChoiceView,
  type Color,
  findMove,
  listMoves,
  type Move,
  moveToText,
  stepKnownTo,
  view,
} from "../../chess/index.js";
import { matchOf } from "../saves/open-game.js";
import { knownStepLines, namesIn, printPosition } from "../screen/chess-screen.js";
import { SESSION_COMMANDS } from "./chess-commands.js";
import { findAnswer, questionLines } from "./choice.js";
import { handOver, nextHolder } from "./hand-over.js";
import { moveHints } from "./move-hints.js";
import { refusalText } from "./refusal.js";
import { type ChessSession, isHiding, knownState, viewerOf } from "./viewer.js";

export const QUIT_WORDS = ["quit", "exit", "q"];

function isQuit(text: string | null): boolean {
  return text === null || QUIT_WORDS.includes(text.toLowerCase());
}

/** Null while the player at the keyboard has nothing to decide. */
function deciderIn(state: ChessState): Color | null {
  const player = listMoves(state).at(0)?.player ?? null;
  return state.known && player !== state.known.by ? null : player;
}

function litSquares(
  session: ChessSession,
  choice: ChoiceView | null,
  player: Color | null,
): readonly string[] {
  if (player && (choice?.kind === "square" || choice?.kind === "piece"))
    return choice.options[player];
  const step = matchOf(session.host).history.findLast(
    ({ move, before, after }) =>
      move.type !== "choose" && (after.ply > before.ply || !isHiding(session)),
  );
  const last = step && stepKnownTo(step, viewerOf(session))?.move;
  if (last?.type === "move") return [last.from, last.to];
  return last?.type === "drop" ? [last.to] : [];
}

function showTurn(session: ChessSession, { withBoard = true } = {}): void {
  const { terminal, flipped } = session;
  const state = knownState(session);
  const { choice, actions } = view(state);
  const player = deciderIn(state);
  if (withBoard)
    printPosition(terminal, state, { flipped, lit: litSquares(session, choice, player) });
  if (!player) return;
  if (choice) terminal.print(questionLines(state, choice, player));
  const moves = listMoves(state);
  terminal.print(moveHints(state, moves));
  for (const move of moves) {
    if (move.type === "pass")
      terminal.print(
        moves.length > 1 ? 'You may also type "pass".' : 'No piece can move. Type "pass".',
      );
    if (move.type !== "action") continue;
    const action = actions.find(({ actionId }) => actionId === move.actionId);
    const when = action?.free ? "Before moving" : "Instead of moving";
    terminal.print(`${when}, type "${moveToText(state, move)}": ${action?.label}`);
  }
}

function moveMeant(state: ChessState, choice: ChoiceView | null, text: string): Move | null {
  const player = deciderIn(state);
  const answer = choice && player && findAnswer(state, choice, player, text);
  return answer ?? findMove(state, text);
}

function playAloud(session: ChessSession, move: Move): readonly ChessEvent[] {
  const step = session.host.play(move);
  const isTold = move.type === "choose" || step.events[0]?.type === "move-refused";
  for (const line of knownStepLines(step, viewerOf(session)).slice(isTold ? 1 : 0))
    session.terminal.print(line);
  return step.events;
}

/** The bot decides all that it can. In a secret choice it seals its answer first. */
function letBotPlay(session: ChessSession): ChessEvent[] {
  const events: ChessEvent[] = [];
  for (;;) {
    const { state, setup, moves, notes, history } = matchOf(session.host);
    const bot = seatIn(notes);
    if (!bot || !moves.some(({ player }) => player === bot.color)) return events;
    events.push(...playAloud(session, chooseMove(state, { ...thinkingFor(bot, setup), history })));
  }
}

function respond(session: ChessSession, text: string): void {
  const { terminal } = session;
  const state = knownState(session);
  const { choice } = view(state);
  const move = moveMeant(state, choice, text);
  const [word] = text.split(/\s/);
  const command = SESSION_COMMANDS.get(word === "?" ? "help" : word.toLowerCase());
  if (move) {
    const events = [...playAloud(session, move), ...letBotPlay(session)];
    const isUnchanged =
      events.length > 0 &&
      events.every(
        (event) => event.type === "choice-sealed" || (event.type === "move-refused" && !event.by),
      );
    showTurn(session, { withBoard: !isUnchanged });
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
  const { side } = namesIn(knownState(session));
  const bot = seatIn(matchOf(host).notes);
  const greeting = 'Type a move such as e4, Nf3 or g1f3. "help" lists the commands.';
  if (!nextHolder(session)) {
    terminal.print(greeting);
    if (bot) terminal.print(`The bot plays ${side(bot.color)} at level ${bot.difficulty}.`);
    letBotPlay(session);
    showTurn(session);
  }
  for (;;) {
    const next = nextHolder(session);
    if (next) {
      const isFirst = session.holder === undefined;
      if (!(await handOver(session, next, isQuit))) break;
      if (isFirst) terminal.print(greeting);
      showTurn(session);
    }
    const state = knownState(session);
    const { choice } = view(state);
    const player = deciderIn(state);
    const secret = choice?.secret === true && choice.waitingFor.length > 1;
    const who = player ? side(player) : "undo, record or quit";
    const text = await terminal.ask(`${who}${secret ? " (typing is hidden)" : ""}> `, { secret });
    if (text === null || isQuit(text)) break;
    if (text !== "") respond(session, text);
  }
  if (session.holder && isHiding(session)) terminal.clear();
  terminal.print(host.farewell());
}
