import { readFileSync } from "node:fs";
import { deflateSync } from "fflate";
import { afterEach, describe, expect, test, vi } from "vitest";
import { allRules } from "../../src/chess/catalog/shipped.js";
import { create, findRule, rulesOf, variants, view } from "../../src/chess/index.js";
import { gameOf } from "../../src/designs/variant-file.js";
import { hashSeed } from "../../src/kit/index.js";
import { readCollection } from "../../src/web/designs/files.js";
import { MAX_LINK_LENGTH, packed, unpacked } from "../../src/web/designs/share-link.js";
import { stubBrowser } from "./browser.js";

const text = (name) => readFileSync(`test/fixtures/my-rules/${name}-v1.json`, "utf8");
const fixture = (name) => JSON.parse(text(name));
const RULE = fixture("rule");
const { format: _, version: __, ...VARIANT } = fixture("variant");
const messagesOf = (input) =>
  readCollection(input)
    .problems.map(({ message }) => message)
    .join(" ");

describe("files", () => {
  test("each kind of version 1 opens", () => {
    expect(readCollection(text("rule"))).toEqual({ rules: [RULE], variants: [], problems: [] });
    expect(readCollection(text("variant"))).toEqual({
      rules: [],
      variants: [VARIANT],
      problems: [],
    });
    expect(readCollection(text("collection"))).toEqual({
      rules: fixture("collection").rules,
      variants: [VARIANT],
      problems: [],
    });
  });

  test("a byte-order mark, UTF-16 and a trailing comma are read", () => {
    const sloppy = `\uFEFF${text("variant").replace(/\n}\n$/, ",\n}\n")}`;
    expect(readCollection(Buffer.from(sloppy, "utf16le")).variants).toEqual([VARIANT]);
  });

  test("a rule copied from a chat with its code fence is read", () => {
    expect(readCollection(`\`\`\`json\n${text("rule")}\`\`\`\n`).rules).toEqual([RULE]);
  });

  test("a bad part is named, and the other parts are still read", () => {
    const bad = { ...fixture("variant"), setup: { rules: ["minefeild"] } };
    const read = readCollection(
      JSON.stringify({ ...fixture("collection"), rules: [7, RULE], variants: [bad] }),
    );
    expect(read.rules).toEqual([RULE]);
    expect(read.problems.map(({ path }) => path)).toEqual(["rules[0]", "variants[0].rules[0]"]);
    expect(read.problems[1].message).toContain("minefield");
  });

  test("a variant that is refused but can be mended is kept whole, beside its problem", () => {
    const setup = { rules: [{ ...RULE, primitives: [{ kind: "nonsense" }] }], draft: { hand: 0 } };
    const variant = { name: "x".repeat(200), description: "y".repeat(3000), setup };
    const read = readCollection(JSON.stringify({ ...fixture("variant"), ...variant }));
    expect(read).toMatchObject({ variants: [variant], problems: [{ path: "draft.hand" }] });
    const shapeless = { ...fixture("variant"), setup: { layout: 7 } };
    expect(readCollection(JSON.stringify(shapeless))).toMatchObject({
      variants: [],
      problems: [{ path: "layout" }],
    });
  });

  test.each(
    [
      ['{\n "a": 1 "b": 2}', "Line 2, column 9"],
      ["[]", "no rule or variant"],
      ['{"moves": []}', "not a rule"],
      [JSON.stringify({ ...fixture("collection"), version: 2 }), "newer"],
      [JSON.stringify({ ...RULE, version: 2 }), "newer"],
      [`{"primitives": ${"[".repeat(50_000)}${"]".repeat(50_000)}}`, "nested"],
      ['{"primitives": [{"toString": 1}]}', "toString"],
    ].map(([input, cause]) => [cause, input]),
  )("a refusal says “%s”", (cause, input) => {
    expect(messagesOf(input)).toContain(cause);
  });
});

