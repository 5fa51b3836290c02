import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allRules } from "../../src/chess/catalog/shipped.js";
import { validateRule } from "../../src/chess/index.js";
import {
  PRIMITIVES,
  placeInField,
  placeOfParams,
  problemsOf,
  resolveNested,
  resolveValue,
} from "../../src/chess/rules/authoring.js";
import { gameFrom, POSITIONS } from "../../src/designs/rule-games.js";
import { likelyType, withParam } from "../../src/web/builder/model/defaults.js";
import { blockAt, landingOf, withBlockMoved } from "../../src/web/builder/model/edits.js";
import { namedAt } from "../../src/web/builder/model/in-scope.js";
import {
  nestedOffers,
  readValue,
  valueOffers,
  writeNested,
  writeValue,
} from "../../src/web/builder/model/offers.js";
import { destinationsOf, outlineOf } from "../../src/web/builder/model/outline.js";
import { paletteAt, withEntryAdded } from "../../src/web/builder/model/palette.js";
import { withParams } from "../../src/web/builder/model/renames.js";
import { setupProblems } from "../../src/web/builder/model/setup-problems.js";
import { trialOf } from "../../src/web/builder/model/trial.js";

const ruleOf = (...primitives) => ({ version: 1, id: "test", name: "Test", primitives });
const when = (kind, ...primitives) => ({ kind, params: { primitives } });
const NOT_ENGLISH = /[{}[\]$`"]|undefined|null|NaN|ctx-|\w[A-Z][a-z]/;

function paletteIn(rule, slot, query = "") {
  const palette = paletteAt(rule, outlineOf(rule).slots.get(slot));
  return query ? palette.search(query) : palette.entries.filter(({ id }) => PRIMITIVES.has(id));
}

const PLACES = [
  [ruleOf(), "0"],
  [ruleOf(when("on-captured")), "0.primitives.0"],
  [ruleOf(when("on-turn-start")), "0.primitives.0"],
  [
    ruleOf(when("on-rule-expire", { kind: "for-each-square", params: { bind: "s" } })),
    "0.primitives.0.then.0",
  ],
  [
    ruleOf(when("on-move", { kind: "request-choice", params: { kind: "piece", bind: "p" } })),
    "0.primitives.0.then.0",
  ],
];

describe("the palette", () => {
  test("offers every primitive somewhere, and each new block is valid, English and playable", () => {
    const offered = new Set();
    for (const [rule, slot] of PLACES) {
      for (const entry of paletteIn(rule, slot)) {
        const next = withEntryAdded(rule, slot, entry);
        offered.add(entry.id);
        expect(validateRule(next), entry.id).toMatchObject({ ok: true });
        expect(entry.sentence).not.toMatch(NOT_ENGLISH);
        expect(trialOf(gameFrom(next, POSITIONS.middlegame), "test")).not.toHaveProperty(
          "problems",
        );
      }
    }
    expect([...offered].sort()).toEqual([...PRIMITIVES.keys()].sort());
  });

  test("the sandbox brings in the fairy pieces that a rule names", () => {
    const place = {
      kind: "place-piece",
      params: { pieceType: "amazon", color: "white", square: "e4" },
    };
    const primitives = [{ kind: "on-rule-activated", params: { primitives: [place] } }];
    const trial = trialOf(
      { rules: [{ version: 1, id: "test", name: "Test", primitives }] },
      "test",
    );
    expect(trial.origin.board[28]).toMatchObject({ type: "amazon" });
  });

  test("a piece that stands for its side is told as that side", () => {
    const [first] = paletteIn(...PLACES[4], "win");
    expect(first.sentence).toBe("This piece's side wins the game");
    const ending = { kind: "end-game", params: { winner: { $var: "p" } } };
    const rule = withEntryAdded(...PLACES[4], { nodes: [ending] });
    expect(outlineOf(rule).blocks.get(PLACES[4][1]).sentence).toBe(
      "That piece's side wins the game",
    );
  });

  test("leaves out what cannot stand at a place", () => {
    const [top, captured, turn] = PLACES.map(([rule, slot]) =>
      paletteIn(rule, slot).map(({ id }) => id),
    );
    expect(top).not.toContain("destroy-piece");
    expect(captured).not.toContain("on-move");
    expect(captured).not.toContain("define-piece");
    expect(captured).toContain("cancel-capture");
    expect(turn).not.toContain("cancel-capture");
  });

  test("a search for a setting finds its block, with that setting made", () => {
    const [first] = paletteIn(...PLACES[1], "tornado");
    expect(first.nodes[0]).toMatchObject({
      kind: "spawn-marker",
      params: { markerKind: "tornado" },
    });
    expect(paletteIn(...PLACES[1], "xyzzy")).toEqual([]);
  });
});

describe("forms", () => {
  test("every way that a field offers to give its value passes that field's checks", () => {
    let count = 0;
    for (const [rule, slot] of PLACES) {
      const place = outlineOf(rule).slots.get(slot);
      const offers = [
        ...[
          "piece",
          "square",
          "color",
          "number",
          "column",
          "row",
          "boolean",
          "piece-type",
          "entity",
          "any",
        ].map((wants) => [{ type: "value", wants }, valueOffers(wants, place)]),
        ...["condition", "square-set", "place-filter", "marker-target", "source", "lifetime"].map(
          (family) => [{ type: "nested", family }, nestedOffers(family, place)],
        ),
      ];
      for (const [spec, list] of offers) {
        for (const { id, value, label } of list) {
          count++;
          expect(
            problemsOf({ shape: { x: { spec, help: "" } } }, { x: value }, place),
            label,
          ).toEqual([]);
          expect(label).not.toMatch(NOT_ENGLISH);
          if (spec.type === "value" && !/^(list|fact:|enemy:)/.test(id))
            expect(readValue(value, spec.wants, place).id).toBe(id);
        }
      }
    }
    expect(count).toBeGreaterThan(500);
  });

  test("only what is in scope is named", () => {
    const names = ([rule, slot]) =>
      namedAt(outlineOf(rule).slots.get(slot), "square").map(({ value }) => value);
    expect(names(PLACES[2])).toEqual([]);
    expect(names(PLACES[3])).toEqual([{ $var: "s" }]);
    expect(names(PLACES[4])).toEqual(
      expect.arrayContaining([{ $var: "p" }, "self", { "ctx-event": "from" }]),
    );
  });

  test("a new attribute brings a value of its own type", () => {
    const place = outlineOf(PLACES[1][0]).slots.get(PLACES[1][1]);
    const params = { target: "attacker", attr: "Hp", value: 2 };
    expect(withParam(PRIMITIVES.get("set-piece-attr"), params, "attr", "PieceType", place)).toEqual(
      { target: "attacker", attr: "PieceType", value: "knight" },
    );
  });

  test("the uses of a binding and of a piece type follow their new names", () => {
    const kill = { kind: "destroy-piece", params: { target: { $var: "a" } } };
    const rule = ruleOf(
      { kind: "define-piece", params: { id: "imp", name: "Imp", letter: "I", betza: "W" } },
      when("on-move", {
        kind: "for-each-piece",
        params: { filter: { pieceType: ["imp"] }, bind: "a", then: [kill] },
      }),
    );
    const change = (from, id, changes) => {
      const { params, place } = outlineOf(from).blocks.get(id);
      return withParams(from, id, { ...params, ...changes }, place);
    };
    const next = change(change(rule, "0", { name: "Sea Dragon" }), "1.primitives.0", { bind: "b" });
    expect(blockAt(next, "1.primitives.0").params).toEqual({
      filter: { pieceType: ["sea-dragon"] },
      bind: "b",
      then: [{ kind: "destroy-piece", params: { target: { $var: "b" } } }],
    });
    expect(validateRule(next).ok).toBe(true);
  });
});

/** Takes every value apart as its editor does, and puts it together again. */
function throughEditors(holder, params, place) {
  const value = (spec, raw, key, inside) => {
    if (Array.isArray(raw) && spec.type !== "nested")
      return raw.map((item) =>
        value(spec.type === "list" ? spec.of.spec : spec, item, key, inside),
      );
    if (spec.type === "nested") {
      const { form, params: own } = resolveNested(spec.family, raw);
      const back = writeNested(spec.family, form, throughEditors(form, own, inside));
      // A binding may stand for a piece filter or a marker. Editing it spells the object out.
      return form.sole === undefined && (typeof raw !== "object" || resolveValue(raw)) ? raw : back;
    }
    if (spec.type !== "value") return raw;
    const wants = likelyType(holder, key, params, place);
    const reading = readValue(raw, wants, inside);
    expect(reading.as).not.toBe("unknown");
    if (reading.as === "named")
      expect(valueOffers(wants, inside).map(({ id }) => id)).toContain(reading.id);
    return reading.as === "form"
      ? writeValue(reading.form, throughEditors(reading.form, reading.params, inside))
      : raw;
  };
  const entries = Object.entries(params).map(([key, raw]) => {
    const field = holder.shape[key];
    if (field.spec.type === "block") return [key, raw];
    return [key, value(field.spec, raw, key, placeInField(holder, field, params, place))];
  });
  return Object.fromEntries(entries);
}

test.each(allRules.map((rule) => [rule.id, rule]))(
  "%s opens, reads as English and saves back unchanged",
  (_, rule) => {
    const outline = outlineOf(rule);
    expect(outline.valid).toEqual(rule);
    let saved = rule;
    for (const { id, sentence, definition, params, place } of outline.blocks.values()) {
      expect(sentence).not.toMatch(NOT_ENGLISH);
      if (Object.keys(params).length > 0)
        saved = withParams(
          saved,
          id,
          throughEditors(definition, params, placeOfParams(definition, place)),
          place,
        );
    }
    expect(saved).toEqual(rule);
  },
);

describe("moving blocks", () => {
  const end = (reason) => ({ kind: "end-game", params: { reason } });
  const rule = ruleOf(
    when("on-move", end("a"), { kind: "with-probability", params: { p: 1, then: [end("b")] } }),
    when("on-death"),
  );

  test("a block lands where it is said to, and no block is lost", () => {
    const outline = outlineOf(rule);
    for (const id of outline.blocks.keys()) {
      for (const slot of Object.values(destinationsOf(outline, id)).flat()) {
        const moved = withBlockMoved(rule, id, slot);
        expect(blockAt(moved, landingOf(id, slot))).toBe(blockAt(rule, id));
        expect(outlineOf(moved).blocks.size).toBe(outline.blocks.size);
        expect(validateRule(moved).ok).toBe(true);
      }
    }
  });

  test("steps lead into and out of other blocks, but never to the top level", () => {
    expect(destinationsOf(outlineOf(rule), "0.primitives.0")).toEqual({
      up: [],
      down: ["0.primitives.1.then.0", "0.primitives.1.then.1", "0.primitives.2", "1.primitives.0"],
    });
  });
});

test("a problem lies on the block that has it, and any JSON has an outline", () => {
  const lost = { kind: "destroy-piece", params: { target: { $var: "nobody" } } };
  const { blocks } = outlineOf(
    ruleOf(when("on-move", { kind: "with-probability", params: { p: 1, else: [lost] } })),
  );
  expect([...blocks.values()].flatMap(({ problems }) => problems)).toMatchObject([
    { id: "0.primitives.0.else.0", key: "target" },
  ]);

  const keys = [...new Set([...PRIMITIVES.values()].flatMap(({ shape }) => Object.keys(shape)))];
  const node = fc.record({
    kind: fc.constantFrom(...PRIMITIVES.keys()),
    params: fc.dictionary(
      fc.constantFrom(...keys),
      fc
        .jsonValue({ maxDepth: 1, stringUnit: "grapheme-ascii" })
        .filter((json) => !JSON.stringify(json).includes("toString")),
    ),
  });
  fc.assert(
    fc.property(fc.array(fc.oneof(node, fc.integer())), (nodes) => {
      expect(outlineOf(ruleOf(...nodes)).top.blocks).toHaveLength(nodes.length);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a block that is too much work to play has the problem, and the rule cannot be played", () => {
  const search = (where) => ({
    kind: "any",
    of: { kind: "squares", filter: { kind: "all", where } },
  });
  const where = search(
    search(search({ kind: "compare", left: "it", op: "=", right: { "ctx-event": "to" } })),
  );
  const cheap = { kind: "end-game", params: {} };
  const rule = ruleOf(when("on-capture", cheap, { kind: "forbid-move", params: { where } }));
  expect(outlineOf(rule).valid).toEqual(rule);
  const { blocks, valid } = outlineOf(rule, setupProblems);
  expect([...blocks.values()].flatMap(({ problems }) => problems)).toMatchObject([
    { id: "0.primitives.1", code: "setup.too-dear" },
  ]);
  expect(valid).toBeNull();
  expect(outlineOf(ruleOf(when("on-capture", cheap)), setupProblems).valid).not.toBeNull();
});
