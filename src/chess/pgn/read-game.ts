import { createWithEvents } from "../create.js";
import { withEngine } from "../engine/pool.js";
import { outcome } from "../outcome.js";
import { annotated, type Line, TooDeep } from "../record/annotations.js";
import { resultOf } from "../record/details.js";
import { bareRecord, type GameRecord } from "../record/record.js";
import { clocksApart } from "../record/tree.js";
import { rankCountProblem } from "../setup/rank-count.js";
import { type ResolvedSetup, resolveSetup } from "../setup/resolve.js";
import { asFirstReleaseBegan } from "../storage/follow-move.js";
import type { ChessEvent } from "../types/events.js";
import { type Setup, SetupError } from "../types/setup.js";
import type { ChessState } from "../types/state.js";
import { isOfFirstRelease, openEnclosure } from "./enclosure.js";
import { asKings, readingsOf, translatorFor } from "./languages.js";
import { splitAtCommas, type Word } from "./movetext.js";
import { AS_WRITTEN, type PlayedWords, playWords, type Translate } from "./play-words.js";
import {
  doubtProblem,
  type PgnProblem,
  problemIn,
  refusalProblem,
  strayProblem,
  withLanguageHint,
} from "./problems.js";
import { withResult } from "./results.js";
import type { ScannedGame } from "./scan.js";
import {
  ENCLOSURE_TAG,
  isSetupTag,
  LETTERS_TAG,
  type PgnTags,
  ROSTER,
  setupFromTags,
  tagValue,
} from "./tags.js";

export interface PgnGame {
  readonly tags: PgnTags;
  readonly record: GameRecord;
  /** After the last move. */
  readonly state: ChessState;
}

export interface GameReading {
  /** With problems, the game as far as it makes sense; null if it cannot even start. */
  readonly game: PgnGame | null;
  /** The main line was read to its end. Any problems then cost only a variation, or are doubts. */
  readonly isWhole: boolean;
  readonly problems: readonly PgnProblem[];
}

export interface Opening {
  readonly setup: ResolvedSetup;
  readonly events: readonly ChessEvent[];
  readonly state: ChessState;
}

type Played = Opening & PlayedWords;

/** The endings that `automaticDraws` turns off. Under some rules they are wins. */
const AUTOMATIC =
  /repetition|perpetual|fifty-moves|move-limit|counting|points|insufficient|ply-limit/;

function open(given: Setup): Opening {
  const setup = resolveSetup(given);
  return { setup, ...createWithEvents(setup) };
}

/** Tags cannot give a layout, so a board that is a rank short is a slip even in usual chess. */
export function openTagged(given: Setup): Opening {
  const opening = open(given);
  const slip = rankCountProblem(opening.setup, opening.state.book.board);
  if (slip) throw new SetupError([slip]);
  return opening;
}

function hasWalls(state: ChessState): boolean {
  return withEngine(state, (engine) => engine.inspect((pos) => pos.rules.game.wall !== null));
}

function isEndedUnasked(state: ChessState): boolean {
  const ending = outcome(state);
  return ending.kind !== "playing" && AUTOMATIC.test(ending.reasonKey);
}

/** Elsewhere these endings must be claimed, so players may go on past them, stop there, or even lose. */
function ignoresDraw({ state, refused, lost }: Played, tags: PgnTags): boolean {
  const onBoard = resultOf(outcome(state));
  const isDenied = (tagValue(tags, "Result") ?? onBoard) !== onBoard;
  return (
    (isEndedUnasked(state) && (refused !== undefined || isDenied)) ||
    lost.some((refusal) => isEndedUnasked(refusal.state))
  );
}

/** The record keeps the tags that writing it again would not come up with. */
function gameOf(played: Played, tags: PgnTags, comments: readonly string[]): PgnGame {
  const { setup, events, state } = played;
  const implied: PgnTags = { ...ROSTER, Result: resultOf(outcome(state)) };
  const own = Object.entries(tags).filter(
    ([name, value]) => !isSetupTag(name) && value !== implied[name],
  );
  const { moves, ...clocks } = clocksApart(played.moves);
  const record = {
    ...bareRecord(setup, events, moves),
    ...(own.length > 0 && { tags: Object.fromEntries(own) }),
    ...annotated({}, { comments }),
    ...clocks,
  };
  return { tags, record, state };
}

interface Attempt {
  readonly played: Played;
  /** Why the main line stops short. */
  readonly fault?: PgnProblem;
  readonly warnings: readonly PgnProblem[];
}

const ENGLISH = { language: "English", translate: AS_WRITTEN };

