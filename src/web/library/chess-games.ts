import { type BotSeat, notesFor } from "../../bot/seat.js";
import {
  type ChessEvent,
  type ChessState,
  type ChessView,
  chess,
  type GameDetails,
  knownTo,
  type Move,
  otherColor,
  pieceTypesOf,
  type Replay,
  rulesOf,
  type Setup,
  view,
  withoutSecrets,
} from "../../chess/index.js";
import type { Notes } from "../../kit/index.js";
import {
  colorName,
  listText,
  namesOf,
  reasonText,
  resultText,
  sideName,
} from "../../messages/index.js";
import { botName } from "../bot/settings.js";
import { asEnded, type ChessNotes, chessNotesIn, endingIn, playersIn } from "./chess-notes.js";
import { t } from "./messages.js";
import { newGame, OpenGame } from "./open-game.js";
import { CHESS_ID, type GameKind } from "./stored-game.js";
import { gameTitle } from "./title.js";
import { handOver } from "./use-open-game.js";

export type OpenChess = OpenGame<ChessState, Move, ChessEvent, Setup>;

export type PlayedChess = Pick<Replay, "setup" | "opening" | "history" | "state"> & {
  readonly fromStart?: boolean;
};

function opponentIn(notes: Notes | undefined): string {
  const { bot } = chessNotesIn(notes);
  if (bot) return botName(bot);
  const { white, black } = playersIn(notes) ?? {};
  if (!white && !black) return t("opponent.none");
  return t("opponent.named", {
    white: white || colorName("white"),
    black: black || colorName("black"),
  });
}

function turnText(seen: ChessView, bot: BotSeat | undefined): string {
  const asked = seen.choice?.waitingFor ?? [seen.turn];
  if (!bot)
    return t(seen.choice ? "status.choice" : "status.move", {
      players: listText(asked.map((color) => sideName(color, seen.board.look))),
    });
  return t(asked.some((color) => color !== bot.color) ? "status.own" : "status.bot");
}

export const CHESS_GAMES: GameKind<ChessState, Move, ChessEvent, Setup> = {
  game: chess,
  summarize({ setup, state: whole, notes }) {
    const noted = chessNotesIn(notes);
    const isAnalysis = notes?.analysis !== undefined;
    // The list shows what the person at the screen may know, and of two people what both do.
    const viewer = noted.bot ? otherColor(noted.bot.color) : null;
    const state = isAnalysis || endingIn(noted) ? withoutSecrets(whole) : knownTo(whole, viewer);
    const { view: seen, result } = asEnded(view(state, viewer), noted);
    const { outcome, board, pieces, markers, unseen } = seen;
    const pieceTypes = pieceTypesOf(state);
    const names = namesOf(rulesOf(state), pieceTypes);
    const summary = {
      title: gameTitle(setup, seen),
      opponent: opponentIn(notes),
      status:
        outcome.kind === "playing"
          ? t("status", { number: seen.fullmoves, status: turnText(seen, noted.bot) })
          : `${result ?? resultText(outcome, board.look)} · ${reasonText(outcome, names)}`,
      isOver: outcome.kind !== "playing",
      details: seen.rules.flatMap(({ id, secret }) => (secret ? [] : names.rule(id))).join(", "),
      start: seen.layout.id.replace(/[^\w-]/g, "-"),
      picture: { board, pieces, markers, pieceTypes, ...(unseen && { unseen }) },
    };
    if (!isAnalysis) return summary;
    const status = summary.isOver ? t("analysis.of", { status: summary.status }) : t("analysis");
    const opponent = summary.opponent === t("opponent.none") ? undefined : summary.opponent;
    return { ...summary, isAnalysis, status, opponent, start: undefined };
  },
};

export function seeded(setup: Setup): Setup {
  return { ...setup, seed: setup.seed ?? crypto.getRandomValues(new Uint32Array(1))[0] };
}

/** Adds a game to the library and gives its address. Throws `SetupError`. */
export function startGame(setup: Setup, bot: BotSeat | null = null): string {
  const game = new OpenGame(CHESS_GAMES, newGame(CHESS_ID));
  game.host.start(seeded(setup), [], notesFor(bot));
  return handOver(game);
}

type Dates = Pick<GameDetails, "startedAt" | "endedAt">;

/** Adds a game that was played elsewhere. With `dates`, it is not dated today. */
export function adopt(
  played: PlayedChess,
  notes: ChessNotes,
  dates?: Dates,
  id?: string,
): OpenChess {
  const facts = dates && { startedAt: dates.startedAt, playedAt: dates.endedAt };
  const game = new OpenGame(CHESS_GAMES, newGame(CHESS_ID, { ...facts, ...(id && { id }) }));
  game.host.adopt(played, { ...notes });
  return game;
}

/** As `adopt`, and gives its address. */
export function adoptGame(played: PlayedChess, notes: ChessNotes, dates?: Dates): string {
  return handOver(adopt(played, notes, dates));
}
