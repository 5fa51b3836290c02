import { BLACK, type Position, type SearchPosition, WHITE } from "../../chess/search/index.js";
import type { Evaluation } from "../evaluation/evaluation.js";
import { type Goals, goalsOf } from "../evaluation/goals.js";
import type { PieceTables } from "../evaluation/piece-tables.js";
import type { Placement } from "../evaluation/placement.js";
import { Timers } from "../evaluation/timers.js";
import { hasMechanics, type Mechanics } from "../evaluation/weights.js";
import { type Network, networkOf, UNLEARNT } from "../network/network.js";
import weights from "../network/network-weights.json" with { type: "json" };
import { knowledgeOf, mechanicsOf } from "./knowledge.js";
import { trustIn } from "./trust.js";

/** A lead that cannot mate counts for this share. */
const BARREN_SHARE = 1 / 6;
/** It has to fit in the transposition table. */
const HIGHEST_SCORE = 30_000;

// Made on first use: the bot is bundled with the engine, which must load where `atob` is missing.
let sharedNetwork: Network | undefined;

/** The static evaluation of one search: the network as far as it is trusted, the terms, and the timers. */
export class Judge {
  readonly tables: PieceTables;
  /** What the pieces are worth on each square, by the terms alone. */
  readonly placement: Placement;
  readonly goals: Goals;
  readonly mechanics: Mechanics;
  readonly trust: number;
  /** With drops or counted checks, a check matters as much as a capture. */
  readonly isSharp: boolean;
  /** Judges that have the same identity give the same scores. */
  readonly identity: object;
  private readonly network: Network | null = null;
  private readonly alone: Evaluation;
  /** What the network leaves to the terms, if anything. */
  private readonly remainder: Evaluation | null;
  private readonly timers: Timers;
  /** Nothing but mate wins, and no more pieces can come. */
  private readonly needsMatingForce: boolean;

  constructor(game: SearchPosition) {
    const { pos } = game;
    const rules = game.lastingRules();
    const knowledge = knowledgeOf(game, rules);
    this.tables = knowledge.tables;
    this.goals = goalsOf(pos, this.tables);
    this.mechanics = mechanicsOf(pos, rules, this.tables, this.goals);
    this.isSharp = this.mechanics.drops + this.mechanics.checks > 0;
    this.trust = trustIn(pos, rules, this.tables, this.mechanics);
    this.alone = knowledge.evaluation(this.mechanics, 0);
    this.placement = this.alone.placement;
    const evaluation = knowledge.evaluation(this.mechanics, this.trust);
    const isAllNetwork = this.trust === 1 && !hasMechanics(this.mechanics) && !game.usesHands;
    this.remainder = isAllNetwork ? null : evaluation;
    this.identity = evaluation;
    if (this.trust > 0) {
      sharedNetwork ??= networkOf(weights);
      this.network = sharedNetwork;
    }
    this.timers = new Timers(game, this.tables);
    this.needsMatingForce =
      rules.endings.length === 0 &&
      rules.stalemate === "draw" &&
      rules.checkedSides === (WHITE | BLACK) &&
      !hasMechanics(this.mechanics) &&
      !game.addsPieces;
  }

  /** For White, in hundredths of a pawn. */
  score(pos: Position): number {
    const { rules, markers } = pos.extras;
    const ahead = rules.length + markers.length === 0 ? 0 : this.timers.score(pos) | 0;
    return Math.max(-HIGHEST_SCORE, Math.min(HIGHEST_SCORE, this.scoreNow(pos) + ahead));
  }

  private scoreNow(pos: Position): number {
    const { network, remainder, alone, goals } = this;
    const learnt = network ? network(pos) : UNLEARNT;
    if (learnt !== UNLEARNT) {
      const forWhite = pos.turn === WHITE ? learnt : 0 - learnt;
      return remainder ? (this.trust * forWhite + remainder.score(pos, goals)) | 0 : forWhite;
    }
    const score = alone.score(pos, goals);
    const isBarren = this.needsMatingForce && alone.cannotMate(score > 0 ? WHITE : BLACK);
    return isBarren ? (score * BARREN_SHARE) | 0 : score;
  }
}
