// The evaluation's terms. They speak of kinds of piece, told apart by how they move, and of what the
// rules reward, so they serve for any army on any board. Each constant is its term's first weight.

export const LEAPER = 0;
export const ONE_SHADE = 1;
export const HEAVY = 2;
export const QUEENLY = 3;
export const PAWN_LIKE = 4;
export const ROYAL = 5;
const OFFICER_KINDS = 4;
const COMMON_KINDS = 5;
const KINDS = 6;

/** Any board's ranks are mapped onto this many, and its files onto so many steps from the edge. */
export const RANK_STEPS = 8;
export const FILE_STEPS = 4;
export const REACH_STEPS = 8;
export const SIEGE_STEPS = 10;
export const PROMOTION_STEPS = 3;
export const GOAL_STEPS = 7;
export const CLEAR_WAY_STEPS = 3;

export interface Term {
  /** As weights.json has it. */
  readonly name: string;
  readonly first: number;
  readonly size: number;
}

export const TERMS: Term[] = [];

function weightsSoFar(): number {
  return TERMS.reduce((sum, { size }) => sum + size, 0);
}

function term(name: string, size = 1): number {
  const first = weightsSoFar();
  TERMS.push({ name, first, size });
  return first;
}

/** By kind: per cent of the worth that mobility gives. */
export const WORTH = term("worth", COMMON_KINDS);
/** By kind, then steps from the edge. */
export const FILE = term("file", KINDS * FILE_STEPS);
/** By kind, then rank. */
export const RANK = term("rank", KINDS * RANK_STEPS);
/** By rank, for a pawn on a middle file. */
export const CENTRE_PAWN = term("centrePawn", RANK_STEPS);
/** By steps from the edge, for a royal on its first rank. */
export const ROYAL_AT_HOME = term("royalAtHome", FILE_STEPS);
/** By the ranks still to go: per cent of what a piece gains by a small promotion. */
export const NEAR_PROMOTION = term("nearPromotion", PROMOTION_STEPS);
export const TEMPO = term("tempo");

/** By kind, then by the squares that it reaches, against its usual number. */
export const REACH = term("reach", OFFICER_KINDS * REACH_STEPS);
export const OPEN_FILE = term("openFile", OFFICER_KINDS);
export const HALF_OPEN_FILE = term("halfOpenFile", OFFICER_KINDS);
export const OUTPOST = term("outpost", OFFICER_KINDS);
export const ATTACKED_BY_PAWN = term("attackedByPawn", OFFICER_KINDS);
export const ATTACKED_BY_LESSER = term("attackedByLesser", OFFICER_KINDS);
export const UNDEFENDED_ATTACKED = term("undefendedAttacked", COMMON_KINDS);
export const UNDEFENDED = term("undefended", COMMON_KINDS);
export const STEP_FROM_OWN_ROYAL = term("stepFromOwnRoyal", OFFICER_KINDS);
export const STEP_FROM_ENEMY_ROYAL = term("stepFromEnemyRoyal", OFFICER_KINDS);
export const PAIR_OF_SHADES = term("pairOfShades");
export const PAWN_ON_OWN_SHADE = term("pawnOnOwnShade");

export const DOUBLED = term("doubled");
export const ISOLATED = term("isolated");
export const WEAK_ON_OPEN_FILE = term("weakOnOpenFile");
export const SUPPORTED = term("supported", RANK_STEPS);
export const ABREAST = term("abreast", RANK_STEPS);
export const PASSED = term("passed", RANK_STEPS);
export const PASSED_BUT_BLOCKED = term("passedButBlocked", RANK_STEPS);
export const PASSED_STEP_FROM_OWN_ROYAL = term("passedStepFromOwnRoyal", RANK_STEPS);
export const PASSED_STEP_FROM_ENEMY_ROYAL = term("passedStepFromEnemyRoyal", RANK_STEPS);
/** For each file by a royal: a pawn beside or just ahead, two ahead, elsewhere, or none. */
export const SHELTER = term("shelter", 4);
/** By the pressure on the enemy's royal: without a queenly piece, then with one. */
export const SIEGE = term("siege", 2 * SIEGE_STEPS);

/** The terms from here on are about what ordinary chess lacks, so the network never stands in for them. */
export const FIRST_OF_RULES = weightsSoFar();
/** By kind, for each piece in hand: twentieths of its worth, and a fixed sum. */
export const HAND_WORTH = term("handWorth", COMMON_KINDS);
export const IN_HAND = term("inHand", COMMON_KINDS);
/** By kind, for having at least one of a type in hand. */
export const TYPE_IN_HAND = term("typeInHand", COMMON_KINDS);
/** For each thirtieth of the checks that win. */
export const CHECKS_GIVEN = term("checksGiven");
/** With one check to go, and with two. */
export const CHECKS_LEFT = term("checksLeft", 2);
/** By the moves that the side's nearest piece needs to reach a square where it wins. */
export const STEPS_TO_GOAL = term("stepsToGoal", GOAL_STEPS);
/** The same when its next square is free and safe, and when it is also on the move. */
export const CLEAR_WAY_TO_GOAL = term("clearWayToGoal", CLEAR_WAY_STEPS);
export const CLEAR_WAY_ON_MOVE = term("clearWayOnMove", CLEAR_WAY_STEPS);

/** The terms from here on add up to the danger to one royal, which costs more than in proportion. */
export const DANGER = term("danger");
/** By kind, for each piece that attacks the royal's ring. */
export const RING_ATTACKER = term("ringAttacker", KINDS);
/** For each piece within two steps of the royal: an enemy officer, an enemy pawn, an officer of its own. */
export const NEAR_ROYAL = term("nearRoyal", 3);
export const RING_ATTACK = term("ringAttack");
/** For each square of the ring that is attacked, and defended by the royal at most. */
export const WEAK_RING_SQUARE = term("weakRingSquare");
export const OPEN_RING_SQUARE = term("openRingSquare");
export const RING_DEFENDER = term("ringDefender");
export const FLIGHT = term("flight");
/** By kind, for having a check from a square where the piece cannot be taken. */
export const SAFE_CHECK = term("safeCheck", KINDS);
export const UNSAFE_CHECK = term("unsafeCheck");
/** For each type in hand with a safe check: next to the royal, and from afar. */
export const DROP_CHECK = term("dropCheck", 2);
/** For each officer in the attacker's hand, and each pawn. */
export const ATTACKER_IN_HAND = term("attackerInHand", 2);
/** For each empty square of the ring that only the royal defends, while the attacker has a hand. */
export const DROP_HOLE = term("dropHole");
export const NO_QUEENLY_ATTACKER = term("noQueenlyAttacker");
export const CHECK_ON_MOVE = term("checkOnMove");
/** When the attacker needs one more check to win, and two. */
export const LAST_CHECKS = term("lastChecks", 2);
/** For each rank that the royal has left behind, up to three. */
export const ROYAL_ADVANCED = term("royalAdvanced");
/** For each file by the royal with no pawn close ahead. */
export const BARE_FILE = term("bareFile");

export const WEIGHT_COUNT = weightsSoFar();
