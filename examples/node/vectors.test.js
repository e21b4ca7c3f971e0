import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { readBundle } from "./read-bundle.js";

/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
/** @param {string} name */
const vector = (name) => beside(`../../bundle/testdata/vectors/${name}`);

/** @type {{file: string, verdict: string}[]} */
const index = JSON.parse(readFileSync(vector("index.json"), "utf8"));

for (const { file, verdict } of index) {
  test(`${file} is ${verdict}`, () => {
    const read = () => readBundle(readFileSync(vector(file)));
    if (verdict === "ok") {
      assert.equal(read().decks[0]?.cards.length, 9);
    } else {
      assert.throws(read, { verdict });
    }
  });
}

test("ask.js asks a question and then answers it", () => {
  const output = execFileSync(process.execPath, [beside("ask.js"), vector("good.zip"), "e1"], { input: "\n", encoding: "utf8" });
  assert.match(output, /not a moon\?\n {2}A\. Titan\n[^]*\nAnswer: Ceres\n$/);
});
