import type { Writable } from "../../kit/json.js";
import { checkedRoyals } from "../board/attacks.js";
import { fullAttribute, pieceNumber, sharedAttribute } from "../board/attributes.js";
import { audienceOfMarker, audienceOfRule } from "../board/audience.js";
import { BLACK, colorOf, WHITE } from "../board/cell.js";
import type { Action } from "../board/compiled-rules.js";
import { ACTION, actionOf, kindOf } from "../board/encoded-move.js";
import { moveTablesOf } from "../board/move-tables.js";
import { pieceRef } from "../board/piece-record.js";
import type { Position } from "../board/position.js";
import { partsOfKey } from "../board/refused.js";
import { isHeld, isUncapturable } from "../board/routes.js";
import { veilOver } from "../board/sight.js";
import { movesInTurn } from "../board/turns.js";
import { waitingFor } from "../engine/encoded-moves.js";
import type { Engine } from "../engine/engine.js";
import { type StateOrEngine, stateOf, withEngine } from "../engine/pool.js";
import { isUnknown } from "../knowledge/known-book.js";
import { type Program, programOf } from "../rules/compiler/program.js";
import { pliesLeft } from "../rules/interpreter/primitive-run.js";
import { onlyKingMayMove } from "../rules/language/attributes.js";
import { isPiece, scalars } from "../rules/language/values.js";
import { lookOf } from "../rules/primitives/look.js";
import { ROLLED } from "../rules/primitives/roll.js";
import { COLORS, type Color, type PieceType } from "../types/basics.js";
import type { Counter, Rule } from "../types/rule.js";
import type { Knowledge, Marker, Origin, Suspension } from "../types/state.js";
import type { ChessView, ChoiceView, MarkerView, PieceView } from "../types/view.js";
import { goalSquares } from "./goal-squares.js";
import { heldCardsView } from "./held-cards.js";

// A view is built from an allow-list: the generator and sealed answers are never read here.

// Optional fields are added by assignment: spreading them in took a tenth of a server's time.

function countersInForce(program: Program, pos: Position): Counter[] {
  const all: Counter[] = [];
  for (const { origin } of pos.extras.rules) all.push(...(program.rule(origin).counters ?? []));
  return all.length < 2 ? all : [...new Map(all.map((one) => [one.name, one])).values()];
}

/** By piece id, the rules that remember it or have granted it something. */
function rulesMarking(program: Program, { extras }: Position): Map<number, string[]> {
  const marks = new Map<number, string[]>();
  const mark = (piece: number, { id }: Rule): void => {
    const known = marks.get(piece) ?? [];
    if (!known.includes(id)) marks.set(piece, [...known, id]);
  };
  for (const { origin } of extras.rules) {
    const remembered = extras.memory[origin.instance];
    if (!remembered) continue;
    for (const item of Object.values(remembered).flatMap(scalars))
      if (isPiece(item)) mark(item.piece, program.rule(origin));
  }
  for (const { target, scope } of extras.grants)
    if (typeof target === "number") mark(target, program.rule(scope.origin));
  return marks;
}

function pieceView(
  marks: ReadonlyMap<number, string[]>,
  pos: Position,
  square: number,
  counterNames: readonly string[],
): PieceView {
  const cell = pos.mem[square];
  const royal = pos.isRoyal(cell);
  const hp = royal || !pos.rules.hasDamage ? null : pieceNumber(pos, "Hp", cell, square);
  const { id, type, color } = pieceRef(pos.types, cell);
  const seen: Writable<PieceView> = {
    id,
    type,
    color,
    square: pos.geometry.names[square],
  };
  if (royal) seen.royal = true;
  if (hp !== null) {
    seen.hp = hp;
    seen.maxHp = Number(fullAttribute(pos, "Hp", cell, square));
  }
  for (const name of counterNames) {
    const value = pieceNumber(pos, name, cell, square) ?? 0;
    if (value !== 0) seen.counters = { ...seen.counters, [name]: value };
  }
  const moveTables = moveTablesOf(pos, cell, square);
  if (isHeld(pos, square, moveTables)) seen.immobile = true;
  if (moveTables.traits.indestructible || isUncapturable(pos, square)) seen.immune = true;
  const markedBy = marks.size > 0 && marks.get(id);
  if (markedBy) seen.markedBy = markedBy;
  const veil = veilOver(pos, square);
  if (veil?.as === null) seen.hidden = true;
  else if (veil && pos.types[veil.as].id !== type) seen.disguise = pos.types[veil.as].id;
  return seen;
}

