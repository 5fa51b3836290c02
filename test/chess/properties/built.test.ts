import { expect, test } from "vitest";
import { create } from "../../../src/index.js";

test("the tests in this folder run on the bundle that ships", () => {
  const thrownFrom = expect.stringMatching(/dist.chunks.engine\.js/);
  expect(() => create({ variant: "no-such-variant" })).toThrow(
    expect.objectContaining({ stack: thrownFrom }),
  );
});
