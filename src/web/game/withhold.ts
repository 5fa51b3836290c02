import type { ChessEvent, ChessOutcome, ChessView, Rule } from "../../chess/index.js";
import { t } from "./messages.js";
import type { HistoryStep } from "./source.js";

// A finished game with some rules kept back, so that they can be guessed. This guards no secret:
// the page knows them by now.

function isAmong(rules: readonly Rule[], id: string | null | undefined): boolean {
  return rules.some((rule) => rule.id === id);
}

function outcomeWithout(rules: readonly Rule[], outcome: ChessOutcome): ChessOutcome {
  if (outcome.kind === "playing" || !isAmong(rules, outcome.rule)) return outcome;
  return { ...outcome, rule: undefined, reason: t("guess.ending") };
}

export function viewWithout(rules: readonly Rule[], view: ChessView): ChessView {
  const withheld = view.rules.filter(({ id, secret }) => secret && isAmong(rules, id));
  const counters = rules.flatMap((rule) => rule.counters ?? []).map(({ name }) => name);
  return {
    ...view,
    pieces: view.pieces.map(({ markedBy: _, counters: __, immobile: ___, ...piece }) => piece),
    markers: view.markers.filter(({ rule }) => !isAmong(rules, rule)),
    rules: view.rules.filter((rule) => !withheld.includes(rule)),
    secretRules: [...(view.secretRules ?? []), ...withheld.map(({ chooser }) => chooser)],
    counters: view.counters.filter(({ name }) => !counters.includes(name)),
    outcome: outcomeWithout(rules, view.outcome),
  };
}

function eventWithout(rules: readonly Rule[], event: ChessEvent): ChessEvent[] {
  if (event.type === "game-ended") {
    const outcome = outcomeWithout(rules, event.outcome);
    return outcome.kind === "playing" ? [] : [{ type: event.type, outcome }];
  }
  if (!isAmong(rules, event.rule)) return [event];
  // What happened to a piece was seen at the time.
  const { rule: _, ...seen } = event;
  return event.type.startsWith("piece-") ? [seen as ChessEvent] : [];
}

export function stepWithout(rules: readonly Rule[], step: HistoryStep): HistoryStep {
  return {
    ...step,
    events: step.events.flatMap((event) => eventWithout(rules, event)),
    view: step.view && viewWithout(rules, step.view),
  };
}
