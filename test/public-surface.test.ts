import { expect, test } from "vitest";
import { promisedSurface, publicSurface, SURFACE_FILE } from "../scripts/public-surface.js";

test("no public export, command, flag, message or field has been removed or renamed", () => {
  const [promised, present] = [promisedSurface(), new Set(publicSurface())];
  expect(promised).toContain("export houserules create");
  expect(
    promised.filter((name) => !present.has(name)),
    `Users depend on these names. Restore them or, for a breaking release, delete them from ${SURFACE_FILE}`,
  ).toEqual([]);
});
