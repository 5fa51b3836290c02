import { unevenParts } from "../../../src/chess/rules/authoring.js";
import { ATTRIBUTES } from "../../../src/chess/rules/language/attributes.js";
import { EVENT_FACTS } from "../../../src/chess/rules/language/event-facts.js";
import { KINDLESS, KINDS } from "../../../src/chess/rules/language/families.js";
import { isPassive } from "../../../src/chess/rules/primitives/definition.js";
import { PRIMITIVES } from "../../../src/chess/rules/primitives/index.js";
import { create, SetupError, validateRule } from "../../../src/index.js";
import { dice } from "./dice.js";

// Writes rules from the language's own descriptions of its parameters, so a new primitive is
// exercised without a change here. The validator has the last word on what is kept.

const TYPES = ["pawn", "knight", "bishop", "rook", "queen", "king"];
const BETZA = [
  "N",
  "fW",
  "csW",
  "NN",
  "gQ",
  "pR",
  "mRcpR",
  "nN",
  "B2",
  "fmnD",
  "ifmW3",
  "DA",
  "eF",
];
const COUNTERS = [
  { name: "Shield", start: 1 },
  { name: "Gold", of: "color" },
  { name: "Doom", of: "game" },
];
const CHANGEABLE = [
  ...[...ATTRIBUTES.values()].filter(({ change }) => change !== "never").map(({ name }) => name),
  "Hp",
  "Hp",
  ...COUNTERS.map(({ name }) => name),
];
const TOO_FINAL = new Set(["end-game", "end-when", "define-piece"]);

class Author {
  /** With `isEven`, its rules treat both sides alike and name no side and no square. */
  constructor(seed, isEven = false) {
    Object.assign(this, dice(seed), { isEven });
  }

  literal(wants, spot) {
    const { pick, int } = this;
    const square = () =>
      this.isEven && spot.depth < 4
        ? { select: this.nested("source", { ...spot, depth: spot.depth + 2 }) }
        : `${pick([..."abcdefgh"])}${int(1, 8)}`;
    const named = this.isEven ? [] : ["white", "black", "chooser", "opponent"];
    const piece = () =>
      pick([
        square(),
        ...(spot.self ? ["self", "self", "self", "attacker", "defender"] : []),
        ...(spot.it ? ["it", "it"] : []),
      ]);
    const makers = {
      piece,
      square: () => (this.chance(50) ? square() : piece()),
      entity: piece,
      color: () => pick([...named, "both", ...(spot.event ? ["its-side", "its-enemy"] : [])]),
      number: () => int(-2, 3),
      column: () => int(0, 7),
      row: () => int(0, 7),
      boolean: () => this.chance(80),
      "piece-type": () => pick(TYPES),
      text: () => "word",
      shade: () => "dark",
      cause: () => "move",
      "marker-kind": () => "mine",
    };
    return (makers[wants] ?? makers[pick(["piece", "number", "color"])])();
  }

  value(wants, spot) {
    const placed = ["piece", "square", "entity", "any"].includes(wants);
    const names = Object.keys(spot.vars).filter(
      (name) =>
        spot.vars[name] === wants ||
        (placed && ["piece", "square", "marker"].includes(spot.vars[name])),
    );
    if (names.length > 0 && this.chance(65)) return { $var: this.pick(names) };
    if (spot.depth > 2 || this.chance(60)) return this.literal(wants, spot);
    const inner = { ...spot, depth: spot.depth + 1 };
    const facts = [...EVENT_FACTS].filter(([, { type }]) => type === wants).map(([name]) => name);
    const attributes = [...ATTRIBUTES.values()].filter(
      ({ type, of }) => type === wants && of !== "rule" && of !== "marker",
    );
    return this.pick([
      () => [this.literal(wants, spot), this.literal(wants, spot)],
      ...(spot.event && facts.length > 0 ? [() => ({ "ctx-event": this.pick(facts) })] : []),
      ...(attributes.length > 0
        ? [
            () => ({
              "ctx-attr": { entity: this.value("piece", inner), attr: this.pick(attributes).name },
            }),
          ]
        : []),
      ...(placed
        ? [
            () => ({ select: this.nested("source", inner) }),
            () => ({
              offset: {
                from: this.value("square", inner),
                dx: this.int(-1, 1),
                forward: this.int(-1, 2),
              },
            }),
          ]
        : []),
      ...(wants === "number"
        ? [
            () => ({ count: this.nested("source", inner) }),
            () => ({
              calc: {
                op: this.pick(["add", "multiply", "divide", "remainder"]),
                args: [this.value(wants, inner), this.value(wants, inner)],
              },
            }),
          ]
        : []),
    ])();
  }

  nested(family, spot) {
    const inner = { ...spot, depth: spot.depth + 1 };
    if (family === "condition" && spot.depth > 2) return this.value("boolean", inner);
    const kinds = KINDS[family] ?? [];
    const form = this.pick([
      ...kinds,
      ...(KINDLESS[family] ?? []).flatMap((plain) => Array(1 + (kinds.length >> 1)).fill(plain)),
    ]);
    const params = this.params(form.shape, inner, 14);
    if (form.sole) return params[form.sole];
    return kinds.includes(form) ? { kind: form.name, ...params } : params;
  }