function markerView(program: Program, pos: Position, marker: Marker): MarkerView {
  const { id, kind, owner, origin, until, inert, label, picture, link } = marker;
  const otherEnd = link !== undefined && pos.extras.markers.find((other) => other.id === link);
  const seen: Writable<MarkerView> = {
    id,
    kind,
    square: pos.geometry.names[marker.square],
    pliesLeft: pliesLeft(pos, until, origin.instance),
    owner,
    rule: program.rule(origin).id,
  };
  if (until === "one-shot") seen.oneShot = true;
  if (inert) seen.inert = inert;
  if (label !== undefined) seen.label = label;
  if (picture !== undefined) seen.picture = picture;
  if (audienceOfMarker(pos.extras, marker)) seen.hidden = true;
  if (otherEnd) seen.linkedTo = pos.geometry.names[otherEnd.square];
  return seen;
}

function boardView(program: Program, pos: Position): ChessView["board"] {
  const { files, ranks } = pos.geometry;
  const holes = program.book.board.holes ?? [];
  const seen: Writable<ChessView["board"]> = { files, ranks, holes, edges: pos.rules.edges };
  const goals = goalSquares(program, pos);
  if (goals.length > 0) seen.goals = goals;
  const look = lookOf(program.book.rules);
  if (look) seen.look = look;
  return seen;
}

function ruleView(program: Program, pos: Position, origin: Origin): ChessView["rules"][number] {
  const seen: Writable<ChessView["rules"][number]> = {
    instance: origin.instance,
    id: program.rule(origin).id,
    chooser: origin.chooser,
    pliesLeft: pliesLeft(pos, "rule", origin.instance),
  };
  const rolled = pos.extras.memory[origin.instance]?.[ROLLED];
  if (typeof rolled === "number" || typeof rolled === "string") seen.rolled = rolled;
  if (origin.filter !== undefined) seen.filter = program.book.filters[origin.filter];
  if (origin.rule < program.book.variantRules) seen.ofVariant = true;
  if (audienceOfRule(pos.extras, origin)) seen.secret = true;
  return seen;
}

function pieceViews(program: Program, pos: Position, counters: readonly Counter[]): PieceView[] {
  const names = pos.rules.hasDamage ? ["AttackBonus"] : [];
  for (const { of = "piece", name } of counters) if (of === "piece") names.push(name);
  const marks = rulesMarking(program, pos);
  const pieces: PieceView[] = [];
  for (const square of pos.geometry.squares)
    if (pos.mem[square] !== 0) pieces.push(pieceView(marks, pos, square, names));
  return pieces;
}

function proposalOf(key: string): ChoiceView["proposed"] {
  const { from, to, type } = partsOfKey(key);
  return { ...(from !== "" && { from }), to, ...(type !== "" && { piece: type }) };
}

function actionView(program: Program, pos: Position, action: Action): ChessView["actions"][number] {
  const { id: actionId, label, scope, isFree, card } = action;
  const held = card === null ? undefined : pos.extras.secrets?.cards[colorOf(pos.turn)][card];
  const rule = program.rule(held ?? scope.origin);
  return {
    actionId,
    label: held ? rule.name : label,
    rule: rule.id,
    ...(isFree && { free: true }),
  };
}

