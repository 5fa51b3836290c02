import { readFileSync } from "node:fs";
import { deflateSync } from "fflate";
import { afterEach, describe, expect, test, vi } from "vitest";
import { allRules } from "../../src/chess/catalog/shipped.js";
import { create, rulesOf, view } from "../../src/chess/index.js";
import { hashSeed } from "../../src/kit/index.js";
import { collectionFile, readCollection } from "../../src/web/designs/files.js";
import { MAX_LINK_LENGTH, packed, unpacked } from "../../src/web/designs/share-link.js";

const text = (name) => readFileSync(`test/fixtures/my-rules/${name}-v1.json`, "utf8");
const fixture = (name) => JSON.parse(text(name));
const RULE = fixture("rule");
const { format: _, version: __, ...VARIANT } = fixture("variant");
const messagesOf = (input) =>
  readCollection(input)
    .problems.map(({ message }) => message)
    .join(" ");

describe("files", () => {
  test("each kind of version 1 opens, and a collection is written back as it was", () => {
    expect(readCollection(text("rule"))).toEqual({ rules: [RULE], variants: [], problems: [] });
    expect(readCollection(text("variant"))).toEqual({
      rules: [],
      variants: [VARIANT],
      problems: [],
    });
    expect(collectionFile(readCollection(text("collection")))).toEqual(fixture("collection"));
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
    const storage = Object.fromEntries(
      Object.entries(stored).map(([key, value]) => [
        key,
        typeof value === "string" ? value : JSON.stringify(value),
      ]),
    );
    Object.setPrototypeOf(storage, {
      setItem: setItem ?? ((key, value) => Reflect.set(storage, key, value)),
      removeItem: (key) => Reflect.deleteProperty(storage, key),
    });
    vi.stubGlobal("localStorage", storage);
    vi.resetModules();
    return {
      storage,
      ...(await import("../../src/web/designs/own-rules.js")),
      ...(await import("../../src/web/designs/own-variants.js")),
      ...(await import("../../src/web/designs/adopt.js")),
    };
  }

  test("version 1 opens: finished rules are offered, unfinished work is kept, a variant plays", async () => {
    const page = await pageWith(fixture("storage"));
    expect(page.finishedRules()).toMatchObject([
      { ...RULE, description: expect.stringMatching(/^When a knight captures: put a mine/) },
    ]);
    expect(page.ruleLibrary.get("0d4e5f6").item.typed).toBe('{ "version": 1 "id"');
    const game = create(page.gameOf(page.variantLibrary.get("0g7h8i9").item));
    expect(view(game).pieces).toHaveLength(18);
    expect(rulesOf(game).map(({ id }) => id)).toEqual([RULE.id, "mr-freeze", "parry"]);
  });

  test("a variant follows edits to its rule, and outlives the rule", async () => {
    const page = await pageWith(fixture("storage"));
    const names = () => {
      const { rules, draft } = page.current(page.variantLibrary.get("0g7h8i9").item).setup;
      return [rules[0].rule.name, draft.deck[1].name];
    };
    page.ruleLibrary.put("0a1b2c3", { rule: { ...RULE, name: "Renamed" } });
    expect(names()).toEqual(["Renamed", "Renamed"]);
    page.ruleLibrary.remove("0a1b2c3");
    expect(names()).toEqual([RULE.name, RULE.name]);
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