  field(spec, params, spot) {
    const { pick, int } = this;
    const makers = {
      value: () =>
        this.value(
          spec.wants === "attribute" ? (ATTRIBUTES.get(params.attr)?.type ?? "number") : spec.wants,
          spot,
        ),
      nested: () => this.nested(spec.family, spot),
      "one-of": () => pick(spec.options),
      number: () =>
        spec.max === 1
          ? pick([0.25, 0.5, 1])
          : int(Math.max(Math.ceil(spec.min), -1), Math.min(spec.max, 3)),
      flag: () => this.chance(50),
      text: () => pick(["a", "b", "c"]),
      list: () => Array.from({ length: int(1, 2) }, () => this.field(spec.of.spec, params, spot)),
      name: () => pick(["x", "y", "z"]),
      attribute: () => pick(CHANGEABLE),
      "piece-type": () => pick(TYPES),
      square: () => this.literal("square", { vars: {} }),
      betza: () => pick(BETZA),
    };
    return makers[spec.type]();
  }

  params(shape, spot, optionalPercent) {
    const params = {};
    for (const [key, { spec, optional, sees }] of Object.entries(shape)) {
      if (spec.type === "block" || (optional && key !== "bind" && !this.chance(optionalPercent)))
        continue;
      const seen = {
        candidate: { it: true },
        move: { self: true, event: true },
        player: { event: true },
      }[sees];
      params[key] = this.field(spec, params, { ...spot, ...seen });
    }
    return params;
  }

  primitive(spot, nesting) {
    const fitting = [...PRIMITIVES.values()].filter((one) => {
      if (TOO_FINAL.has(one.kind) && this.chance(85)) return false;
      if (nesting === 0) return one.category === "trigger" || isPassive(one);
      return (
        one.category !== "trigger" &&
        !(isPassive(one) && this.chance(65)) &&
        (nesting < 4 || one.category !== "iteration")
      );
    });
    const definition = this.pick(fitting);
    const inner = definition.about
      ? { ...spot, self: definition.about === "piece", event: true }
      : spot;
    const params = this.params(definition.shape, inner, 35);
    const type = definition.binds?.(params, { typeOf: () => "any" });
    for (const [key, { spec }] of Object.entries(definition.shape)) {
      const vars =
        key === "then" && params.bind ? { ...spot.vars, [params.bind]: type } : spot.vars;
      if (spec.type === "block")
        params[key] = Array.from({ length: this.int(key === "else" ? 0 : 1, 2) }, () =>
          this.primitive({ ...inner, vars }, nesting + 1),
        );
    }
    return { kind: definition.kind, params };
  }

  rule(id) {
    const sides = this.isEven || this.chance(30) ? "alike" : "chooser";
    const rule = { version: 1, id, name: id, sides, counters: COUNTERS, primitives: [] };
    for (const wanted = this.int(1, 4); rule.primitives.length < wanted; ) {
      const primitives = [...rule.primitives, this.primitive({ vars: {}, depth: 0 }, 0)];
      const longer = { ...rule, primitives };
      if (validateRule(longer).ok && !(this.isEven && unevenParts(longer).length > 0))
        rule.primitives = primitives;
    }
    return rule;
  }
}

export function randomRule(seed, isEven = false) {
  return new Author(seed, isEven).rule("random");
}

const FENS = [
  undefined,
  "r3k2r/p1pp1pb1/bn2qnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
  "r3k2r/1P4p1/8/3pP3/8/2n5/P4Bp1/R3K2R w KQkq d6 0 1",
  "2q1k3/8/2r2b2/8/8/2B2R2/8/3QK3 w - - 0 1",
  "rnbqk/ppppp/2*2/PPPPP/RNBQK w - - 0 1",
];

const SCATTER = {
  version: 1,
  id: "scatter",
  name: "Scatter",
  primitives: [
    {
      kind: "on-rule-activated",
      params: {
        primitives: [
          { kind: "spawn-marker-pair", params: { squareA: "c4", squareB: "e5" } },
          ...["mine", "mine", "pit", "frozen-square", "treasure", "blocked"].map((markerKind) => ({
            kind: "random-pick",
            params: {
              from: { kind: "squares" },
              count: 2,
              bind: "at",
              then: [{ kind: "spawn-marker", params: { markerKind, square: { $var: "at" } } }],
            },
          })),
        ],
      },
    },
  ],
};

/** A game under up to three random valid rules, some of them timed or confined, in chess or one of some variants. */
export function randomGame(seed, isEven = false, variants = []) {
  const author = new Author(seed, isEven);
  for (;;) {
    const rules = Array.from({ length: author.int(1, 3) }, (_, index) => ({
      rule: author.rule(`rule-${index}`),
      chooser: author.pick(["white", "black"]),
      ...(author.chance(30) && { plies: author.int(1, 12) }),
      ...(author.chance(10) && { filter: { pieceType: author.pick(TYPES) } }),
    }));
    const setup = {
      seed,
      ...(variants.length > 0 ? { variant: author.pick(variants) } : { fen: author.pick(FENS) }),
      rules: author.chance(30) && !isEven ? [SCATTER, ...rules] : rules,
    };
    try {
      return { setup, state: create(setup) };
    } catch (error) {
      // A rule may make a type royal of which the position has none, or several.
      if (
        !(error instanceof SetupError) ||
        !error.problems.every(
          ({ code }) =>
            code.startsWith("layout.") ||
            [
              "setup.letter-taken",
              "setup.too-dear",
              "descriptor.primitives.creates-royal",
            ].includes(code) ||
            code.startsWith("fen."),
        )
      )
        throw error;
    }
  }
}