function choiceView(program: Program, { choice, agenda }: Suspension): ChoiceView {
  const { id, kind, options, asker, cards } = choice;
  const prompt = asker ? program.node(asker.scope.origin, asker.node).raw.prompt : choice.prompt;
  const [white, black] = COLORS.map((color) => options[color].map(({ text }) => text));
  const [step] = agenda;
  const { names } = program.geometry;
  return {
    choiceId: id,
    kind,
    rule: asker && program.rule(asker.scope.origin).id,
    prompt: typeof prompt === "string" ? prompt : null,
    options: { white, black },
    waitingFor: waitingFor(choice),
    secret: white.length > 0 && black.length > 0,
    ...(cards && { cards }),
    ...(step?.step === "strike" && {
      capture: { from: names[step.from], to: names[step.to] },
    }),
    ...(step?.step === "propose" && { proposed: proposalOf(step.move) }),
    ...(choice.isPrivate && { isPrivate: true }),
  };
}

function sharedCounters(
  pos: Position,
  counters: readonly Counter[],
  known?: Knowledge,
): ChessView["counters"] {
  return counters.flatMap(({ name, of = "piece", secret }) => {
    const owners: readonly (Color | null)[] = { piece: [], color: COLORS, game: [null] }[of];
    const isShown = (owner: Color | null): boolean =>
      !secret || !known || (owner !== null && owner === known.by);
    return owners.filter(isShown).map((owner) => ({
      name,
      owner,
      value: Number(sharedAttribute(pos, name, owner ?? "game")),
    }));
  });
}

function viewOf(engine: Engine, player: Color | null): ChessView {
  const { state } = engine;
  const { codes, outcome } = engine.legalMoves();
  const { book, extras, turn, checks, known } = state;
  return engine.inspect((pos, program): ChessView => {
    const { geometry, rules } = pos;
    const counters = countersInForce(program, pos);
    const limit = rules.checkLimit;
    const { tiebreak } = rules.game;
    return {
      viewer: player,
      variant: book.variant,
      layout: book.layout,
      board: boardView(program, pos),
      pieces: pieceViews(program, pos, counters),
      markers: extras.markers.map((marker) => markerView(program, pos, marker)),
      rules: extras.rules.map(({ origin }) => ruleView(program, pos, origin)),
      hands: program.usesHands ? state.hands : null,
      checksLeft:
        limit === null
          ? null
          : { white: Math.max(0, limit - checks.white), black: Math.max(0, limit - checks.black) },
      counters: sharedCounters(pos, counters, known),
      ...(state.count && { count: state.count }),
      ...(tiebreak && {
        points: { white: tiebreak.points(pos, WHITE), black: tiebreak.points(pos, BLACK) },
      }),
      turn,
      movesLeftInTurn: Math.max(1, movesInTurn(book, pos) - state.pliesThisTurn),
      ply: state.ply,
      fullmoves: state.fullmoves,
      check: [...checkedRoyals(pos, WHITE), ...checkedRoyals(pos, BLACK)].map(
        (square) => geometry.names[square],
      ),
      onlyKing: onlyKingMayMove(pos),
      choice: extras.suspended && choiceView(program, extras.suspended),
      actions: codes
        .filter((code) => code >= 0 && kindOf(code) === ACTION)
        .map((code) => actionView(program, pos, rules.actions[actionOf(code)])),
      ...(known?.unseen.length && { unseen: known.unseen.map((square) => geometry.names[square]) }),
      ...(known?.secretRules.length && { secretRules: known.secretRules }),
      ...(book.draft?.hold && { heldCards: heldCardsView(program, state) }),
      nextDraftIn:
        book.draft && !book.draft.hold ? book.draft.every - (state.turns % book.draft.every) : null,
      outcome,
    };
  });
}

/** What a player, or with no player a spectator, may see. */
export function view(source: StateOrEngine, player?: Color | null): ChessView {
  return withEngine(source, (engine) => viewOf(engine.knownTo(player ?? null), player ?? null));
}

/** Every rule that the game carries, in force or in the deck. Their ids differ. */
export function rulesOf(source: StateOrEngine): readonly Rule[] {
  const { book, extras } = stateOf(source);
  if (!extras.secrets) return book.rules;
  return book.rules.filter(
    ({ id }, index) =>
      book.rules.findIndex((rule) => rule.id === id) === index && !isUnknown(book.rules[index]),
  );
}

export function pieceTypesOf(source: StateOrEngine): readonly PieceType[] {
  return programOf(stateOf(source).book).types;
}