describe("share links", () => {
  const [ruleLink, variantLink] = Object.values(fixture("links")).map((link) => link.split("#")[1]);

  test("links of version 1 open, even wrapped by mail or ending a sentence", () => {
    expect(unpacked(variantLink)).toEqual({ ok: true, json: fixture("variant") });
    for (const link of [ruleLink, `${ruleLink}).`, ruleLink.replace(/.{60}/g, "$&%0A")])
      expect(unpacked(link)).toEqual({ ok: true, json: RULE });
  });

  test("every shipped rule comes through a link unchanged", () => {
    for (const rule of allRules) expect(unpacked(packed(rule))).toEqual({ ok: true, json: rule });
  });

  test("a link cut off anywhere, or with one letter changed, is refused", () => {
    for (let at = 2; at < ruleLink.length; at++) {
      const changed =
        ruleLink.slice(0, at) + (ruleLink[at] === "x" ? "y" : "x") + ruleLink.slice(at + 1);
      for (const link of [ruleLink.slice(0, at), changed])
        expect(unpacked(link).message).toContain("cut off");
    }
  });

  test("a link that is too long, swells too far, or is too new says so", () => {
    const data = Buffer.from(deflateSync(new Uint8Array(8_000_000).fill(32))).toString("base64url");
    expect(unpacked(`1.${hashSeed(data).toString(36)}.${data}`).message).toContain("holds more");
    expect(unpacked(`1.a.${"A".repeat(2 * MAX_LINK_LENGTH)}`).message).toContain("holds more");
    expect(unpacked(`2${ruleLink.slice(1)}`).message).toContain("newer");
    expect(
      packed({ noise: Array.from({ length: 30_000 }, (_, at) => hashSeed(`${at}`)) }),
    ).toBeNull();
  });
});

