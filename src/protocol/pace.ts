export interface TimeControl {
  readonly initial: number;
  readonly increment: number;
}

export type ChoiceTimeout =
  | { readonly mode: "timeout-with-default"; readonly seconds: number }
  | { readonly mode: "no-timeout" };

/** A live clock, days for each move, or neither, which is no limit. */
export interface Pace {
  readonly clock: TimeControl | null;
  readonly daysPerMove: number | null;
  readonly choiceTimeout: ChoiceTimeout;
  /** False when the room's maker gave a `choiceTimeout`. */
  readonly choicesFollowPace: boolean;
}

/** The fields of `room.create` that set the pace. */
export interface PaceOptions {
  readonly clock?: { readonly initial: number; readonly increment?: number | null } | null;
  readonly daysPerMove?: number | null;
  readonly choiceTimeout?: {
    readonly mode: ChoiceTimeout["mode"];
    readonly seconds?: number | null;
  } | null;
}

/** Every limit of a pace apart from a live clock, in seconds. Null where there is none. */
export interface Deadlines {
  /** For an opponent to sit down and, under a live clock, then for both to be there at once. */
  readonly join: number;
  /** For each side's first move. Missing this or `join` aborts the game, and nobody loses. */
  readonly firstMove: number;
  /** For each later move or choice. Missing it loses on time. */
  readonly move: number | null;
  /** For a choice. A player who is there then gets the first option, and one who is away forfeits. */
  readonly choice: number | null;
  /** After waiting this long for an opponent who is away, a player may claim the win. */
  readonly claim: number | null;
  /** After waiting this long for a move, a player may abort the game. */
  readonly abort: number | null;
  /** The clocks stop while a player is away. */
  readonly pausesWhileAway: boolean;
}

export const MOST_DAYS_PER_MOVE = 14;

const MINUTE = 60;
const DAY = 86_400;
const CHOICE_SECONDS = 60;

/** The pace that a room made with these options gets. */
export function paceOf({ clock, daysPerMove, choiceTimeout }: PaceOptions): Pace {
  const areChoicesTimed = choiceTimeout ? choiceTimeout.mode !== "no-timeout" : Boolean(clock);
  return {
    clock: clock ? { initial: clock.initial, increment: clock.increment ?? 0 } : null,
    daysPerMove: daysPerMove ?? null,
    choiceTimeout: areChoicesTimed
      ? { mode: "timeout-with-default", seconds: choiceTimeout?.seconds ?? CHOICE_SECONDS }
      : { mode: "no-timeout" },
    choicesFollowPace: !choiceTimeout,
  };
}

/** The server keeps to these, so what a page states from them is what will happen. */
export function deadlinesOf(pace: Pace): Deadlines {
  const { clock, daysPerMove, choiceTimeout, choicesFollowPace } = pace;
  const move = daysPerMove === null ? null : daysPerMove * DAY;
  const choice = choiceTimeout.mode === "no-timeout" ? null : choiceTimeout.seconds;
  const pausesWhileAway = choice === null && !choicesFollowPace;
  const hasNoLimit = clock === null && move === null;
  return {
    join: clock ? DAY : 7 * DAY,
    firstMove: clock ? 5 * MINUTE : (move ?? 14 * DAY),
    move,
    choice,
    claim: hasNoLimit && choice !== null ? 2 * MINUTE : null,
    abort: hasNoLimit || pausesWhileAway ? 14 * DAY : null,
    pausesWhileAway,
  };
}
