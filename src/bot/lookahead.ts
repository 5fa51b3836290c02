import { KIND_BITS, type Side, sideFor } from "../chess/board/cell.js";
import { listLegalMoves } from "../chess/board/legal.js";
import type { MoveList } from "../chess/board/move-code.js";
import { firstSquare, SETS } from "../chess/board/occupancy.js";
import { PLY, type Position } from "../chess/board/position.js";
import { encodeAnswer, makePlay, waitingFor } from "../chess/play.js";
import { positionKey, rulesKey } from "../chess/repetition.js";
import type { Program } from "../chess/rules/program.js";
import type { Choice, Extras } from "../chess/types/state.js";
import { drawInt, mix32, type Rng } from "../kit/rng.js";

/** No answer to these is better than another, so search plays them at random. */
export function isPureChance({ kind }: Choice): boolean {
  return kind === "rps" || kind === "coin-flip";
}

/**
 * The game as the bot may know it: with a generator of its own in place of the game's, no sealed
 * answer, and no offer of cards still to come.
 */
export class Lookahead {
  readonly program: Program;
  readonly pos: Position;
  private readonly root: Extras;
  /** Null when something is counting down, so that no position can come again. */
  private readonly rootRulesKey: number | null;

  constructor(program: Program, pos: Position, rng: Rng) {
    const { suspended, rules, grants, markers } = pos.extras;
    this.program = program;
    this.pos = pos;
    pos.drafts = false;
    pos.replace({
      rng,
      suspended: suspended && { ...suspended, choice: { ...suspended.choice, sealed: {} } },
    });
    this.root = pos.extras;
    const timed = [...rules, ...grants, ...markers].some(({ until }) => typeof until === "number");
    this.rootRulesKey = timed ? null : rulesKey(pos);
  }

  /** Who decides next. When both players must answer, they do so one after the other. */
  get actor(): Side {
    const { suspended } = this.pos.extras;
    return suspended ? sideFor(waitingFor(suspended.choice)[0]) : this.pos.turn;
  }

  /** Whether making or listing moves may run rules, and so take long. */
  get runsRules(): boolean {
    const { laws, terrain } = this.pos;
    return (
      !laws.quiet || laws.volatile || laws.prohibits || laws.endings.length > 0 || terrain.any !== 0
    );
  }

  /** With nothing but pawns and royals, having to move may well be a burden. */
  get moverHasOfficers(): boolean {
    const { mem, sets, turn, laws, setsLength } = this.pos;
    for (let at = 0; at < setsLength; at += SETS) {
      for (let bits = sets[at + turn]; bits !== 0; bits &= bits - 1)
        if (laws.roles[mem[firstSquare(at, bits)] & KIND_BITS] === 0) return true;
    }
    return false;
  }

  /** The actor's plays. The caller has already ruled out an ending by rule. */
  list(list: MoveList): void {
    const { suspended } = this.pos.extras;
    if (!suspended) {
      listLegalMoves(this.pos, list);
      return;
    }
    const [player] = waitingFor(suspended.choice);
    list.count = 0;
    for (const option of suspended.choice.options[player].keys())
      list.add(encodeAnswer(player, option));
  }

  make(play: number): void {
    const { program, pos } = this;
    makePlay(program, pos, play, null);
    for (
      let choice = pos.extras.suspended?.choice;
      choice && isPureChance(choice);
      choice = pos.extras.suspended?.choice
    ) {
      const [player] = waitingFor(choice);
      const [option, rng] = drawInt(pos.extras.rng, 0, choice.options[player].length - 1);
      pos.replace({ rng });
      makePlay(program, pos, encodeAnswer(player, option), null);
    }
  }

  /** The game's own key while the rules' part is unchanged, so that repetitions are seen; else a quick one. */
  key(): number {
    const { pos, root, rootRulesKey } = this;
    const { rules, grants, markers, memory, spent, serial } = pos.extras;
    const same =
      rules === root.rules &&
      grants === root.grants &&
      markers === root.markers &&
      memory === root.memory &&
      spent === root.spent;
    if (same && rootRulesKey !== null) return positionKey(this.program, pos, rootRulesKey);
    let quick =
      mix32(serial * 1021 + pos.mem[PLY]) ^
      mix32((markers.length << 10) + grants.length + (rules.length << 22));
    for (const id in spent) quick ^= mix32(Number(id) * 64 + (spent[id].Hp ?? 0));
    return positionKey(this.program, pos, quick);
  }
}
