import {
  applyMove,
  type ChessState,
  create,
  findMove,
  layouts,
  outcome,
  type Setup,
  toFen,
} from "../../chess/index.js";
import { UsageError } from "../io/errors.js";
import { settingUp } from "../options/chess-options.js";
import type { Settings } from "./settings.js";

/** The Chess960 number of the usual array. */
const USUAL_ARRAY = 518;

function setupOf({ variant, chess960 }: Settings, fen: string | undefined): Setup {
  if (fen === undefined) {
    const isShuffled = create({ variant }).book.chess960;
    if (isShuffled) return { variant, positionNumber: USUAL_ARRAY };
    if (!chess960) return { variant };
  }
  const layout = chess960 ? layouts.find(({ shuffle }) => shuffle === "chess960") : undefined;
  return { variant, fen: fen ?? toFen(create({ variant })), ...(layout && { layout }) };
}

function played(setup: Setup, moves: readonly string[]): ChessState {
  let state = create(setup);
  for (const text of moves) {
    const move = findMove(state, text);
    if (move) state = applyMove(state, move).state;
    else if (setup.automaticDraws !== false && outcome(state).kind === "drawn") break;
    else throw new UsageError(`"${text}" is not a legal move in ${toFen(state)}.`);
  }
  return state;
}

/** The state that the words after `position` describe. */
export function positionOf(words: readonly string[], settings: Settings): ChessState {
  const split = words.includes("moves") ? words.indexOf("moves") : words.length;
  const head = words.slice(0, split);
  const at = head.findIndex((word) => word === "startpos" || word === "fen");
  const [kind, ...fields] = head.slice(at);
  if (at < 0) throw new UsageError('"position" needs "startpos" or "fen".');
  const moves = words.slice(split + 1);
  return settingUp(() => {
    const setup = setupOf(settings, kind === "fen" ? fields.join(" ") : undefined);
    const state = played(setup, moves);
    // The search should know of draws by rule, but it is for the other program to claim one.
    return outcome(state).kind === "drawn"
      ? played({ ...setup, automaticDraws: false }, moves)
      : state;
  });
}
