import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { SMALL_GAMES } from "../../src/games/index.js";
import {
  checkSetup,
  chess,
  create,
  narrate,
  readRecord,
  readRule,
  SetupError,
  view,
  writeRecord,
} from "../../src/index.js";
import { hashSeed } from "../../src/kit/index.js";
import { readSave, writeSave } from "../../src/kit/save.js";
import { readCollection, readItem } from "../../src/web/designs/files.js";
import { readLibrary } from "../../src/web/designs/own-layouts.js";
import { unpacked } from "../../src/web/designs/share-link.js";
import { setupFromLink } from "../../src/web/lobby/link.js";
import { randomPlay } from "../chess/properties/dice.js";
import { damagedFile, damagedJson, damagedText, expectExplained, fuzz, sample } from "./damage.js";

function expectRefusedOrPlayable(setup): void {
  const { errors } = checkSetup(setup);
  if (errors.length > 0) expectExplained(errors);
  else
    for (const { next } of randomPlay(create(setup), 1, 4)) expect(view(next).turn).toBe(next.turn);
}

test("a rule file is refused in words, or can be told and played", () => {
  const texts = ["rules/veterans-v1.json", "my-rules/rule-v1.json"].map(sample);
  fuzz(200, damagedFile(texts), (text) => {
    const read = readRule(text);
    if (!read.ok) return expectExplained(read.problems);
    expectExplained([{ message: narrate(read.rule) }]);
    expectRefusedOrPlayable({ rules: [read.rule] });
  });
});

test("a layout is refused in words, or can be played", () => {
  fuzz(100, damagedJson([sample("layouts/courtyard-v1.json")]), (text) =>
    expectRefusedOrPlayable({ layout: JSON.parse(text) }),
  );
});

test("a record is refused in words, or what opens of it is a sound record", () => {
  fuzz(30, damagedFile([sample("records/chess-v1.json")]), (text) => {
    const read = readRecord(text);
    if (!read.ok || read.problems.length > 0) expectExplained(read.problems);
    if (read.ok) expect(readRecord(writeRecord(read.record))).toEqual({ ...read, problems: [] });
  });
});

test.each([
  ["chess", chess, ["saves/chess-v1.json", "autosave-v1.json"]],
  ...SMALL_GAMES.map(({ game }) => [game.identity.id, game, [`saves/${game.identity.id}-v1.json`]]),
])("a save of %s is set aside, or resumes and plays on", (_, game, names) => {
  fuzz(60, damagedFile(names.map(sample)), (text) => {
    const read = readSave(game, text);
    if (!read.match) return expect(["damaged", "too-new"]).toContain(read.kind);
    expect(readSave(game, writeSave(game, read.match)).match.state).toEqual(read.match.state);
    let { state } = read.match;
    for (let ply = 0; ply < 4 && game.outcome(state).kind === "playing"; ply++) {
      expect(game.hud(state).status).toBeDefined();
      state = game.applyMove(state, game.listMoves(state)[0]).state;
    }
  });
});

test("a file of rules and variants gives its parts, or a problem for each", () => {
  const texts = ["my-rules/variant-v1.json", "my-rules/collection-v1.json"].map(sample);
  fuzz(60, damagedFile(texts), (text) => {
    const { rules, variants, problems } = readCollection(text);
    if (rules.length + variants.length === 0 || problems.length > 0) expectExplained(problems);
    for (const { setup } of variants) expectRefusedOrPlayable(setup);
  });
});

test("a library of layouts keeps what can be read, and says so if that is not all", () => {
  fuzz(40, damagedFile([sample("layout-library-v1.json")]), (text) => {
    const { entries, fault } = readLibrary({ getItem: () => text });
    if (!fault) expect(entries).toHaveLength(JSON.parse(text).layouts.length);
    for (const { layout, fen } of entries) expectRefusedOrPlayable({ layout, fen });
  });
});

test("a link to a game is refused in words, or can be played", () => {
  const queries = JSON.parse(sample("layout-links-v1.json")).map(({ query }) => query);
  const words = [..."&=_+8K", "&draft", "&seed=1", "&rules=amazon", "&position=959", "%E0", "&v=2"];
  fuzz(80, damagedText(queries, words), (query) => {
    try {
      expectRefusedOrPlayable(setupFromLink(query));
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      expectExplained(error.problems);
    }
  });
});

test("a damaged link to a rule never opens as another rule", () => {
  const [, link] = JSON.parse(sample("my-rules/links-v1.json")).rule.split("#");
  fuzz(300, damagedText([link]), (text) => {
    const read = unpacked(text);
    if (read.ok) expect(read).toEqual(unpacked(link));
    else expectExplained([read]);
  });
});

test("a link with a good checksum over bad content is refused in words, or read", () => {
  const texts = ["my-rules/rule-v1.json", "my-rules/variant-v1.json"].map(sample);
  fuzz(60, damagedFile(texts), (text) => {
    const data = Buffer.from(deflateSync(Buffer.from(text))).toString("base64url");
    const read = unpacked(`1.${hashSeed(data).toString(36)}.${data}`);
    if (!read.ok) return expectExplained([read]);
    const { rules, variants, problems } = readItem(read.json);
    if (rules.length + variants.length !== 1) expectExplained(problems);
  });
});
