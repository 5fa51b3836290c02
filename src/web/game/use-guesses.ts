import { useMemo, useState } from "react";
import { type Color, otherColor, type Rule } from "../../chess/index.js";
import type { GameSource } from "./source.js";
import { storedGuesses, storeGuesses } from "./stored-guesses.js";
import { stepWithout, viewWithout } from "./withhold.js";

/** The secret rules of a game that were dealt, and who may guess them. */
export interface Guessing {
  /** Under it the guesses are kept, so that each is asked for once. */
  readonly gameId: string;
  readonly guessers: readonly Color[];
  readonly piles: readonly { readonly owner: Color; readonly rules: readonly Rule[] }[];
}

export interface Riddle {
  readonly key: string;
  readonly owner: Color;
  readonly pile: readonly Rule[];
  readonly answer: Rule;
  /** Null where the player passed, and undefined until they have done either. */
  readonly guess: string | null | undefined;
}

export interface Guesses {
  readonly game: GameSource;
  readonly riddles: readonly Riddle[];
  /** The first that is still open. */
  readonly open: Riddle | undefined;
  readonly onGuess: (riddle: Riddle, id: string | null) => void;
}

/** A rule that came to light during the game is no longer secret, and so no riddle. */
function riddlesIn({ view, rules }: GameSource, guessing: Guessing): Omit<Riddle, "guess">[] {
  const secrets = view.rules.filter(({ secret }) => secret);
  return guessing.guessers.flatMap((guesser) =>
    guessing.piles.flatMap(({ owner, rules: pile }, at) => {
      if (owner !== otherColor(guesser) || pile.length < 2) return [];
      const found = secrets.findIndex(
        ({ id, chooser }) => chooser === owner && pile.some((rule) => rule.id === id),
      );
      const [dealt] = found < 0 ? [] : secrets.splice(found, 1);
      const answer = rules.find(({ id }) => id === dealt?.id);
      return answer ? { key: `${guessing.gameId} ${at}`, owner, pile, answer } : [];
    }),
  );
}

/** Keeps the rules that are still to be guessed out of a finished game. */
export function useGuesses(game: GameSource, guessing: Guessing | undefined): Guesses {
  const [guesses, setGuesses] = useState(storedGuesses);
  const isOver = game.view.outcome.kind !== "playing";
  const riddles = (guessing && isOver ? riddlesIn(game, guessing) : []).map(
    (riddle): Riddle => ({ ...riddle, guess: guesses[riddle.key] }),
  );
  const unsolved = riddles.filter(({ guess }) => guess === undefined);
  const keys = unsolved.map(({ key }) => key).join();
  // The steps must keep their identity, while the lists that hold them may be made anew at each render.
  const masked = useMemo(() => {
    const rules = unsolved.map(({ answer }) => answer);
    if (rules.length === 0) return null;
    const history = game.history.map((step) => stepWithout(rules, step));
    return { history, view: viewWithout(rules, game.view) };
  }, [keys, game.history.at(-1), game.view]);

  function onGuess({ key }: Riddle, id: string | null): void {
    storeGuesses({ [key]: id });
    setGuesses({ ...guesses, [key]: id });
  }

  const { localSeats, pieceTypes, rules, play, result } = game;
  return {
    game: masked ? { ...masked, moves: [], localSeats, pieceTypes, rules, play, result } : game,
    riddles,
    open: unsolved.at(0),
    onGuess,
  };
}
