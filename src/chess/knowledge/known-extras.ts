import { seedRng } from "../../kit/rng.js";
import { audienceOf, audienceOfRule, KNOWN_TO, mayKnow } from "../board/audience.js";
import { MAX_SQUARES } from "../board/geometry.js";
import type { Program } from "../rules/compiler/program.js";
import { isMarker, isPiece, mapValue, scalars } from "../rules/language/values.js";
import { COLORS, type Color, MARKER_KINDS } from "../types/basics.js";
import type {
  Choice,
  Extras,
  Frame,
  LastMove,
  Marker,
  Scalar,
  Scope,
  Secrets,
  Step,
  Suspension,
  Value,
  Values,
} from "../types/state.js";

// The rules' part of a state, built field by field from what a viewer may know.

export interface Viewpoint {
  readonly program: Program;
  readonly extras: Extras;
  readonly viewer: Color | null;
  /** Where pieces can be out of sight, their histories are too. */
  readonly isVeiled: boolean;
  /** True ids would count the pieces out of sight, and tell one from its twin, so each has its square's. */
  readonly hidesIds: boolean;
  /** The id that the viewer knows a piece by; undefined if they do not see it. */
  readonly idFor: (pieceId: number) => number | undefined;
  /** The pieces that the viewer sees as something else. */
  readonly disguised: ReadonlySet<number>;
  /** Those that the viewer sees. */
  readonly markers: readonly Marker[];
}

const NO_RNG = seedRng(0);
/** Above every id that `markerIdAt` gives. */
const SERIAL = 1_000_000;
/** Stands for an option or an answer of the other player's. */
const UNKNOWN = "?";

/** True ids count the hidden markers too, so these come from the square and the kind alone. */
export function markerIdAt(square: number, kind: Marker["kind"], twinsBefore = 0): number {
  return (
    1 + MARKER_KINDS.indexOf(kind) + MARKER_KINDS.length * (square + MAX_SQUARES * twinsBefore)
  );
}

function markerIdFor({ markers }: Viewpoint, id: number | undefined): number | undefined {
  const index = markers.findIndex((marker) => marker.id === id);
  if (index < 0) return undefined;
  const { square, kind } = markers[index];
  const twins = markers
    .slice(0, index)
    .filter((other) => other.square === square && other.kind === kind);
  return markerIdAt(square, kind, twins.length);
}

function knownMarkers(point: Viewpoint): Marker[] {
  const known = point.markers.map(({ id, link, ...marker }) => {
    const otherEnd = markerIdFor(point, link);
    return { id: markerIdFor(point, id) ?? 0, ...marker, ...(otherEnd && { link: otherEnd }) };
  });
  // Their order would tell when each was made, which may have been out of sight.
  return known.sort((one, other) => one.id - other.id);
}

function knownValue(point: Viewpoint, value: Value): Value {
  const known = (item: Scalar): Scalar | null => {
    const id = isPiece(item)
      ? point.idFor(item.piece)
      : isMarker(item)
        ? markerIdFor(point, item.marker)
        : 0;
    if (id === undefined) return null;
    return isPiece(item) ? { piece: id } : isMarker(item) ? { ...item, marker: id } : item;
  };
  return mapValue(value, known);
}

function knownValues(point: Viewpoint, values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, knownValue(point, value)]),
  );
}

function knownScope(point: Viewpoint, scope: Scope): Scope {
  return { ...scope, event: knownValues(point, scope.event), vars: knownValues(point, scope.vars) };
}

function knowsScope({ viewer, extras }: Viewpoint, scope: Scope): boolean {
  return mayKnow(viewer, audienceOf(extras, scope));
}

function knownGrants(point: Viewpoint): Extras["grants"] {
  return point.extras.grants.flatMap((grant) => {
    const { target, scope, value } = grant;
    const isPieces = typeof target === "number";
    const holder = isPieces ? point.idFor(target) : target;
    if (
      !knowsScope(point, scope) ||
      holder === undefined ||
      (isPieces && point.disguised.has(target))
    )
      return [];
    return {
      ...grant,
      target: holder,
      scope: knownScope(point, scope),
      value: knownValue(point, value),
    };
  });
}

function knownMemory(point: Viewpoint, rules: Extras["rules"]): Extras["memory"] {
  const entries = rules.flatMap(({ origin: { instance } }) => {
    const all = point.extras.memory[instance] ?? {};
    const open = Object.entries(all).filter(([name]) => {
      const audience = name.startsWith(KNOWN_TO) ? all[name] : all[KNOWN_TO + name];
      return audience === undefined || audience === point.viewer;
    });
    return open.length > 0
      ? [[instance, knownValues(point, Object.fromEntries(open))] as const]
      : [];
  });
  return Object.fromEntries(entries);
}

export function namesPlace(kind: Choice["kind"]): boolean {
  return ["piece", "square", "column", "row"].includes(kind);
}

