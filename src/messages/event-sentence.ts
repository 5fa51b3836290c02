import { spaced } from "../chess/rules/language/english.js";
import { COLORS, type SquareName } from "../chess/types/basics.js";
import type { ChessEvent, ChessEventType, PieceRef } from "../chess/types/events.js";
import { logText as t } from "./log-messages.js";
import { listText } from "./translator.js";
import { answerText, markerName, type Names, outcomeText, pieceName } from "./wording.js";

type EventOf<Type extends ChessEventType> = Extract<ChessEvent, { type: Type }>;
type Standing = { readonly piece?: PieceRef; readonly square?: SquareName };

/** "the white pawns on a2 and b2 and the black rook on h8". */
function piecesPhrase(events: readonly Standing[], names: Names): string {
  const squaresByName = new Map<string, SquareName[]>();
  for (const { piece, square } of events) {
    if (!piece || !square) continue;
    const name = pieceName(piece, names);
    squaresByName.set(name, [...(squaresByName.get(name) ?? []), square]);
  }
  return listText(
    [...squaresByName].map(([piece, squares]) =>
      t("pieces", { piece, count: squares.length, squares: listText(squares) }),
    ),
  );
}

function movedSentence(run: readonly EventOf<"piece-moved">[], names: Names): string {
  const [first, second] = run;
  if (run.length === 2 && first.from === second.to && first.to === second.from) {
    const traders = run.map(({ piece, from }) => ({ piece, square: from }));
    return t("moved.swap", { pieces: piecesPhrase(traders, names) });
  }
  if (run.length > 1) {
    const journeys = listText(run.map(({ from, to }) => t("journey", { from, to })));
    return t("moved.many", { count: run.length, journeys });
  }
  const { piece, from, to, cause, aimedAt } = first;
  const values = { piece: pieceName(piece, names), from, to };
  if (aimedAt) return t("moved.stopped", { ...values, aimedAt });
  return t(cause === "move" || cause === "effect" ? "moved" : `moved.${cause}`, values);
}

function attributeSentence(event: EventOf<"attribute-changed">, names: Names): string {
  const { attr, value } = event;
  if (attr === "BlockAllExceptKing") return t(value ? "only-king" : "any-piece");
  const owner = event.player ? names.side(event.player) : piecesPhrase([event], names);
  if (owner && attr === "Hp" && typeof value === "number") {
    return t("attribute.hp", { owner, value });
  }
  return t(owner ? "attribute.of" : "attribute", {
    attr: spaced(attr),
    owner,
    value: String(value),
  });
}

function resolvedSentence(event: EventOf<"choice-resolved">, names: Names): string {
  const answers = listText(
    COLORS.flatMap((color) => {
      const value = event.answers[color];
      if (value === undefined) return [];
      return t("answer", {
        player: names.side(color),
        answer: answerText(event.kind, value, names),
      });
    }),
  );
  if (answers === "") return t("answered.secretly");
  return event.coin
    ? t("coin", { answers, coin: answerText(event.kind, event.coin, names) })
    : t("answered", { answers });
}

function activatedSentence(event: EventOf<"rule-activated">, names: Names): string {
  const values = { player: names.side(event.chooser), rule: names.rule(event.rule) };
  if (event.plies === null) return t("activated.lasting", values);
  if (event.plies === 0) return t("activated.once", values);
  return t("activated.timed", { ...values, plies: event.plies });
}

