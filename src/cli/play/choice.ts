import {
  type ChessState,
  type ChoiceView,
  type Color,
  listMoves,
  type Move,
  rulesOf,
} from "../../chess/index.js";
import { byRule, chessText, settingText } from "../../messages/index.js";
import { namesIn } from "../screen/chess-screen.js";

function cardLines(state: ChessState, { cards = [] }: ChoiceView): string[] {
  return cards.map((offer, at) => {
    const rule = rulesOf(state).find(({ id }) => id === offer.id);
    if (!rule) return `  ${at + 1}. ${offer.id}`;
    return `  ${at + 1}. ${rule.name} (${settingText(rule, offer)}): ${rule.description ?? ""}`.trimEnd();
  });
}

/** The question, and only the answers that this player may give. */
export function questionLines(state: ChessState, choice: ChoiceView, player: Color): string[] {
  const question = byRule(
    choice.prompt ?? chessText(`chess.ask.${choice.kind}`),
    choice.rule,
    namesIn(state),
  );
  const { capture, proposed } = choice;
  return [
    ...(capture ? [`The capture from ${capture.from} to ${capture.to} waits for the answer.`] : []),
    ...(proposed
      ? [`The move is ${proposed.from ?? `${proposed.piece} dropped`} to ${proposed.to}.`]
      : []),
    question,
    ...(choice.kind === "card"
      ? cardLines(state, choice)
      : [`  ${namesIn(state).side(player)}'s options: ${choice.options[player].join(", ")}`]),
  ];
}

/** Takes an option in full or as the engine writes it; a card also by its number or name. */
export function findAnswer(
  state: ChessState,
  choice: ChoiceView,
  player: Color,
  text: string,
): Move | null {
  const typed = text.toLowerCase().replace(`${player}:`, "");
  const names = namesIn(state);
  const options = choice.options[player];
  const spellings = (option: string): string[] => {
    const place = choice.cards?.findIndex(({ id }) => id === option);
    if (place !== undefined) return [option, String(place + 1), names.rule(option)];
    return choice.kind === "rps" || choice.kind === "coin-flip" ? [option, option[0]] : [option];
  };
  const value = options.find((option) =>
    spellings(option).some((one) => one.toLowerCase() === typed),
  );
  const isMeant = (move: Move): boolean =>
    move.type === "choose" && move.player === player && move.value === value;
  return listMoves(state).find(isMeant) ?? null;
}
