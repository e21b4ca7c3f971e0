// These need mazo: on the PATH, or named by the variable MAZO.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { Ajv2020 } from "ajv/dist/2020.js";
import { openEngine } from "./engine.js";

/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

const endings = {
  egb: /has every marker and wins the game\.\n$/,
  erudito: /(has 4 coins|is the last team left) and wins the game\.\n$/,
  trivia: /(wins|tie) with \d+ points?\.\n$/,
};
const output = mkdtempSync(join(tmpdir(), "mazo-engine-"));
after(() => rmSync(output, { recursive: true }));
execFileSync(process.env.MAZO ?? "mazo", ["bundle", ...Object.keys(endings).map((game) => beside(`../../content/${game}`)), "-o", output]);

/** @param {string} game */
const bundleOf = (game) => join(output, game, "bundle.zip");

for (const [game, ending] of Object.entries(endings)) {
  test(`play.js plays ${game} to its end`, () => {
    assert.match(execFileSync(process.execPath, [beside("play.js"), bundleOf(game), "7"], { encoding: "utf8" }), ending);
  });
}

test("a refused request leaves the match as it was", async (t) => {
  const [egb, erudito] = [openEngine(bundleOf("egb")), openEngine(bundleOf("erudito"))];
  t.after(() => [egb, erudito].forEach((engine) => engine.close()));
  await Promise.all([egb.ask("start", { players: 2 }), erudito.ask("start", { players: 2 })]);
  const before = await egb.ask("save", {});

  await assert.rejects(egb.ask("apply", { move: { kind: "buy", seat: 0 } }), { code: "illegal-move" });
  await assert.rejects(egb.ask("resume", { save: (await erudito.ask("save", {})).save }), { code: "other-bundle" });
  assert.deepEqual(await egb.ask("save", {}), before);
});

test("a strict validator accepts the schema, and a view by it", async (t) => {
  const ajv = new Ajv2020({ strict: true }).addSchema(JSON.parse(readFileSync(beside("../../schema/engine.json"), "utf8")), "engine");
  const engine = openEngine(bundleOf("trivia"));
  t.after(engine.close);
  assert.ok(ajv.validate("engine#/$defs/request", { op: "start", players: 1 }), ajv.errorsText());
  await engine.ask("start", { players: 1 });
  assert.ok(ajv.validate("engine#/$defs/reply", await engine.ask("view", {})), ajv.errorsText());
});
