import "./bot.css";
import { Lightbulb } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import {
  type BotSeat,
  FULL_DIFFICULTY,
  hasPlayed,
  seatIn,
  takeBack,
  thinkingFor,
} from "../../bot/seat.js";
import {
  type ChessState,
  COLORS,
  hasSecrets,
  knownTo,
  type Move,
  moveToSan,
  otherColor,
  rulesOf,
  view,
} from "../../chess/index.js";
import { answerText, namesOf } from "../../messages/index.js";
import type { ChessHost, ChessMatch } from "../game/chess-host.js";
import type { GameScreenProps } from "../game/game-screen.js";
import { isGamble } from "../game/question.js";
import type { GameSource } from "../game/source.js";
import { IconButton } from "../ui/icon-button.js";
import { BotButton } from "./bot-button.js";
import type { BotJob } from "./bot-worker.js";
import { t } from "./messages.js";
import { useThought } from "./use-thought.js";

/** An instant reply would cut short the showing of the move before it. */
const LEAST_REPLY_MS = 500;
/** The tab in which the player moved gets to reply first, or two tabs would each play a reply. */
const FOLLOWER_REPLY_MS = 5000;

export interface BotAtTable {
  readonly seat: BotSeat | null;
  readonly controls: Pick<GameSource, "localSeats" | "play" | "undo">;
  readonly screen: Pick<GameScreenProps, "seatExtras" | "banner" | "arrows">;
  readonly tools: ReactNode;
}

function hintText(state: ChessState, move: Move): string {
  const { choice, actions } = view(state, move.player);
  if (choice && isGamble(choice)) return t("hint.chance");
  if (choice && move.type === "choose")
    return t("hint.move", {
      move: answerText(choice.kind, move.value, namesOf(rulesOf(state), [])),
    });
  const action = actions.find(
    ({ actionId }) => move.type === "action" && move.actionId === actionId,
  );
  return t("hint.move", { move: action?.label ?? moveToSan(state, move) });
}

/** Plays the bot's side of a saved game, if it has one, and finds hints for the people at it. */
export function useBot(host: ChessHost, match: ChessMatch, isFollowing: boolean): BotAtTable {
  const { state, setup, moves, notes } = match;
  // What it has seen is all that the bot has to go by where something is hidden.
  const history = hasSecrets(state) ? match.history : undefined;
  const seat = useMemo(() => seatIn(notes), [notes]);
  const isAsked = moves.some(({ player }) => player === seat?.color);
  const job = useMemo(
    () => (seat && isAsked ? { state, options: { ...thinkingFor(seat, setup), history } } : null),
    [seat, isAsked, state, setup, history],
  );
  const reply = useThought(job, isFollowing ? FOLLOWER_REPLY_MS : LEAST_REPLY_MS);
  useEffect(() => {
    if (reply.move && host.getSnapshot().match?.state === state) host.play(reply.move);
  }, [reply.move, host, state]);

  const person = moves.find(({ player }) => player !== seat?.color)?.player;
  const [asked, setAsked] = useState<BotJob | null>(null);
  const hintJob = asked?.state === state && asked.options.player === person ? asked : null;
  if (asked && !hintJob) setAsked(null);
  const hint = useThought(hintJob);
  function askForHint(): void {
    if (!person) return;
    setAsked({
      state,
      options: { ...thinkingFor({ color: person, difficulty: FULL_DIFFICULTY }, setup), history },
    });
  }

  const controls = useMemo((): BotAtTable["controls"] => {
    const { play, undo } = host;
    if (!seat) return { localSeats: COLORS, play, undo: { possible: match.canUndo, run: undo } };
    const own = otherColor(seat.color);
    const possible = hasPlayed(match.history, own);
    return { localSeats: [own], play, undo: { possible, run: () => takeBack(host, own) } };
  }, [host, match, seat]);

  const failure = [reply, hint].find(({ failed }) => failed);
  const banner = failure ? (
    <div className="bot-banner" role="alert">
      {t("failed")}
      <button type="button" className="button" onClick={failure.retry}>
        {t("retry")}
      </button>
    </div>
  ) : (
    hintJob && (
      <div className="bot-banner" role="status">
        {hint.move ? hintText(knownTo(state, hint.move.player), hint.move) : t("hint.thinking")}
      </div>
    )
  );
  const thinking = job && !reply.failed && <span className="bot-thinking">{t("thinking")}</span>;

  return {
    seat,
    controls,
    screen: {
      banner,
      arrows: hint.move?.type === "move" ? [hint.move] : undefined,
      ...(seat && {
        seatExtras: { [seat.color]: thinking },
      }),
    },
    tools: (
      <>
        <IconButton icon={Lightbulb} label={t("hint")} disabled={!person} onClick={askForHint} />
        <BotButton
          seat={seat}
          isFixed={hasSecrets(state)}
          disabled={hasSecrets(state) && !seat && !person}
          vacant={otherColor(person ?? "white")}
          onSeat={(next) => host.annotate({ ...notes, bot: next ?? undefined })}
        />
      </>
    ),
  };
}
