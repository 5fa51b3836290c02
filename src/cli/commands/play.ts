import { randomInt } from "node:crypto";
import { type Command, InvalidArgumentError, Option } from "commander";
import { type BotSeat, seatIn, USUAL_DIFFICULTY } from "../../bot/seat.js";
import { COLORS, type Color, chess } from "../../chess/index.js";
import type { GameSetup, Seed } from "../../kit/index.js";
import { oneLine } from "../../kit/one-line.js";
import { SHARED_CATALOGUES, speaker, today } from "../../messages/small-games.js";
import { UsageError } from "../io/errors.js";
import type { Terminal } from "../io/terminal.js";
import {
  addChessOptions,
  type ChessOptions,
  settingUp,
  setupFrom,
} from "../options/chess-options.js";
import { examples, wholeNumber } from "../options/parsers.js";
import { playChess } from "../play/play-chess.js";
import { playSmallGame } from "../play/play-small-game.js";
import { isHiding } from "../play/viewer.js";
import { detailsIn } from "../saves/details.js";
import { findSavedGame, lastSavedGame, type SavedGame, savedGames } from "../saves/folder.js";
import { matchOf, type Opening, openGame } from "../saves/open-game.js";

interface Given extends ChessOptions {
  readonly game?: string;
  readonly resume?: string | true;
  readonly save?: string;
  readonly white?: string;
  readonly black?: string;
  readonly difficulty?: number;
  readonly bot?: Color | "none" | true;
  readonly daily?: string | true;
  readonly lang?: string;
}

interface Options extends Given {
  readonly game: string;
  readonly resumed?: SavedGame;
}

const MAX_NAME_LENGTH = 80;
const CHESS_ONLY = ["rule", "variant", "layout", "position", "fen", "draft", "hand"] as const;
const NOT_FOR_CHESS = ["daily", "lang"] as const;
const SETUP_OPTIONS = [...CHESS_ONLY, "seed", "daily"] as const;

function refuseOptions(options: Options, names: readonly (keyof Options)[]): void {
  const given = names.find((name) => options[name] !== undefined);
  if (given) throw new UsageError(`--${given} does not apply to ${options.game}.`);
}

function nameOption(text: string): string {
  const name = oneLine(text).trim();
  if (name !== "" && name.length <= MAX_NAME_LENGTH) return name;
  throw new InvalidArgumentError(`Give a name of 1 to ${MAX_NAME_LENGTH} characters.`);
}

function dateOption(text: string): string {
  if (new Date(text).toJSON()?.slice(0, 10) === text) return text;
  throw new InvalidArgumentError("Give a date like 2026-09-26.");
}

/** What is not given stays as it was in a resumed game. */
function seatAsked({ bot, difficulty }: Options, saved: BotSeat | null): BotSeat | null {
  if (bot === "none") return null;
  return {
    color: COLORS.find((color) => color === bot) ?? saved?.color ?? "black",
    difficulty: difficulty ?? saved?.difficulty ?? USUAL_DIFFICULTY,
  };
}

function resumedGame(
  terminal: Terminal,
  { resume, save, resumed }: Options,
  game: string,
): SavedGame | undefined {
  if (resumed && resumed.game !== game)
    throw new UsageError(`${resumed.id} is a game of ${resumed.game}, not of ${game}.`);
  return resume === true && save === undefined ? lastSavedGame(terminal, game) : resumed;
}

function openingOf(terminal: Terminal, options: Options, game: string): Opening {
  const { save, resume } = options;
  const hasSetup = SETUP_OPTIONS.some((name) => options[name] !== undefined);
  return {
    resumed: resumedGame(terminal, options, game),
    save,
    mustExist: resume !== undefined,
    hasSetup,
  };
}

