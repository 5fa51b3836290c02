import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { moveFor, type Player } from "./match.js";

export interface Opponent {
  readonly player: Player;
  quit(): void;
}

export interface Conversation {
  /** Sends commands, and gives the lines up to the one that starts with `answer`. */
  ask(commands: string, answer: string): Promise<string[]>;
  quit(): void;
}

/** Starts the `stockfish` on the path, or Debian's. */
export async function talkToStockfish(): Promise<Conversation> {
  const child = spawn("stockfish", {
    env: { ...process.env, PATH: `${process.env.PATH}:/usr/games` },
  });
  await once(child, "spawn").catch((cause: unknown) => {
    throw new Error("This needs Stockfish. On Debian: apt-get install stockfish", { cause });
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask: Conversation["ask"] = async (commands, answer) => {
    const heard: string[] = [];
    child.stdin.write(`${commands}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      heard.push(line.value);
      if (line.value.startsWith(answer)) return heard;
    }
    throw new Error(`Stockfish stopped before it said "${answer}".`);
  };
  return { ask, quit: () => child.stdin.end("quit\n") };
}

/** Stockfish held to a rating. */
export async function startStockfish(elo: number, ms: number): Promise<Opponent> {
  const { ask, quit } = await talkToStockfish();
  await ask(
    `uci\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value ${elo}\nisready`,
    "readyok",
  );
  let lastGame = -1;
  return {
    player: async ({ state, game, history }) => {
      if (game !== lastGame) await ask("ucinewgame\nisready", "readyok");
      lastGame = game;
      const reply = await ask(
        `position startpos moves ${history.join(" ")}\ngo movetime ${ms}`,
        "bestmove",
      );
      return moveFor(state, reply[reply.length - 1].split(" ")[1]);
    },
    quit,
  };
}
