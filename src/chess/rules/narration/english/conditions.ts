import { listed } from "../../language/english.js";
import { isPlaced } from "../tree/conversions.js";
import { type Term, termsIn } from "../tree/term.js";
import {
  BE,
  type Clause,
  clause,
  denied,
  HAVE,
  inner,
  joined,
  opposite,
  relativeOf,
  type Simple,
  verb,
  WAS,
} from "./clauses.js";
import { despiteBans } from "./filters.js";
import { determined, kind, type Modifier, modified, plural } from "./kinds.js";
import { enclosed, grouped, noun, np } from "./nouns.js";
import { type Entries, type Reader, under } from "./reader.js";
import { place } from "./references.js";
import { THE_MOVE } from "./values.js";

// biome-ignore format: a table reads best with one row a line
const ORDERINGS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  number: { "<": "less than", "<=": "at most", ">": "greater than", ">=": "at least" },
  row: { "<": "below", "<=": "no higher than", ">": "above", ">=": "no lower than" },
  column: { "<": "before", "<=": "no later than", ">": "after", ">=": "no earlier than" },
};

/** Values that cannot be missing, if their parts are not. */
const ALWAYS_THERE =
  /^(number|true|false|text|word|line|last-line|piece-type|square|square-of|line-number|candidate|picked|counter|keyword\.self|fact\.(to|mover|isCapture|isCastling|givesCheck|givesMate|cause)|side\..*|attribute\.(?!Moves|Occupant|PliesLeft|Last).*)$/;

/** A test of a missing value is false either way round, so only of others is "is not" its denial. */
function isAlwaysThere({ key, params, quantifier }: Term): boolean {
  if (key === "value.count") return true;
  const parts = Object.values(params).flatMap(termsIn);
  return !quantifier && ALWAYS_THERE.test(key) && parts.every(isAlwaysThere);
}

function equality(left: Reader, right: Reader): Simple {
  const entity = left.at("entity");
  if (left.is("attribute.PieceType") && right.is("piece-type"))
    return clause(entity.noun(), BE, right.noun());
  if (left.is("attribute.Row", "attribute.Column") && right.term.type === left.term.type)
    return clause(place(entity), BE, np`on ${right.noun()}`);
  if (left.is("attribute.Shade") && right.is("word"))
    return clause(entity.noun(), BE, right.noun());
  if (left.is("fact.promotion") && right.is("piece-type"))
    return clause(THE_MOVE, verb("promote"), np`to ${right.noun()}`);
  if (left.is("square-of")) return clause(left.noun("value"), BE, np`on ${right.noun()}`);
  return clause(left.noun(), BE, right.is("list") ? grouped(right.noun()) : right.noun());
}

/** A yes-or-no value as a statement. */
function holds(value: Reader): Clause {
  const { key, type } = value.term;
  const said =
    key === "picked" && type === "boolean" ? clause(value.noun(), WAS, "right") : value.clause();
  return "verb" in said && !isAlwaysThere(value.term) ? { ...said, rigid: true } : said;
}

function compare(p: Reader): Clause {
  const [left, right, op] = [p.at("left"), p.at("right"), p.word("op")];
  if (op !== "=" && op !== "!=") {
    const words = (ORDERINGS[left.term.type ?? ""] ?? ORDERINGS.number)[op];
    const [first, second] = [left.noun(), right.noun()];
    const said = clause(first, BE, { ...second, text: `${words} ${second.text}` });
    return { ...said, rigid: said.rigid || op.length > 1 };
  }
  if (right.is("true", "false") && left.term.type === "boolean") {
    const said = holds(left);
    return right.is("true") === (op === "=") || !("verb" in said) ? said : opposite(said);
  }
  const same = equality(left, right);
  if (op === "!=" && same.rigid)
    return clause(left.noun(), verb("differ"), np`from ${right.noun()}`);
  const rigid = same.rigid || !isAlwaysThere(left.term) || !isAlwaysThere(right.term);
  return { ...same, rigid, negated: op === "!=" };
}

