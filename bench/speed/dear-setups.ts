import type { Rule, Setup } from "../../src/index.js";
import type { JsonObject } from "../../src/kit/index.js";

// Families of setups that grow dearer with a number, each in its own way.

type Block = Rule["primitives"][number];

const p = (kind: string, params: JsonObject): Block => ({ kind, params });
const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
const compare = (
  left: JsonObject | string,
  op: string,
  right: JsonObject | number | string,
): JsonObject => ({ kind: "compare", left, op, right });
const attr = (entity: string, name: string): JsonObject => ({ "ctx-attr": { entity, attr: name } });
const squares = (where: JsonObject): JsonObject => ({
  count: { kind: "squares", filter: { kind: "all", where } },
});

/** Spreads blocks over as many rules as a game may have, which is the dearest way for `whyNot`. */
function rulesOf(blocks: readonly Block[]): Rule[] {
  const count = Math.min(31, blocks.length);
  return times(count, (at) => ({
    version: 1,
    id: `dear-${at}`,
    name: `Dear ${at}`,
    counters: [{ name: "Heat" }],
    primitives: blocks.filter((_, index) => index % count === at),
  }));
}

const BOARDS = {
  chess: { fen: "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1" },
  crazyhouse: {
    variant: "crazyhouse",
    fen: "r3k2r/pp3ppp/2n5/8/1b6/5N2/PP3PPP/R3K2R[QRBNPqrbnp] w KQkq - 0 1",
  },
  "12×12": {
    fen: "rnbqrqkrqbnr/qbnrqbnrqbnq/pp2pppp2pp/12/12/12/12/12/12/PP2PPPP2PP/QBNRQBNRQBNQ/RNBQRQKRQBNR w - - 0 1",
  },
} as const satisfies Record<string, Setup>;

const BETZA = [
  "NN",
  "CC",
  "ZZ",
  "DD",
  "AA",
  "pQ",
  "gQ",
  "nN",
  "HH",
  "GG",
  "mQ",
  "cQ",
  "pNN",
  "nZ",
  "nC",
  "K",
];
const ATTACKED = { kind: "attacked", square: "it" };
const everySquare = (...then: Block[]): Block => p("for-each-square", { bind: "at", then });
const AT = { $var: "at" };

