import { join } from "node:path";
import { expect, test } from "vitest";
import { toFen } from "../../src/chess/index.js";
import { positionOf } from "../../src/cli/uci/position.js";
import { changeOf, USUAL_SETTINGS, variantLine } from "../../src/cli/uci/settings.js";
import { fileWith, houserules, newFolder } from "./harness.js";

const INI = fileWith("[small:gardner]\nknibis = n\n[shogi-2:shogi]\ntwoBoards = true\n", "a.ini");

test("import lists the variants and the problems", async () => {
  const { status, stdout } = await houserules(["import", INI]);
  expect(stdout).toMatch(/^small: .*\nLine 4, in \[shogi-2\]: twoBoards.*\n1 variant, 1 problem/);
  expect(status).toBe(1);
  const named = await houserules(["import", INI, "small", "--json"]);
  expect([named.status, named.json().variants.length, named.json().problems]).toEqual([0, 1, []]);
  expect((await houserules(["import", INI, "smal"])).stderr).toContain('"small"');
});

test("a saved variant is played with --variant, and never overwritten", async () => {
  const out = join(newFolder(), "mine");
  const save = async () => (await houserules(["import", INI, "small", "-o", out, "--json"])).json();
  const files = [...(await save()).files, ...(await save()).files];
  expect(files).toEqual([join(out, "small.json"), join(out, "small-2.json")]);
  const played = await houserules(["play", "--variant", files[0]], ["b1c3", "fen"]);
  expect(played.stdout).toContain("rnbqk/ppppp/2N2/PPPPP/R1BQK b");
  expect((await houserules(["play", "--variant", INI])).stderr).toContain("houserules import");
});

test("VariantPath adds a file's variants to UCI_Variant", () => {
  const set = (settings, name, value) => ({
    ...settings,
    ...changeOf(["name", name, "value", value], settings),
  });
  const settings = set(USUAL_SETTINGS, "VariantPath", INI);
  expect(variantLine(settings)).toMatch(/ var small$/);
  const state = positionOf(["startpos", "moves", "b1c3"], set(settings, "UCI_Variant", "small"));
  expect(toFen(state)).toBe("rnbqk/ppppp/2N2/PPPPP/R1BQK b - - 1 1");
  expect(() => set(settings, "UCI_Variant", "shogi-2")).toThrow("twoBoards");
  expect(variantLine(set(settings, "VariantPath", "<empty>"))).not.toContain("small");
});
