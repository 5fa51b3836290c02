import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  cards,
  checkSetup,
  create,
  layouts,
  toFen,
  variants,
  view,
} from "../../src/chess/index.js";
import { fitsInQuery, linkQuery } from "../../src/web/layouts/share-link.js";
import { setupFromLink } from "../../src/web/lobby/link.js";
import {
  layoutOf,
  suggestedRules,
  withLayout,
  withoutRules,
  withVariant,
} from "../../src/web/setup/selection.js";
import { sketchToFen } from "../../src/web/setup/sketch-fen.js";
import { startOf } from "../../src/web/setup/start.js";

const LINKS: { query: string; name: string; rules: string[]; fen: string }[] = JSON.parse(
  readFileSync("test/fixtures/layout-links-v1.json", "utf8"),
);

const PICKED = [
  ...variants.map(({ id }) => [`the variant ${id}`, withVariant({}, id)] as const),
  ...layouts
    .filter(({ pieces }) => pieces.length > 0)
    .map(({ id }) => [`the layout ${id}`, withLayout({}, { layout: id })] as const),
];

describe("links", () => {
  test.each(LINKS)("$query of the first release still opens", ({ query, name, rules, fen }) => {
    const setup = setupFromLink(query);
    const state = create(setup);
    expect(toFen(state)).toBe(fen);
    expect(view(state).layout.name).toBe(name);
    expect(view(state).rules.map(({ id }) => id)).toEqual(rules);
    expect(linkQuery(setup)).toBe(query);
  });

  test.each(PICKED)("%s is shared as it is played", (_, setup) => {
    const [here, there] = [create(setup), create(setupFromLink(linkQuery(setup)))];
    expect(view(there)).toEqual(view(here));
  });

  test.each([true, {}, { deck: "gentle" }, { deck: ["parry"] }, { deck: ["parry", "minefield"] }])(
    "the draft %j is shared as it is played",
    (draft) => {
      expect(fitsInQuery({ draft })).toBe(true);
      expect(create(setupFromLink(linkQuery({ draft }))).book).toEqual(create({ draft }).book);
    },
  );

  test.each([{ every: 2 }, { hand: 4 }, { deck: [cards[0]] }])(
    "a draft that no query describes is known for one: %#",
    (draft) => expect(fitsInQuery({ draft })).toBe(false),
  );

  test("a FEN with fairy letters brings their rules", () => {
    const state = create(setupFromLink("fen=4k3/8/8/8/8/8/8/1ZC1K3"));
    expect(view(state).pieces.map(({ type }) => type)).toContain("amazon");
  });

  test("each position has its own id, whatever its name", () => {
    const idOf = (query: string) => layoutOf(setupFromLink(query))?.id;
    const fen = "fen=4k3/8/8/8/8/8/4P3/4K3";
    expect(idOf(`${fen}&name=a`)).toBe(idOf(`${fen}+w+-+-+0+1&name=b`));
    expect(idOf(fen)).not.toBe(idOf(`${fen}+b`));
  });

  test("a long name is cut between characters", () => {
    const setup = setupFromLink(`fen=4k3/8/8/8/8/8/4P3/4K3&name=a${"🐴".repeat(99)}`);
    expect(layoutOf(setupFromLink(linkQuery(setup)))?.name).toBe(`a${"🐴".repeat(59)}`);
  });

  test.each([
    ["layoutId=chess960&position=960", /from 0 to 959/],
    ["layoutId=chess960&position=", /from 0 to 959/],
    ["layoutId=dunsany&v=2", /newer/],
    ["layoutId=dunsny", /dunsany/],
    ["layoutId=dunsany&suggested=off", /no king/],
    ["fen=4k3/8/8/8/8/8/4X3/4K3&name=x", /Rank 2/],
  ])("%s is refused with its cause", (query, cause) => {
    expect(() => create(setupFromLink(query))).toThrow(cause);
  });
});

describe("picking", () => {
  test.each(PICKED)("%s can start, from the position in its preview", (_, setup) => {
    expect(checkSetup(setup)).toMatchObject({ errors: [], over: null });
    const { sketch, types } = startOf(setup);
    const boardAndTurn = (fen: string) => fen.replace("[]", "").split(" ").slice(0, 2);
    expect(boardAndTurn(sketchToFen(sketch, types))).toEqual(boardAndTurn(toFen(create(setup))));
  });

  test("a layout's rules leave with it, and the player's own stay", () => {
    const dunsany = withLayout({ rules: ["parry"] }, { layout: "dunsany" });
    expect(dunsany.rules).toEqual([{ rule: "horde" }, { rule: "slow-horde" }, "parry"]);
    expect(withLayout(dunsany, { layout: "classic" })).toEqual({ rules: ["parry"] });
  });

  test("a rule that the variant brings is not suggested as well", () => {
    const setup = withLayout({ variant: "horde" }, { layout: "dunsany" });
    expect(suggestedRules(setup)).toEqual(["slow-horde"]);
    expect(withVariant(setup, "atomic").rules).toEqual([{ rule: "horde" }, { rule: "slow-horde" }]);
  });

  test("a suggested rule that was turned off stays off under another variant", () => {
    const setup = withoutRules(withLayout({}, { layout: "dunsany" }), ["slow-horde"]);
    expect(withVariant(setup, "atomic").rules).toEqual([{ rule: "horde" }]);
  });

  test("a variant keeps the picked layout unless it has a position of its own", () => {
    const shuffled = withLayout({}, { layout: "chess960" });
    expect(withVariant(shuffled, "atomic")).toEqual({ ...shuffled, variant: "atomic" });
    expect(withVariant(shuffled, "gardner")).toEqual({ variant: "gardner" });
  });

  test("every pick of Chess960 gives another position", () => {
    let setup = withLayout({}, { layout: "chess960" });
    for (let pick = 0; pick < 3000; pick++) {
      const next = withLayout(setup, { layout: "chess960" });
      expect(next.positionNumber).not.toBe(setup.positionNumber);
      setup = next;
    }
  });
});