const BLOCKS: Readonly<Record<string, (index: number) => Block>> = {
  "auras of range": (index) =>
    p("add-aura", { attr: "RangeBonus", radius: 1 + (index % 3), delta: index % 2 ? -1 : 1 }),
  "auras that read auras": () =>
    p("add-aura", {
      attr: "Heat",
      radius: 1,
      delta: 1,
      affects: { where: compare(attr("it", "Heat"), ">=", 0) },
    }),
  "auras of hit points": () =>
    p("add-aura", { attr: "Hp", radius: 12, delta: 1, affects: { relation: "ally" } }),
  "cheap bans": (index) =>
    p("forbid-move", { where: compare({ "ctx-event": "distance" }, "=", 20 + index) }),
  "bans that count attacks": () =>
    p("forbid-move", { where: compare(squares({ ...ATTACKED, by: "its-side" }), ">", 200) }),
  "bans that count for each move": () =>
    p("forbid-move", {
      where: compare(squares(compare("it", "!=", { "ctx-event": "to" })), ">", 200),
    }),
  "bans on check": () =>
    p("forbid-move", {
      where: {
        kind: "and",
        conditions: [{ "ctx-event": "givesCheck" }, attr("its-side", "InCheck")],
      },
    }),
  obligations: () =>
    p("must-move", {
      where: { kind: "not", condition: { kind: "attacks", piece: "self", target: "a1" } },
    }),
  "moves for attacked pieces": (index) =>
    p("add-direction", { betza: BETZA[index % 16], filter: { where: ATTACKED } }),
  "moves by square": (index) =>
    p("add-direction", {
      betza: BETZA[index % 16],
      filter: { square: { kind: "files", files: [index % 8, (index * 3 + 1) % 8] } },
    }),
  "moves for all": (index) => p("add-direction", { betza: BETZA[index % 16] }),
  "held pieces": () => p("block-move-type", { moveType: "slide", filter: { attackedBy: {} } }),
  "plain passives": (index) =>
    p("set-capture-flag", {
      flags: "may-capture-own",
      filter: { square: { kind: "ranks", ranks: index % 8 } },
    }),
  "actions that list moves": () =>
    p("offer-action", {
      label: "Wait",
      condition: { kind: "can-move", where: compare({ "ctx-event": "distance" }, ">", 20) },
    }),
  "endings that list moves": () =>
    p("end-when", {
      condition: { kind: "can-move", where: compare({ "ctx-event": "distance" }, ">", 20) },
    }),
  "triggers that grant": (index) =>
    p("on-turn-end", {
      primitives: [
        everySquare(
          p("add-direction", {
            target: AT,
            betza: BETZA[index % 16],
            lifetime: { kind: "moves", count: 3 },
          }),
        ),
      ],
    }),
  "triggers that mark": (index) =>
    p("on-turn-end", {
      primitives: [
        everySquare(
          p("spawn-marker", {
            markerKind: "mine",
            inert: true,
            label: `Sign ${index}`,
            square: AT,
            lifetime: { kind: "moves", count: 2 },
          }),
        ),
      ],
    }),
  "triggers that swap": () =>
    p("on-turn-end", {
      primitives: [everySquare(everySquare(p("swap-squares", { a: AT, b: "a2" })))],
    }),
  "triggers that search": () =>
    p("on-turn-end", {
      primitives: [everySquare(p("let", { bind: "x", value: squares(ATTACKED) }))],
    }),
  "bans that look ahead": () =>
    p("forbid-move", {
      where: { kind: "after-move", condition: { kind: "not", condition: { kind: "can-move" } } },
    }),
  "bans on mate": () => p("forbid-move", { where: { "ctx-event": "givesMate" } }),
  "foreseen triggers that grant": (index) =>
    index === 0
      ? p("foresee-check", {})
      : p("on-move", {
          primitives: [
            p("add-direction", { betza: BETZA[index % 16], lifetime: { kind: "moves", count: 3 } }),
          ],
        }),
  "foreseen triggers that swap": (index) =>
    index === 0
      ? p("foresee-check", {})
      : p("on-turn-end", { primitives: [p("swap-squares", { a: "b2", b: "a2" })] }),
  "offered moves": () => p("offer-move", { to: { kind: "all" } }),
  "walls and offered moves": (index) =>
    index === 0
      ? p("place-walls", {})
      : p("offer-move", {
          to: { offset: { from: "self", dx: (index % 7) - 3, forward: index % 5 } },
        }),
  "regions by square": (index) =>
    p("set-region", {
      ranks: times(11, (rank) => 1 + ((rank + index) % 12)),
      filter: { square: { kind: "files", files: [index % 8, (index * 3 + 1) % 8] } },
    }),
  "kings that may not face": (index) =>
    index === 0 ? p("set-royalty", { onlyLast: 1 }) : p("set-facing", { mode: "forbidden" }),
  "openings that count": () =>
    p("on-rule-activated", {
      primitives: [
        p("for-each-piece", {
          bind: "at",
          then: [p("add-to-attribute", { attr: "Heat", delta: 1, target: AT })],
        }),
      ],
    }),
};

export const MOST_BLOCKS = 1200;

export const FAMILIES: ReadonlyMap<string, (count: number) => Setup> = new Map(
  Object.entries(BLOCKS).flatMap(([name, block]) =>
    Object.entries(BOARDS).map(
      ([board, setup]) =>
        [
          `${name}, ${board}`,
          (count: number): Setup => ({ ...setup, seed: 1, rules: rulesOf(times(count, block)) }),
        ] as const,
    ),
  ),
);