describe("the browser's storage", () => {
  afterEach(() => vi.unstubAllGlobals());

  /** The modules as a new page would load them, over these stored values. */
  async function pageWith(stored, setItem?) {
    const storage = stubBrowser(stored, setItem);
    vi.resetModules();
    return {
      storage,
      ...(await import("../../src/web/designs/own-rules.js")),
      ...(await import("../../src/web/designs/own-variants.js")),
      ...(await import("../../src/web/designs/adopt.js")),
      ...(await import("../../src/web/designs/save-rule.js")),
      ...(await import("../../src/web/designs/remix.js")),
    };
  }

  test("version 1 opens: finished rules are offered, unfinished work is kept, a variant plays", async () => {
    const page = await pageWith(fixture("storage"));
    expect(page.finishedRules()).toMatchObject([
      { ...RULE, description: expect.stringMatching(/^When a knight captures: put a mine/) },
    ]);
    expect(page.ruleLibrary.get("0d4e5f6").item.typed).toBe('{ "version": 1 "id"');
    const game = create(gameOf(page.variantLibrary.get("0g7h8i9").item));
    expect(view(game).pieces).toHaveLength(18);
    expect(rulesOf(game).map(({ id }) => id)).toEqual([RULE.id, "mr-freeze", "parry"]);
  });

  test("a variant follows edits to its rule, and outlives the rule", async () => {
    const page = await pageWith(fixture("storage"));
    const names = () => {
      const { rules, draft } = page.current(page.variantLibrary.get("0g7h8i9").item).setup;
      return [rules[0].rule.name, draft.deck[1].name];
    };
    page.saveRule("0a1b2c3", { rule: { ...RULE, name: "Renamed" } });
    expect(names()).toEqual(["Renamed", "Renamed"]);
    page.saveRule("0a1b2c3", { rule: { ...RULE, name: "Other id", id: "other-id" } });
    page.saveRule("0a1b2c3", { rule: { ...RULE, name: "Last", id: "other-id" } });
    page.saveRule("0a1b2c3", {
      rule: { ...RULE, id: "other-id", primitives: [{ kind: "nonsense" }] },
    });
    expect(names()).toEqual(["Last", "Last"]);
    page.saveRule("0a1b2c3", { rule: { ...RULE, name: "Mended", id: "other-id" } });
    page.saveRule("0a1b2c3", null);
    expect(names()).toEqual(["Mended", "Mended"]);
  });

  test("a FEN, its hands and a filter follow a designed piece's letter and name", async () => {
    const page = await pageWith({});
    const piece = (id, letter) => ({
      kind: "define-piece",
      params: { id, name: id, letter, betza: "WN" },
    });
    const design = (...primitives) => ({ ...RULE, primitives });
    const setup = {
      fen: "4k2d/8/8/8/8/8/8/DY2K3[Dy] b - d3",
      rules: [
        design(piece("dragon", "D"), piece("yeti", "Y")),
        { rule: "ice-physics", filter: { pieceType: ["dragon", "rook"] } },
      ],
    };
    expect(page.upToDate(setup, [design(piece("wyrm", "Y"), piece("yeti", "D"))])).toMatchObject({
      fen: "4k2y/8/8/8/8/8/8/YD2K3[Yd] b - d3",
      rules: [{}, { filter: { pieceType: ["wyrm", "rook"] } }],
    });
  });

  test("words written for other blocks go when the blocks change, but never the player's own", async () => {
    const page = await pageWith({});
    const after = (own) => page.edited(own, { ...own.rule, primitives: [] }).rule.description;
    const theirs = { ...RULE, description: "As an earlier release told it." };
    page.adoptVariant({ ...VARIANT, setup: { rules: [theirs] } });
    const [{ item: kept }] = page.ruleLibrary.all();
    expect(page.edited(kept, { ...kept.rule, name: "Mine" }).rule.description).toBe(
      theirs.description,
    );
    expect(after(kept)).toBeUndefined();
    expect(after({ rule: page.playable(RULE) })).toBeUndefined();
    expect(after({ rule: findRule("three-check") })).toBeUndefined();
    expect(after({ ...kept, rule: { ...kept.rule, description: "Mine." } })).toBe("Mine.");
  });

  test("a three-check remix with five checks no longer says three", async () => {
    const stored = readFileSync("test/fixtures/browser/local-storage-v1.json", "utf8");
    const page = await pageWith(JSON.parse(stored));
    const remix = page.current(page.variantLibrary.get("0j7pyc5").item);
    expect(remix).toMatchObject({ name: "Three-check remix", description: "" });
    expect(JSON.stringify(gameOf(remix))).not.toMatch(/three times|third/);
    for (const shipped of variants)
      expect(page.current(page.takenApart(shipped)).description).toBe(shipped.description);
  });

  test("importing twice adds nothing, and a different rule with a known id replaces nothing", async () => {
    const page = await pageWith(fixture("storage"));
    expect([page.adoptRule(RULE).isNew, page.adoptVariant(VARIANT).isNew]).toEqual([false, false]);
    const theirs = { ...RULE, primitives: [] };
    const { key } = page.adoptVariant({ ...VARIANT, setup: { rules: [theirs] } });
    const [{ rule }] = page.current(page.variantLibrary.get(key).item).setup.rules;
    expect(rule.primitives).toEqual([]);
    expect(rule.id).not.toBe(RULE.id);
    expect(page.ruleLibrary.get("0a1b2c3").item.rule).toEqual(RULE);
  });

  test("what is damaged or newer is listed as unreadable and left alone", async () => {
    const stored = {
      "houserules:rule:a": '{"version":1,"ru',
      "houserules:rule:b": JSON.stringify({ version: 2, rule: RULE }),
    };
    const variant = { version: 1, name: "A", description: "", setup: { rules: 7 } };
    const page = await pageWith({ ...stored, "houserules:variant:c": variant });
    expect(page.variantLibrary.get("c").item).toBeNull();
    expect(page.ruleLibrary.all().map(({ item }) => item)).toEqual([null, null]);
    page.adoptRule(RULE);
    expect(page.storage).toMatchObject(stored);
  });

  test("when the storage is full, the rule lives on in the page and is marked as not stored", async () => {
    const page = await pageWith({}, () => {
      throw new DOMException("full", "QuotaExceededError");
    });
    expect(page.ruleLibrary.get(page.adoptRule(RULE).key)).toMatchObject({
      stored: false,
      item: { rule: RULE },
    });
  });
});