function contains(p: Reader): Clause {
  const [all, value] = [p.at("list"), p.noun("value")];
  // Being none of some alternatives is plain enough.
  const plainly = (said: Simple): Clause => ({ ...said, rigid: said.subject.quantified });
  if (all.is("fact.path", "fact.columns", "fact.rows"))
    return clause(THE_MOVE, verb("enter or cross", "enters or crosses"), value);
  if (p.at("value").is("fact.to") && all.term.quantifier)
    return plainly(clause(THE_MOVE, verb("end"), { ...all.noun(), text: `on ${all.text()}` }));
  if (all.term.quantifier) return plainly(clause(value, BE, all.noun()));
  return clause(value, BE, np`in ${all.noun()}`);
}

/** What follows "a move": "that gives check", or "in which the defender is a pawn". */
export function moveTest(test: Clause): Modifier {
  const that = relativeOf(test, false, (subject) => (subject === THE_MOVE ? "that" : undefined));
  return { one: that ?? `in which ${inner(test).text}`, tail: "clause" };
}

function duel(p: Reader): Clause {
  const [round, expected] = [p.noun("value"), p.word("expected")];
  if (expected === "tie") return clause(round, BE, "a tie");
  if (!p.has("attacker")) return clause(noun(`the ${expected}`), verb("win"), round);
  const side = p.text("attacker");
  const who = p.has("mayHave") ? `the attacker (or, outside a capture, ${side})` : side;
  return clause(noun(who), expected === "attacker" ? verb("win") : verb("lose"), round);
}

function attacked(p: Reader): Clause {
  const square = place(p.at("square"));
  if (p.has("by")) return clause(square, BE, np`attacked by ${p.noun("by")}`);
  if (!p.has("ifEmpty")) return clause(square, BE, "attacked");
  const by = `by the enemy of the piece there (by ${p.text("ifEmpty")} if there is none)`;
  return clause(square, BE, `attacked ${by}`);
}

function bearing(action: string): (p: Reader) => Clause {
  return (p) => {
    const target = place(p.at("target"));
    const rest = despiteBans(p)
      ? noun(`${enclosed(target).text} ${despiteBans(p)}`, { quantified: target.quantified })
      : target;
    return clause(p.noun("piece"), verb(action), rest);
  };
}

function matches(p: Reader): Clause {
  const piece = determined(p.kind("filter"), "a");
  if (p.at("target").has("tested")) return clause(THE_MOVE, verb("capture"), piece);
  return clause(p.noun("target"), BE, piece);
}

function exists(p: Reader): Clause {
  if (p.at("value").is("fact.promotion")) return clause(THE_MOVE, BE, "a promotion");
  return clause(
    p.noun("value"),
    BE,
    isPlaced(p.at("value").term.type) ? "on the board" : "present",
  );
}

function inARow(p: Reader): Clause {
  const lines = p.has("along")
    ? p.words("along").map((line) => line.slice(0, -1))
    : ["rank", "file", "diagonal"];
  const how = p.has("gaps") ? "anywhere" : "side by side";
  const pieces = enclosed(plural(p.kind("filter"))).text;
  const row = `a line of ${p.word("length")} ${pieces}, ${how} on one ${listed(lines, "or")}`;
  return clause(noun("there"), BE, noun(row, { tail: "clause" }));
}

function parts(p: Reader): Clause[] {
  return p.all("conditions").map((condition) => condition.clause());
}

export const CONDITIONS: Entries<Clause> = under("condition", {
  value: (p) => holds(p.at("value")),
  compare,
  contains,
  matches,
  attacked,
  attacks: bearing("attack"),
  defends: bearing("defend"),
  "rps-eval": duel,
  and: (p) => joined(parts(p), "and"),
  or: (p) => joined(parts(p), "or"),
  not: (p) => denied(p.clause("condition")),
  any: (p) => {
    const found = p.kind("of");
    return found.owner ? clause(found.owner, HAVE, found) : clause(noun("there"), BE, found);
  },
  exists,
  "after-move": (p) => {
    const then = `to a position in which ${inner(p.clause("condition")).text}`;
    return clause(THE_MOVE, verb("lead"), noun(then, { tail: "clause" }));
  },
  "in-a-row": inARow,
  "can-move": (p) => {
    const test = p.has("where") ? moveTest(p.clause("where")) : undefined;
    return clause(noun("the side to move"), HAVE, modified(kind("legal move"), test));
  },
});
