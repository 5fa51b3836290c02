import { isList, isRecord } from "../../kit/json.js";

// Each migration reads only what its own version wrote, so it never changes with the engine.

type Fields = Readonly<Record<string, unknown>>;

const V1_TYPES = ["pawn", "knight", "bishop", "rook", "queen", "king"];
const V1_EN_PASSANT = 2;

/** Version 1 numbered the usual piece types, then those that the rules define. */
function typesOfV1(rules: unknown): unknown[] {
  const defined = (isList(rules) ? rules : [])
    .flatMap((rule) => (isRecord(rule) && isList(rule.primitives) ? rule.primitives : []))
    .flatMap((node) =>
      isRecord(node) && node.kind === "define-piece" && isRecord(node.params)
        ? [node.params.id]
        : [],
    );
  return [...new Set([...V1_TYPES, ...defined])];
}

/** Version 1 packed a waiting capture into one number: from (8 bits), to (8), kind (3), type + 1. */
function unpacked(step: unknown, book: Fields): unknown {
  if (!isRecord(step) || step.step !== "strike" || typeof step.move !== "number") return step;
  const { move, ...rest } = step;
  const type = (move >> 19) - 1;
  return {
    ...rest,
    from: move & 0xff,
    to: (move >> 8) & 0xff,
    ...(((move >> 16) & 7) === V1_EN_PASSANT && { enPassant: true }),
    ...(type >= 0 && { promotion: typesOfV1(book.rules)[type] ?? null }),
  };
}

/** A game's states share one rulebook, and go on doing so. */
const stampedBooks = new WeakMap<object, Fields>();

function fromV1(state: Fields): Fields {
  const { book, extras } = state;
  if (!isRecord(book) || !isRecord(extras)) return state;
  const stamped = stampedBooks.get(book) ?? { engineVersion: "1", ...book };
  stampedBooks.set(book, stamped);
  const { suspended } = extras;
  const waiting =
    isRecord(suspended) && isList(suspended.agenda)
      ? { ...suspended, agenda: suspended.agenda.map((step) => unpacked(step, book)) }
      : suspended;
  return {
    ...state,
    version: 2,
    book: stamped,
    extras: { ...extras, suspended: waiting },
  };
}

/** A stored state in today's form, still unchecked. */
export function migrated(state: Fields): Fields {
  return state.version === 1 ? fromV1(state) : state;
}
