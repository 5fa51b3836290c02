import type { PrimitiveNode, Rule } from "../../chess/index.js";
import { blocksOf } from "../../chess/rules/authoring.js";
import { type PlaytestGame, resultOf } from "./play-game.js";
import { grouped, type Share, shareOf, sum } from "./statistics.js";

export interface RuleReport {
  readonly id: string;
  readonly name: string;
  /** It has no trigger: it holds all the time, and so never fires. */
  readonly passive: boolean;
  readonly gamesInForce: number;
  readonly gamesFired: number;
  /** How often one of its triggers ran. */
  readonly fired: number;
  /** The events that it caused, those of its markers and the end of a game included. */
  readonly effects: number;
  readonly gamesEnded: number;
  /** How often it was halted for doing too much in one ply. */
  readonly cutOff: number;
  /** The paths of the outermost blocks that never ran, such as `0.primitives.1.else.0`. */
  readonly idleBlocks: readonly string[];
}

export interface CardReport {
  readonly id: string;
  readonly name: string;
  /** Picks out of offers. */
  readonly pickRate: Share;
  /** Wins of the side that picked it. A side counts once a game, however often it picked the card. */
  readonly winRate: Share;
  readonly draws: number;
}

function idleIn(nodes: readonly PrimitiveNode[], prefix: string, ran: Set<string>): string[] {
  return nodes.flatMap((node, at) => {
    const path = prefix + at;
    const blocks = blocksOf(node);
    const isPassive = prefix === "" && blocks.length === 0;
    if (!ran.has(path)) return isPassive ? [] : [path];
    return blocks.flatMap(([key, inner]) => idleIn(inner, `${path}.${key}.`, ran));
  });
}

/** Of the rules that came into force in some game. */
export function ruleReports(rules: readonly Rule[], games: readonly PlaytestGame[]): RuleReport[] {
  const activities = grouped(
    games.flatMap((game) => game.rules),
    ({ id }) => id,
  );
  return rules.flatMap(({ id, name, primitives }) => {
    const own = activities.get(id);
    if (!own) return [];
    return {
      id,
      name,
      passive: primitives.every((node) => blocksOf(node).length === 0),
      gamesInForce: own.length,
      gamesFired: own.filter(({ fired }) => fired > 0).length,
      fired: sum(own.map(({ fired }) => fired)),
      effects: sum(own.map(({ effects }) => effects)),
      gamesEnded: own.filter(({ ended }) => ended).length,
      cutOff: sum(own.map(({ cutOff }) => cutOff)),
      idleBlocks: idleIn(primitives, "", new Set(own.flatMap(({ blocks }) => blocks))),
    };
  });
}

/** Of every card of the deck, the most wanted first. */
export function cardReports(deck: readonly Rule[], games: readonly PlaytestGame[]): CardReport[] {
  const offers = grouped(
    games.flatMap((game) => game.offers),
    (id) => id,
  );
  const picks = grouped(
    games.flatMap((game) => game.picks.map((pick) => ({ ...pick, game }))),
    ({ card }) => card,
  );
  const reports = [...new Map(deck.map(({ id, name }) => [id, name]))].map(([id, name]) => {
    const own = picks.get(id) ?? [];
    const sides = [...new Map(own.map((pick) => [pick.player + pick.game.index, pick])).values()];
    const wins = sides.filter(({ game, player }) => resultOf(game) === player);
    return {
      id,
      name,
      pickRate: shareOf(own.length, offers.get(id)?.length ?? 0),
      winRate: shareOf(wins.length, sides.length),
      draws: sides.filter(({ game }) => resultOf(game) === "drawn").length,
    };
  });
  return reports.sort((a, b) => b.pickRate.share - a.pickRate.share);
}