function attemptAt(game: number, played: Played, readings = [ENGLISH]): Attempt {
  const { refused, lost } = played;
  return {
    played,
    fault: refused && refusalProblem(game, refused, readings, false),
    warnings: lost.map((refusal) => refusalProblem(game, refusal, readings, true)),
  };
}

/** A game with only R for a piece letter may have rooks in English, or kings in French. */
function withKingsInMind(
  game: number,
  attempt: Attempt,
  words: Line<Word>,
  play: (translate: Translate) => Played,
): Attempt {
  const french = asKings(words, play);
  if (!french) return attempt;
  if (attempt.fault) return { ...attempt, fault: withLanguageHint(attempt.fault, french) };
  const { refused, lost } = play((text) => (french.translate(text) === text ? text : ""));
  const doubt = doubtProblem(game, refused ?? lost[0], [ENGLISH, french]);
  return { ...attempt, warnings: [doubt, ...attempt.warnings] };
}

/** A game that its tags describe. One that reads two ways goes as far as the two agree. */
function playTagged(
  game: number,
  tags: PgnTags,
  scanned: Line<Word>,
  openFor: (setup: Setup) => Opening,
): Attempt {
  const setup = setupFromTags(tags);
  const words = hasWalls(openFor(setup).state) ? scanned : splitAtCommas(scanned);
  const play = (translate: Translate): Played => {
    const from = (opening: Opening): Played => ({
      ...opening,
      ...playWords(opening.state, words, translate),
    });
    const played = from(openFor(setup));
    return ignoresDraw(played, tags) ? from(open({ ...setup, automaticDraws: false })) : played;
  };
  const language = tagValue(tags, LETTERS_TAG);
  if (language !== undefined) {
    const translate = translatorFor(language);
    return attemptAt(game, play(translate), [{ language, translate }]);
  }
  const readings = readingsOf(words, play);
  const [first] = readings;
  if (readings.length > 1) {
    const isAgreed = (text: string): boolean =>
      readings.every(({ translate }) => translate(text) === first.translate(text));
    const agreed = play((text) => (isAgreed(text) ? first.translate(text) : ""));
    return attemptAt(game, agreed, readings);
  }
  const attempt = attemptAt(game, first.line, readings);
  // A game with the standard's whole roster of tags, as programs write it, has its letters too.
  const isStandard = !attempt.fault && Object.keys(ROSTER).every((name) => name in tags);
  const isSure = first.language !== ENGLISH.language || isStandard;
  return isSure ? attempt : withKingsInMind(game, attempt, words, play);
}

function playEnclosed(game: number, { enclosure, movetext }: ScannedGame, seal?: string): Attempt {
  const opening = open(openEnclosure(seal, enclosure));
  const wasPlayed = isOfFirstRelease(seal);
  const first = wasPlayed ? asFirstReleaseBegan(opening.state) : opening.state;
  return attemptAt(game, {
    ...opening,
    ...playWords(first, movetext.moves, AS_WRITTEN, wasPlayed),
  });
}

export function readGame(
  scanned: ScannedGame,
  number: number,
  openFor: (setup: Setup) => Opening,
): GameReading {
  const { enclosure, damage, tooDeepAt, movetext } = scanned;
  if (tooDeepAt !== null) {
    const problem = problemIn(number, tooDeepAt, "pgn.too-deep", new TooDeep().message);
    return { game: null, isWhole: false, problems: [problem] };
  }
  const tags = withResult(Object.fromEntries(scanned.tags), scanned.result);
  const seal = tagValue(tags, ENCLOSURE_TAG);
  const damaged = damage && problemIn(number, damage.line, "pgn.damaged", `${damage.text}.`);
  try {
    const attempt =
      seal === undefined && enclosure === null
        ? playTagged(number, tags, movetext.moves, openFor)
        : playEnclosed(number, scanned, seal);
    const fault = damaged ?? attempt.fault;
    const strays = movetext.strays.map((word) => strayProblem(number, word));
    const game = gameOf(attempt.played, tags, movetext.comments);
    const record = isOfFirstRelease(seal) ? { ...game.record, engineVersion: "1" } : game.record;
    const problems = [...(fault ? [fault] : []), ...strays, ...attempt.warnings];
    return { game: { ...game, record }, isWhole: !fault, problems };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const found = error.problems.map(({ code, message, cure }) => ({
      ...problemIn(number, scanned.line, code, message),
      ...(cure && { cure }),
    }));
    return { game: null, isWhole: false, problems: damaged ? [damaged] : found };
  }
}