/** One sentence for a run of alike events, without the rule's name or a capital. */
export function eventSentence(run: readonly ChessEvent[], names: Names): string {
  const event = run[0];
  const count = run.length;
  const standing = run.flatMap((each) => ("piece" in each ? [each] : []));
  const pieces = piecesPhrase(standing, names);
  const player = "player" in event && event.player ? names.side(event.player) : "";
  const squares = listText(
    run.flatMap((each) => ("marker" in each && each.marker ? [each.marker.square] : [])),
  );
  const roller = count === 1 && pieces ? pieces : player;
  const whose = roller && t("chance.whose", { who: roller });

  switch (event.type) {
    case "piece-moved":
      return movedSentence(
        run.filter((each) => each.type === "piece-moved"),
        names,
      );
    case "piece-dropped":
      return t("dropped", {
        player: names.side(event.piece.color),
        type: names.pieceType(event.piece.type),
        square: event.square,
      });
    case "piece-placed":
      return t("placed", { pieces, count });
    case "piece-captured":
      return t("captured", { pieces, by: pieceName(event.by, names) });
    case "capture-cancelled":
      return t("capture-cancelled", { pieces, by: pieceName(event.by, names), from: event.from });
    case "piece-damaged": {
      const blow = t("damaged", { pieces, damage: event.damage, hp: event.hp });
      return event.absorbed > 0 ? t("absorbed", { blow, absorbed: event.absorbed }) : blow;
    }
    case "piece-destroyed":
      return t(`destroyed.${event.cause}`, { pieces, count });
    case "piece-spared":
      return t("spared", { pieces, count });
    case "piece-promoted":
      return t("promoted", { pieces, type: names.pieceType(event.to) });
    case "piece-converted": {
      const type = names.pieceType(event.to);
      const article = t("article", { vowel: /^[aeio]/.test(type) });
      return t("converted", { pieces, count, type, article });
    }
    case "piece-recolored":
      return t("recolored", { pieces, count, player: names.side(event.to) });
    case "crown-moved":
      return t("crowned", { pieces, from: event.from });
    case "hand-changed":
      return t("hand", { player, count: event.count, type: names.pieceType(event.pieceType) });
    case "attribute-changed":
      return attributeSentence(event, names);
    case "effect-granted": {
      const effect = t("granted", { text: event.text.replace(/\.$/, ""), plies: event.plies ?? 0 });
      return pieces ? t("granted.to", { pieces, effect }) : effect;
    }
    case "marker-spawned":
      return t("marker.spawned", { marker: markerName(event.marker), squares });
    case "marker-removed":
      return t(`marker.${event.cause}`, { marker: markerName(event.marker), squares });
    case "chance-rolled": {
      const hits = run.filter((each) => each.type === "chance-rolled" && each.hit).length;
      const { probability, hit } = event;
      return t(count > 1 ? "chance.many" : "chance", { probability, hit, hits, count, whose });
    }
    case "die-rolled":
      return t("rolled", {
        whose,
        value: typeof event.value === "number" ? event.value : names.pieceType(event.value),
      });
    case "choice-requested":
      return t("asked", { players: listText(event.players.map(names.side)) });
    case "choice-sealed":
      return t("sealed", { player });
    case "choice-resolved":
      return resolvedSentence(event, names);
    case "cards-offered":
      return t("offered", { player, cards: listText(event.cards.map(({ id }) => names.rule(id))) });
    case "rule-activated":
      return activatedSentence(event, names);
    case "rule-expired":
      return t("expired", { rule: names.rule(event.rule) });
    case "rule-halted":
      return t(event.limit ? `limit.${event.limit}` : event.code);
    case "action-taken":
      return t("action", { player, label: event.label });
    case "turn-passed":
      return t("passed", { player });
    case "turn-skipped":
      return t("skipped", { player });
    case "move-refused": {
      const values = { player, move: event.move ?? "", told: event.move !== undefined };
      return event.by
        ? t("refused.by", { ...values, by: names.side(event.by) })
        : t("refused", values);
    }
    case "move-unseen":
      if (!event.piece) return t("unseen", { player });
      return t(event.from ? "unseen.left" : "unseen.came", {
        piece: pieceName(event.piece, names),
        square: event.from ?? event.to ?? "",
      });
    case "piece-lost":
      return t("lost", { pieces });
    case "announced": {
      const details = [event.square, event.number].filter((detail) => detail !== undefined);
      return t("announced", { text: [event.text.replace(/\.$/, ""), ...details].join(" ") });
    }
    case "revealed":
      if (event.marker) return t("revealed.marker", { marker: markerName(event.marker), squares });
      return pieces ? t("revealed.piece", { pieces }) : t("revealed.rule");
    case "card-drawn":
    case "card-discarded": {
      const known = run.flatMap((each) =>
        "card" in each && each.card ? names.rule(each.card.id) : [],
      );
      return t(event.type, { player, count, cards: listText(known), told: known.length > 0 });
    }
    case "check-given":
      return t("check", { player });
    case "game-ended":
      return outcomeText(event.outcome, names);
  }
}
