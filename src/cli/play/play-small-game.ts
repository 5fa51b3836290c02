import { SWIPE_DIRECTIONS } from "../../kit/contract.js";
import {
  type Game,
  type GameEvent,
  type GameSetup,
  type Intent,
  sameJson,
} from "../../kit/index.js";
import type { Say } from "../../messages/small-games.js";
import type { Terminal } from "../io/terminal.js";
import { matchOf, type SavedHost } from "../saves/open-game.js";
import { QUIT_WORDS } from "./play-chess.js";

interface Session {
  readonly terminal: Terminal;
  readonly game: Game;
  readonly host: SavedHost<unknown, unknown, GameEvent, GameSetup>;
  readonly say: Say;
}

const MAX_INPUTS_SHOWN = 8;

/** One word is a tap or a swipe; two are a drag, a tap after selecting, or where to aim. */
function intentsMeant(text: string): Intent[] {
  const [first, second] = text.split(/\s+/);
  if (second !== undefined) {
    const [dx, dy] = [Number(first), Number(second)];
    return [
      { kind: "drag", from: first, to: second },
      { kind: "tap", selected: first, region: second },
      ...(Number.isFinite(dx + dy) ? [{ kind: "aim", dx, dy } as const] : []),
    ];
  }
  const swipes = SWIPE_DIRECTIONS.filter((direction) => direction === first);
  return [
    { kind: "tap", region: first },
    ...swipes.map((direction): Intent => ({ kind: "swipe", direction })),
  ];
}

function moveMeant(game: Game, state: unknown, text: string): unknown {
  const intents = [text, text.toLowerCase()].flatMap(intentsMeant);
  return (
    intents.map((intent) => game.intentToMove(state, intent)).find((move) => move !== null) ?? null
  );
}

/** Everything that can be typed to make a move now. */
function inputsFor(game: Game, state: unknown): string[] {
  const regions = game.regions(state);
  const pairs = game.selectRegions(state).flatMap((from) => regions.map((to) => `${from} ${to}`));
  const works = (text: string): boolean => moveMeant(game, state, text) !== null;
  const named = [...regions, ...pairs].filter(works);
  return named.length > 0 ? named : SWIPE_DIRECTIONS.filter(works);
}

function showGame({ terminal, game, host, say }: Session): void {
  const { state, canUndo, canHint, canContinue } = matchOf(host);
  const { status, counters } = game.hud(state);
  const inputs = inputsFor(game, state);
  const shown = inputs.length > MAX_INPUTS_SHOWN ? [`${inputs[0]} … ${inputs.at(-1)}`] : inputs;
  const commands = [canUndo && "undo", canHint && "hint", canContinue && "continue", "quit"];
  const lines = [
    "",
    ...(game.textPicture?.(state).split("\n") ?? []),
    counters
      .map(({ key, value, max }) => `${say(key)}: ${value}${max === undefined ? "" : `/${max}`}`)
      .join("   "),
    say(status.key, status.values),
    say("game.type", { inputs: [...shown, ...commands.filter(Boolean)].join(" | ") }),
  ];
  terminal.print(lines);
}

/** Returns what to say, or null when the game has changed. */
function respond({ game, host, say }: Session, text: string): string | null {
  const { state } = matchOf(host);
  const move = moveMeant(game, state, text);
  if (move !== null) {
    host.play(move);
    return null;
  }
  switch (text.toLowerCase()) {
    case "undo":
      return host.undo() ? null : say("game.not-now");
    case "continue":
      return host.continueRun() ? null : say("game.not-now");
    case "help":
      return say(`${game.identity.id}.how-to-play`);
    case "hint": {
      const hint = host.hint();
      if (hint === null) return say("game.not-now");
      const input = inputsFor(game, state).find((one) =>
        sameJson(moveMeant(game, state, one), hint),
      );
      return say("game.hint-is", { move: input ?? JSON.stringify(hint) });
    }
    default:
      return say("game.no-move");
  }
}

/** Plays any game of the contract through its input members. */
export async function playSmallGame(session: Session): Promise<void> {
  const { terminal, game, host, say } = session;
  terminal.print([
    say(game.identity.nameId),
    ...say(`${game.identity.id}.how-to-play`).split("\n"),
  ]);
  showGame(session);
  for (;;) {
    const text = await terminal.ask("> ");
    if (text === null || QUIT_WORDS.includes(text.toLowerCase())) break;
    const reply = text === "" ? null : respond(session, text);
    if (reply === null) showGame(session);
    else terminal.print(reply.split("\n"));
  }
  terminal.print(host.farewell());
}
