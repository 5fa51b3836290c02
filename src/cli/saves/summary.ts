import {
  type ChessState,
  chess,
  type GameDetails,
  knownTo,
  type Setup,
  view,
} from "../../chess/index.js";
import { SMALL_GAMES } from "../../games/index.js";
import type { Game, GameEvent, GameSetup } from "../../kit/index.js";
import type { Notes } from "../../kit/match.js";
import { peekSave, readSave } from "../../kit/save.js";
import { listText, outcomeText } from "../../messages/index.js";
import { namesIn } from "../screen/chess-screen.js";
import { detailsIn } from "./details.js";
import type { SavedGame } from "./folder.js";

export interface Summary extends GameDetails {
  readonly id: string;
  readonly game: string;
  readonly file: string;
  readonly playedAt: string;
  /** The variant and the rules of a game of chess, and the id of any other. */
  readonly name: string;
  /** `unknown` is a game of the user's own, whose code is not run for a list. */
  readonly status: "playing" | "over" | "unreadable" | "unknown";
  /** Whose turn it is, how it ended, or what is wrong with the file. */
  readonly standing: string;
}

type Standing = Pick<Summary, "status" | "standing"> & Partial<Summary>;

function glance<S, M, E extends GameEvent, U extends GameSetup>(
  game: Game<S, M, E, U>,
  text: string,
  describe: (state: S, setup: U) => Standing,
): Standing {
  const described = (save: { state: S; setup: U; notes?: Notes }): Standing => ({
    ...describe(save.state, save.setup),
    ...detailsIn(save.notes),
  });
  const peeked = peekSave(game, text);
  if (peeked) return described(peeked);
  const reading = readSave(game, text);
  if ("match" in reading) return described(reading.match);
  const standing =
    reading.kind === "damaged" ? `Damaged. ${reading.reason}` : "From a newer Houserules.";
  return { status: "unreadable", standing };
}

function chessName({ variant, layout, draft, rules = [] }: Setup, state: ChessState): string {
  const nameOf = (part: Setup["variant"] | Setup["layout"]): string | undefined =>
    typeof part === "object" ? part.name : part;
  const added = rules.map((entry) => {
    const isSetting = typeof entry === "object" && !("primitives" in entry);
    if (isSetting && entry.secret) return "Secret rule";
    if (isSetting && "oneOf" in entry) return "Dealt rule";
    const rule = typeof entry === "object" && "rule" in entry ? entry.rule : entry;
    return typeof rule === "string" ? namesIn(state).rule(rule) : rule.name;
  });
  const cards = draft && (state.book.draft?.hold ? "Cards in hand" : "Draft");
  return [...new Set([nameOf(variant), nameOf(layout), cards, ...added])]
    .filter(Boolean)
    .join(", ");
}

function chessStanding(state: ChessState, setup: Setup): Standing {
  const { outcome, choice, turn } = view(state);
  const name = chessName(setup, state);
  if (outcome.kind !== "playing")
    return { name, status: "over", standing: outcomeText(outcome, namesIn(state)) };
  const { side } = namesIn(knownTo(state, null));
  const standing = choice
    ? `${listText(choice.waitingFor.map(side))} to choose.`
    : `${side(turn)} to move.`;
  return { name, status: "playing", standing };
}

const SMALL_STANDINGS = { playing: "In progress.", won: "Won.", lost: "Lost.", drawn: "Drawn." };

function standingOf({ game: id, text }: SavedGame): Standing {
  if (id === chess.identity.id) return glance(chess, text, chessStanding);
  const game = SMALL_GAMES.find((small) => small.game.identity.id === id)?.game;
  if (!game) return { status: "unknown", standing: "" };
  return glance(game, text, (state) => {
    const { kind } = game.outcome(state);
    return { status: kind === "playing" ? kind : "over", standing: SMALL_STANDINGS[kind] };
  });
}

export function summaryOf(saved: SavedGame): Summary {
  const { id, game, path, playedAt } = saved;
  return {
    id,
    game,
    file: path,
    playedAt: playedAt.toISOString(),
    name: game,
    ...standingOf(saved),
  };
}
