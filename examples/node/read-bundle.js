// Opens a mazo bundle, verifies it, and validates it against the schemas inside it.
import { createHash } from "node:crypto";
import { Ajv2020 } from "ajv/dist/2020.js";
import { unzipSync } from "fflate";

/** @import { Deck, Entry, Game, Manifest } from "../../docs/bundle.js" */
/** @typedef {Map<string, Uint8Array>} Files */

const FORMAT = 1;
const MAX_SIZE = 512 * 2 ** 20;
const SAFE_PATH = /^\w[\w.-]*(\/\w[\w.-]*)*\/?$/;

/** A bundle that must not be used. The verdicts are those of docs/bundle.md. */
export class Refusal extends Error {
  /** @param {string} verdict @param {string} detail */
  constructor(verdict, detail) {
    super(`${verdict}: ${detail}`);
    this.verdict = verdict;
  }
}

/**
 * @param {Uint8Array} bytes
 * @returns {{manifest: Manifest, game: Game, decks: Deck[], files: Files}}
 */
export function readBundle(bytes) {
  const files = unzip(bytes);
  // A newer format may change anything else, so this comes first.
  const { format } = Object(parse(files, "manifest.json"));
  if (format > FORMAT) throw new Refusal("newer-format", `format ${format}`);

  const manifest = /** @type {Manifest} */ (load(files, "manifest.json", "manifest"));
  verify(files, manifest);
  const game = /** @type {Game} */ (load(files, "game.json", "game"));
  const decks = game.decks.map(({ id }) => /** @type {Deck} */ (load(files, `decks/${id}.json`, "deck")));

  // A schema cannot say that an index or a path must lead somewhere.
  const { spaces = [], passages = [] } = game.board ?? {};
  if (passages.some(({ from, to }) => Math.max(from, to) >= spaces.length)) throw new Refusal("invalid", "a passage leads nowhere");
  for (const entry of decks.flatMap((deck) => deck.cards).flatMap((card) => card.entries)) {
    if (!inRange(entry) || (entry.picture && !files.has(entry.picture))) throw new Refusal("invalid", `entry ${entry.id}`);
  }
  return { manifest, game, decks, files };
}

/** @param {Uint8Array} bytes @returns {Files} */
function unzip(bytes) {
  const seen = new Set();
  let size = 0;
  /** @param {import("fflate").UnzipFileInfo} file */
  const filter = ({ name, originalSize }) => {
    if (!SAFE_PATH.test(name) || seen.has(name.toLowerCase())) throw new Refusal("unsafe-path", JSON.stringify(name));
    seen.add(name.toLowerCase());
    size += originalSize;
    if (size > MAX_SIZE) throw new Refusal("too-large", name);
    return !name.endsWith("/");
  };
  try {
    return new Map(Object.entries(unzipSync(bytes, { filter })));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("damaged", String(error));
  }
}

/** @param {Files} files @param {string} name @returns {unknown} */
function parse(files, name) {
  if (!files.has(name)) throw new Refusal("invalid", `${name} is missing`);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(files.get(name)));
  } catch {
    throw new Refusal("invalid", `${name} is not JSON`);
  }
}

/** @param {Files} files @param {string} name @param {string} schema @returns {unknown} */
function load(files, name, schema) {
  const ajv = new Ajv2020({ strict: true });
  const value = parse(files, name);
  if (!ajv.validate(Object(parse(files, `schema/${schema}.json`)), value)) {
    throw new Refusal("invalid", ajv.errorsText(ajv.errors, { dataVar: name }));
  }
  return value;
}

/** @param {Files} files @param {Manifest} manifest */
function verify(files, manifest) {
  /** @param {Uint8Array | string} data */
  const sha256 = (data) => createHash("sha256").update(data).digest("hex");
  const listed = Object.keys(manifest.files).sort();
  for (const name of new Set([...listed, ...files.keys()])) {
    const data = files.get(name);
    if (name !== "manifest.json" && (!data || sha256(data) !== manifest.files[name])) throw new Refusal("altered", name);
  }
  if (sha256(listed.map((name) => `${manifest.files[name]}  ${name}\n`).join("")) !== manifest.hash) {
    throw new Refusal("altered", "the content hash");
  }
}

/** @param {Entry} entry */
function inRange(entry) {
  /** @param {number[]} indexes @param {string[]} list */
  const covers = (indexes, list) => indexes.length === list.length && indexes.every((i) => i < list.length);
  switch (entry.form) {
    case "choice":
      return entry.correct < entry.options.length;
    case "order":
      return covers(entry.order, entry.items);
    case "match":
      return covers(entry.pairs, entry.right) && entry.left.length === entry.right.length;
    default:
      return true;
  }
}
