// Asks one question from a bundle: node ask.js BUNDLE [ENTRY-ID]
import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { readBundle } from "./read-bundle.js";

/** @import { Entry } from "../../docs/bundle.js" */

const ASKED = ["open", "choice", "completion", "order", "match", "common", "number"];

/** @param {string[]} list */
const lettered = (list) => list.map((text, i) => `  ${String.fromCharCode(65 + i)}. ${text}`);

/** @param {Entry} entry @returns {string[]} */
function body(entry) {
  switch (entry.form) {
    case "choice":
      return lettered(entry.options);
    case "order":
    case "common":
      return lettered(entry.items);
    case "match":
      return [...entry.left.map((text, i) => `  ${i + 1}. ${text}`), ...lettered(entry.right)];
    default:
      return [];
  }
}

/** A bundle's text is only text, so it gets no control over the terminal. @param {string} text */
const say = (text) => console.log(text.replace(/\p{Cc}/gu, " "));

/** @param {string} path @param {string} [id] */
async function ask(path, id) {
  const { manifest, game, decks } = readBundle(readFileSync(path));
  const entries = decks
    .flatMap((deck) => deck.cards.flatMap((card) => card.entries))
    .filter((entry) => (id ? entry.id === id : ASKED.includes(entry.form) && !entry.picture));
  const entry = entries[randomInt(entries.length || 1)];
  if (!entry) throw new Error(`${path} has no such question`);

  const kind = game.decks.flatMap((deck) => deck.kinds).find((kind) => kind.id === entry.kind);
  [`${manifest.title}: ${kind?.name}`, entry.question ?? "", ...body(entry), "Press Enter for the answer."].filter(Boolean).forEach(say);
  const input = createInterface({ input: process.stdin });
  await input[Symbol.asyncIterator]().next();
  input.close();
  say(`Answer: ${entry.answer}`);
}

const [path, id] = process.argv.slice(2);
if (!path) {
  console.error("usage: node ask.js BUNDLE [ENTRY-ID]");
  process.exit(2);
}
await ask(path, id).catch((/** @type {Error} */ error) => {
  console.error(error.message);
  process.exit(1);
});
