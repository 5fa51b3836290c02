import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { moveFor, type Player } from "./match.js";

export interface Opponent {
  readonly player: Player;
  quit(): void;
}

/** Starts the `stockfish` on the path, or Debian's, held to a rating. */
export async function startStockfish(elo: number, ms: number): Promise<Opponent> {
  const child = spawn("stockfish", {
    env: { ...process.env, PATH: `${process.env.PATH}:/usr/games` },
  });
  await once(child, "spawn").catch((cause: unknown) => {
    throw new Error("This match needs Stockfish. On Debian: apt-get install stockfish", { cause });
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (commands: string, answer: string): Promise<string> => {
    child.stdin.write(`${commands}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (line.value.startsWith(answer)) return line.value;
    }
    throw new Error(`Stockfish stopped before it said "${answer}".`);
  };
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
      return moveFor(state, reply.split(" ")[1]);
    },
    quit: () => child.stdin.end("quit\n"),
  };
}