function startChess(terminal: Terminal, options: Options, seed: Seed): Promise<void> {
  refuseOptions(options, NOT_FOR_CHESS);
  if (options.difficulty !== undefined && (options.bot ?? "none") === "none")
    throw new UsageError("--difficulty does not apply to chess without --bot.");
  const asked = setupFrom(terminal, { ...options, seed });
  const host = settingUp(() =>
    openGame(terminal, chess, openingOf(terminal, options, options.game), asked),
  );
  const saved = detailsIn(matchOf(host).notes);
  const { white = saved.players?.white, black = saved.players?.black } = options;
  if (options.bot) host.note({ bot: seatAsked(options, saved.bot ?? null) ?? undefined });
  if (options.white ?? options.black) host.note({ players: { white, black } });
  const { setup, notes } = matchOf(host);
  // The seed would tell what was dealt.
  terminal.print(isHiding({ host }) ? "Houserules" : `Houserules, seed ${setup.seed}`);
  return playChess({ terminal, host, flipped: seatIn(notes)?.color === "white" });
}

async function startSmallGame(terminal: Terminal, options: Options, seed: Seed): Promise<void> {
  const { findGame } = await import("../play/find-game.js");
  const { game, catalogues, daily } = await findGame(options.game);
  refuseOptions(options, [...CHESS_ONLY, "bot", ...COLORS]);
  if (!daily) refuseOptions(options, ["daily"]);
  const languages = Object.keys(catalogues);
  const language = options.lang ?? (languages.includes("en") ? "en" : (languages[0] ?? "en"));
  if (options.lang !== undefined && !languages.includes(language)) {
    throw new UsageError(
      `${options.game} has no language "${language}". It has: ${languages.join(", ")}.`,
    );
  }
  const date = options.daily === true ? today() : options.daily;
  const setup: GameSetup = date && daily ? daily(date) : { seed, difficulty: options.difficulty };
  const say = speaker(language, {
    ...SHARED_CATALOGUES.en,
    ...SHARED_CATALOGUES[language],
    ...catalogues[language],
  });
  const opening = openingOf(terminal, options, game.identity.id);
  const hasSetup = opening.hasSetup || options.difficulty !== undefined;
  const host = openGame(terminal, game, { ...opening, hasSetup }, setup);
  return playSmallGame({ terminal, game, say, host });
}

function play(terminal: Terminal, given: Given): Promise<void> {
  const { resume, save, game } = given;
  if (typeof resume === "string" && save !== undefined)
    throw new UsageError("--resume <id> and --save <file> each name a game. Give one of them.");
  const resumed =
    typeof resume === "string" ? findSavedGame(savedGames(terminal), resume) : undefined;
  const options = { ...given, resumed, game: game ?? resumed?.game ?? chess.identity.id };
  const start = options.game === chess.identity.id ? startChess : startSmallGame;
  return start(terminal, options, options.seed ?? randomInt(0xffff_ffff));
}

export function addPlay(program: Command, terminal: Terminal): void {
  addChessOptions(program.command("play").description("play in the terminal"))
    .addOption(
      new Option("--bot [side]", "the side that the bot plays (default: black)").choices([
        ...COLORS,
        "none",
      ]),
    )
    .option("--white <name>", "the name of White's player", nameOption)
    .option("--black <name>", "the name of Black's player", nameOption)
    .option("--resume [id]", 'go on with the last game, or with one that "houserules games" lists')
    .option("--save <file>", "keep the game in this file, or resume the one that is there")
    .option("--game <id>", "chess (the default), lights-out, pig, or the folder of your own game")
    .option(
      "--difficulty <level>",
      `0 to 100: the bot's level (default: ${USUAL_DIFFICULTY}), or a small game's, where 100 may be endless`,
      wholeNumber(0, 100),
    )
    .addOption(
      new Option("--daily [date]", "for a small game: the puzzle of the day")
        .argParser(dateOption)
        .conflicts(["seed", "difficulty"]),
    )
    .option("--lang <code>", "for a small game: en or ar")
    .addHelpText(
      "after",
      examples(
        "play --rule minefield --rule my-rule.json",
        "play --draft --bot --difficulty 60",
        "play --game lights-out --daily",
      ),
    )
    .action((given: Given) => play(terminal, given));
}
