import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import type { ChessView, Color } from "../../chess/index.js";
import { countText, listText, type Names, resultText, sideName } from "../../messages/index.js";
import { endingReason } from "./ending-reason.js";
import { linesOf } from "./log-rows.js";
import { t } from "./messages.js";
import { NewsButton } from "./news-lines.js";
import { type News, recentNews } from "./recent-news.js";
import type { GameSource } from "./source.js";
import { Umpire } from "./umpire.js";
import type { MoveInput } from "./use-move-input.js";
import type { Timeline } from "./use-timeline.js";

export function statusText({ outcome, choice, check, turn, board }: ChessView): string {
  const side = (color: Color): string => sideName(color, board.look);
  if (outcome.kind !== "playing") return resultText(outcome, board.look);
  if (choice) return t("status.choice", { players: listText(choice.waitingFor.map(side)) });
  return t(check.length > 0 ? "status.check" : "status.move", { player: side(turn) });
}

/** A limit changes the game, so it is told beside the board until the next move, and not only in the log. */
function limitsReached({ history }: GameSource, news: News | null, names: Names): string[] {
  const lines = history.length === 1 ? linesOf(history[0], names) : (news?.lines ?? []);
  const halts = lines.filter(({ type }) => type === "rule-halted");
  return [...new Set(halts.map(({ text }) => text))];
}

interface StatusProps {
  readonly game: GameSource;
  readonly names: Names;
  readonly timeline: Timeline;
  readonly input: MoveInput;
  readonly afterGame?: ReactNode;
}

/** Whose move it is and what else they may do, or how the game ended. */
export function Status({ game, names, timeline, input, afterGame }: StatusProps): ReactNode {
  const { view } = game;
  if (!timeline.live) {
    return (
      <div className="status">
        <h2>{t("status.past")}</h2>
        <button
          type="button"
          className="button"
          onClick={() => timeline.goTo(game.history.length - 1)}
        >
          {t("status.return")}
        </button>
        {game.history[timeline.index].boardOnly && <p>{t("status.board-only")}</p>}
      </div>
    );
  }
  const news = recentNews(game, names);
  const newsButton = news && (
    <NewsButton key={game.history.length} news={news} rules={game.rules} />
  );
  if (view.outcome.kind !== "playing") {
    return (
      <div className="status result">
        <h2>{game.result ?? statusText(view)}</h2>
        <p>{endingReason(view.outcome, game.history, names)}</p>
        <div className="row">
          {afterGame}
          {newsButton}
        </div>
      </div>
    );
  }

  const pass = input.moves.find((move) => move.type === "pass");
  const mustPass = pass !== undefined && input.moves.length === 1;
  const isPlacing =
    input.moves.length > 0 &&
    view.check.length === 0 &&
    input.moves.every(({ type }) => type === "drop");
  const cardActions = view.heldCards?.cards[view.turn].map(({ actionId }) => actionId) ?? [];
  const { nextDraftIn, movesLeftInTurn } = view;
  const midTurn = game.history.findLast(({ notation }) => notation)?.move?.player === view.turn;
  return (
    <div className="status">
      <h2>{statusText(view)}</h2>
      {newsButton}
      {!view.choice && nextDraftIn !== null && nextDraftIn > 0 && (
        <span className="badge">{t("status.draft", { turns: nextDraftIn })}</span>
      )}
      {view.count && <span className="badge">{countText(view.count)}</span>}
      {view.rules.map(
        ({ instance, id, rolled }) =>
          rolled !== undefined && (
            <p key={instance} className="status-roll">
              <Dices size={18} aria-hidden />
              {t("status.rolled", {
                rule: names.rule(id),
                value: typeof rolled === "number" ? rolled : names.pieceType(rolled),
              })}
            </p>
          ),
      )}
      {limitsReached(game, news, names).map((text) => (
        <p key={text} className="status-limit" role="alert">
          {text}
        </p>
      ))}
      <Umpire game={game} names={names} />
      {view.onlyKing && <p>{t("status.only-king")}</p>}
      {(movesLeftInTurn > 1 || midTurn) && (
        <p>{t("status.moves-left", { count: movesLeftInTurn })}</p>
      )}
      {isPlacing && <p>{t("status.placing")}</p>}
      {mustPass && <p>{t("pass.why")}</p>}
      {input.moves.map((move) => {
        if (move.type !== "pass" && move.type !== "action") return null;
        const id = move.type === "action" ? move.actionId : move.type;
        if (cardActions.includes(id)) return null;
        const action = view.actions.find(({ actionId }) => actionId === id);
        return (
          <button
            key={id}
            type="button"
            className={mustPass ? "button primary" : "button"}
            onClick={() => game.play(move)}
          >
            {move === pass ? t("pass") : action?.label}
            {action?.free && <span className="badge">{t("status.free")}</span>}
          </button>
        );
      })}
    </div>
  );
}
