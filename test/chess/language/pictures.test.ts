import { expect, test } from "vitest";
import {
  applyMove,
  create,
  findMove,
  narrate,
  parseState,
  pieceTypesOf,
  rulesOf,
  validateRule,
  view,
} from "../../../src/chess/index.js";
import { namesOf } from "../../../src/messages/index.js";
import { picturedPiece, pngOf, urlOf } from "../../pictures.js";

const SOUND = pngOf(32, 32);
const flipped = Buffer.from(SOUND);
flipped[45] ^= 1;

test.each([
  [128, 128],
  [256, 128],
  [1, 1],
])("a piece takes a PNG of %i by %i, which its sentences do not spell out", (width, height) => {
  const picture = urlOf(pngOf(width, height));
  const rule = picturedPiece(picture);
  expect(pieceTypesOf(create({ rules: [rule] })).at(-1).picture).toBe(picture);
  expect(narrate(rule)).not.toContain("base64");
});

test.each([
  ["too wide", urlOf(pngOf(200, 128)), /at most 128 by 128 pixels; this one is 200 by 128/],
  ["too high", urlOf(pngOf(1, 129)), /this one is 1 by 129/],
  ["too long", urlOf(pngOf(75, 75, { noise: true })), /at most 16384 characters/],
  ["a page", urlOf(Buffer.from("<script>alert(1)</script>")), /not a PNG/],
  ["empty", urlOf(Buffer.alloc(0)), /not a PNG/],
  ["cut short", urlOf(SOUND.subarray(0, -5)), /not a PNG/],
  ["changed in a bit", urlOf(flipped), /not a PNG/],
  ["followed by something", urlOf(Buffer.concat([SOUND, Buffer.from("PK")])), /not a PNG/],
  ["not base64", 'data:image/png;base64,"><img>', /not a PNG/],
  ["an SVG", `data:image/svg+xml;base64,${"A".repeat(80)}`, /icon's name .* or a PNG/],
])("a picture that is %s is refused, on a piece and on a card", (_, picture, message) => {
  expect(validateRule({ ...picturedPiece(picture), picture }).problems).toEqual(
    ["picture", "primitives[0].params.picture"].map((path) => ({
      code: "descriptor.primitives.invalid-params",
      path,
      message: expect.stringMatching(message),
    })),
  );
});

test("a marker refers to its picture, so that states and views stay small", () => {
  const picture = urlOf(SOUND);
  const params = { markerKind: "mine", square: { "ctx-event": "from" }, inert: true, picture };
  const primitives = [
    { kind: "on-move", params: { primitives: [{ kind: "spawn-marker", params }] } },
  ];
  const start = create({ rules: [{ version: 1, id: "trail", name: "Trail", primitives }] });
  const state = parseState(
    JSON.parse(JSON.stringify(applyMove(start, findMove(start, "e4")).state)),
  );
  expect(JSON.stringify([state.extras, view(state)])).not.toContain("base64");
  expect(namesOf(rulesOf(state), []).picture(view(state).markers[0].picture)).toBe(picture);
});