function knownChoice(point: Viewpoint, choice: Choice): Choice {
  const { viewer, program, isVeiled } = point;
  const { id, kind, asker, cards, isPrivate } = choice;
  const isAsked = viewer !== null && choice.options[viewer].length > 0;
  const isKnown = !asker || knowsScope(point, asker.scope);
  // The places on offer follow from all that the other player sees.
  const showsOthers = isKnown && !isPrivate && !namesPlace(kind);
  const [white, black] = COLORS.map((color) =>
    color === viewer || showsOthers
      ? choice.options[color].map(({ text, value }) => ({ text, value: knownValue(point, value) }))
      : choice.options[color].slice(0, 1).map(() => ({ text: UNKNOWN, value: null })),
  );
  const sealed = COLORS.flatMap((color) =>
    choice.sealed[color] === undefined
      ? []
      : [[color, color === viewer ? choice.sealed[color] : UNKNOWN]],
  );
  const prompt =
    asker && !isKnown && isAsked && program.node(asker.scope.origin, asker.node).raw.prompt;
  const scope =
    asker && (isVeiled ? { ...asker.scope, event: {}, vars: {} } : knownScope(point, asker.scope));
  return {
    id,
    kind: isKnown || isAsked ? kind : "option",
    options: { white, black },
    sealed: Object.fromEntries(sealed),
    asker: asker && scope && isKnown ? { node: asker.node, scope, depth: asker.depth } : null,
    ...(cards && { cards }),
    ...(isPrivate && (isKnown || isAsked) && { isPrivate }),
    ...(typeof prompt === "string" && { prompt }),
  };
}

/** What is left to run lets a bot play on from the choice. It would tell of pieces that are out of sight. */
function knownSuspension(point: Viewpoint, suspended: Suspension): Suspension {
  const { viewer, extras, isVeiled } = point;
  const knownFrames = (frames: readonly Frame[]): Frame[] =>
    frames
      .filter(({ scope }) => !isVeiled && knowsScope(point, scope))
      .map((frame) => ({ ...frame, scope: knownScope(point, frame.scope) }));
  const isSeen = (id: number): boolean => point.idFor(id) !== undefined && !point.disguised.has(id);
  const withKnownIds = (step: Step): Step =>
    step.step === "strike"
      ? {
          ...step,
          attacker: point.idFor(step.attacker) ?? 0,
          defender: point.idFor(step.defender) ?? 0,
        }
      : step;
  const isKnown = (step: Step): boolean => {
    if (step.step === "activate") return mayKnow(viewer, audienceOfRule(extras, step));
    // A player who may refuse a move has to be shown it.
    if (step.step === "propose") return viewer !== null || !isVeiled;
    if (step.step === "strike") return !isVeiled && [step.attacker, step.defender].every(isSeen);
    return step.step !== "arrive" && step.step !== "note-move" && step.step !== "end-rule";
  };
  return {
    choice: knownChoice(point, suspended.choice),
    frames: knownFrames(suspended.frames),
    queue: knownFrames(suspended.queue),
    agenda: suspended.agenda.filter(isKnown).map(withKnownIds),
    choicesAsked: 0,
    turnOver: suspended.turnOver,
  };
}

function knownSecrets({ viewer, idFor }: Viewpoint, secrets: Secrets): Secrets {
  const [white, black] = COLORS.map((color) => (color === viewer ? secrets.cards[color] : []));
  return {
    rules: Object.fromEntries(
      Object.entries(secrets.rules).filter(([, owner]) => owner === viewer),
    ),
    rngs: { white: NO_RNG, black: NO_RNG, nobody: NO_RNG },
    serial: secrets.serial,
    revealed: secrets.revealed.flatMap((id) => idFor(id) ?? []),
    cards: { white, black },
    nextCardTurn: secrets.nextCardTurn,
  };
}

/** `readsLastMove` is said of the rules that the viewer knows. */
export function knownExtras(point: Viewpoint, turn: Color, readsLastMove: boolean): Extras {
  const { extras, viewer, isVeiled, idFor } = point;
  const { suspended, secrets, turnChanges, refused } = extras;
  const rules = extras.rules.filter(({ origin }) =>
    mayKnow(viewer, audienceOfRule(extras, origin)),
  );
  const memory = knownMemory(point, rules);
  const lastMoves = extras.lastMoves
    .filter(({ player }) => readsLastMove && (!isVeiled || player === viewer))
    .map(({ piece, ...move }): LastMove => {
      if (!piece) return move;
      if (idFor(piece)) return { ...move, piece: idFor(piece) };
      return move.player === viewer ? move : { player: move.player };
    });
  const remembered = Object.values(memory).flatMap((values) =>
    Object.values(values).flatMap(scalars),
  );
  const isNeeded = (id: number): boolean =>
    lastMoves.some(({ piece }) => piece === id) ||
    remembered.some((item) => isPiece(item) && item.piece === id);
  const isOnTurn = viewer === turn;
  return {
    rng: NO_RNG,
    serial: SERIAL,
    rules,
    grants: knownGrants(point),
    markers: knownMarkers(point),
    memory,
    spent: Object.fromEntries(
      Object.entries(extras.spent).flatMap(([id, amounts]) => {
        const known = point.disguised.has(Number(id)) ? undefined : idFor(Number(id));
        return known === undefined ? [] : [[known, amounts]];
      }),
    ),
    fallen: extras.fallen.flatMap(({ piece, square }) => {
      const id = idFor(piece.id);
      return id !== undefined && isNeeded(id)
        ? { piece: { ...piece, id }, square, attributes: {} }
        : [];
    }),
    lastMoves,
    suspended: suspended && knownSuspension(point, suspended),
    ended: null,
    ...(secrets && { secrets: knownSecrets(point, secrets) }),
    ...(isOnTurn &&
      turnChanges && { turnChanges: { ...turnChanges, skips: { white: 0, black: 0 } } }),
    ...(isOnTurn && refused && { refused }),
  };
}
