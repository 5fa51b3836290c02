import { expect, test } from "vitest";
import { unevenParts } from "../../../src/chess/rules/authoring.js";
import { ATTRIBUTES } from "../../../src/chess/rules/language/attributes.js";
import { narrate, validateRule } from "../../../src/index.js";
import { randomRule } from "../properties/random-rules.js";
import { changesOfPrimitive } from "./changes.js";

const RULES = Number(process.env.NARRATED_RULES ?? 120);

const isOfGame = (attr) => attr === "Doom" || ["game", "rule"].includes(ATTRIBUTES.get(attr)?.of);

/** Parameters that the engine does not read, or not where they stand. */
const WITHOUT_MEANING = [
  ({ key }) => ["picture", "prompt", "reason"].includes(key),
  ({ key, params }) => ["target", "entity"].includes(key) && isOfGame(params.attr),
  ({ key, params }) =>
    key === "filter" && (isOfGame(params.attr) || params.attr === "Gold") && !params.radius,
  ({ owner, key, params }) =>
    owner === "add-aura" && params.markerKind && ["target", "filter"].includes(key),
  ({ owner, key, params }) =>
    owner === "must-class" && key === "square" && params.class !== "move-to-square",
  ({ key, params }) => key === "blastFilter" && !params.blastRadius,
  ({ key, params }) => key === "color" && params.result === "draw",
  ({ key, params }) => key === "lastRanks" && params.squares,
  ({ key, params }) => key === "knownTo" && params.nobody,
  ({ key, params }) => key === "wrap" && !params.dx,
  ({ key, params }) =>
    key === "evenIfForbidden" && !params.piece && !params.attackedBy && !params.defendedBy,
  ({ key, params }) => key === "markerKind" && params.inert && params.label,
  ({ key, params }) => key === "options" && params.kind !== "option",
  ({ key, params }) => key === "optional" && params.kind === "rps",
  ({ key, params }) => key === "filter" && ["option", "coin-flip", "rps"].includes(params.kind),
];

/** Where one side is wanted, "both" gives White. And the event's player is the moving piece's side. */
function isSynonym({ owner, key, params, to }) {
  const pair = [params[key], to].sort().join();
  const takesOneSide =
    key === "owner" ||
    key === "winner" ||
    key === "from" ||
    ["place-piece", "set-piece-attr", "offset"].includes(owner);
  return pair === "mover,player" || (pair === "both,white" && takesOneSide);
}

test("changing one parameter of a random rule to another meaning changes its narration", () => {
  const unchanged = [];
  let compared = 0;
  for (let seed = 0; seed < RULES; seed++) {
    const whole = randomRule(seed);
    for (const node of whole.primitives) {
      const told = narrate({ ...whole, primitives: [node] });
      for (const { json, steps } of changesOfPrimitive(node)) {
        if (steps.some((step) => WITHOUT_MEANING.some((isIdle) => isIdle(step)))) continue;
        if (isSynonym(steps.at(-1))) continue;
        const changed = { ...whole, primitives: [json] };
        if (!validateRule(changed).ok) continue;
        compared++;
        if (narrate(changed) !== told) continue;
        const { params, key, to } = steps.at(-1);
        const path = steps.map((step) => `${step.owner}.${step.key}`).join(" ");
        unchanged.push(`seed ${seed}, ${path}: ${JSON.stringify([params[key], to])}`);
      }
    }
  }
  expect(unchanged).toEqual([]);
  expect(compared).toBeGreaterThan(20 * RULES);
}, 120_000);

test("a random rule that names no side reads the same whoever owns it", () => {
  for (let seed = 0; seed < RULES; seed++) {
    const even = randomRule(seed, true);
    expect(narrate(even, { chooser: "white" })).toBe(narrate(even, { chooser: "black" }));
    expect(narrate(even)).not.toMatch(/rule's owner|owner's opponent/);
  }
});

/** `unevenParts` also lists what may make no difference: an owner that nothing asks for, and so on. */
const MAY_GO_UNTOLD = /\.(owner|by)$|blastFilter|ctx-attr\.entity/;

test("one whose defaults mean the owner says so", () => {
  let sided = 0;
  // Few random rules have such a default.
  for (let seed = 0; seed < 3 * RULES; seed++) {
    const json = { ...randomRule(seed, true), sides: "chooser" };
    // Neither the attacker of a duel that nobody judges matters, nor who knows what nobody knows.
    const text = JSON.stringify(json);
    const isMoot = (path) =>
      (path.endsWith(".kind") && !text.includes("rps-eval")) ||
      (path.endsWith(".knownTo") && text.includes('"nobody":true'));
    const parts = unevenParts(json).filter((path) => !MAY_GO_UNTOLD.test(path) && !isMoot(path));
    if (parts.length === 0) continue;
    sided++;
    expect(narrate(json), `seed ${seed}: ${parts}`).toMatch(/rule's owner|owner's opponent/);
  }
  expect(sided).toBeGreaterThan(RULES / 20);
});
