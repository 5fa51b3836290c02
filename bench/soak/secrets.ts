import {
  type ChessState,
  COLORS,
  type Color,
  knownTo,
  listMoves,
  type Move,
  rulesOf,
  stepKnownTo,
  toFen,
  view,
} from "../../src/chess/index.js";
import type { PlayedStep } from "../../src/chess/notation/known-step.js";
import { chooseMove } from "../../src/entries/bot.js";
import { sameJson } from "../../src/kit/same-json.js";
import { promise } from "./promises.js";

const BOT_NODES = 100;

/** The ids of the rules that only the other side has, and has in secret. */
function keptFrom({ book, extras }: ChessState, viewer: Color | null): string[] {
  const owners = extras.secrets?.rules ?? {};
  const isKept = (at: number): boolean => at in owners && owners[at] !== viewer;
  const open = book.rules.filter((_, at) => !isKept(at)).map(({ id }) => id);
  return book.rules.map(({ id }) => id).filter((id) => !open.includes(id));
}

/** Of a step after which the game goes on. */
export function checkSecretsKept(step: PlayedStep): void {
  const { after } = step;
  for (const viewer of [...COLORS, null]) {
    const who = viewer ?? "a spectator";
    const known = knownTo(after, viewer);
    const seen = view(after, viewer);
    const told = stepKnownTo(step, viewer);
    const ids = rulesOf(known).map(({ id }) => ({ id }));
    const text = JSON.stringify([seen, told, toFen(known), ids]);
    promise(!text.includes('"knownTo"'), `${who} was told something meant for one side`);
    for (const id of keptFrom(after, viewer))
      promise(!text.includes(`"${id}"`), `${who} was told of the secret rule ${id}`);
    const peeked = seen.pieces.some(
      ({ color, square, hidden }) => color !== viewer && (hidden || seen.unseen?.includes(square)),
    );
    promise(!peeked, `${who} was shown a piece that is out of sight`);
    const hands = COLORS.filter((color) => color !== viewer && seen.heldCards?.cards[color].length);
    promise(hands.length === 0, `${who} was shown another's cards`);
  }
}

export function checkBotPlays(state: ChessState, history: readonly PlayedStep[]): void {
  const chosen = chooseMove(state, { nodes: BOT_NODES, history });
  const isListed = listMoves(state).some((move: Move) => sameJson(move, chosen));
  promise(isListed, "the bot chose a move that is not listed");
}
