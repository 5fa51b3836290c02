import { createHost, type Game, type HostStorage, memoryStorage } from "../../src/kit/index.js";

export const KEY = "houserules.pig";
export const ROLL = { type: "roll" };
export const HOLD = { type: "hold" };
export const press = (cell: number) => ({ type: "press", cell });

export function open(game: Game, storage: HostStorage = memoryStorage()) {
  const host = createHost(game, { storage });
  const match = () => {
    const current = host.getSnapshot().match;
    if (!current) throw new Error("No game is open.");
    return current;
  };
  return { ...host, storage, match, notices: () => host.getSnapshot().notices };
}

export function started(game: Game, moves: unknown[] = [], storage?: HostStorage) {
  const host = open(game, storage);
  host.start({ seed: 1, difficulty: 0 }, moves);
  return host;
}

export function lose(host: ReturnType<typeof open>) {
  while (host.match().moves.length > 0) host.play(host.match().moves[0]);
}
