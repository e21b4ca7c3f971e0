// TypeScript types for the JSON files of a mazo bundle, format 1. See bundle.md.
// A later bundle may have more fields and more forms than these.

/** manifest.json */
export interface Manifest {
  format: number;
  game: string;
  title: string;
  language: string;
  version: string;
  credits: string;
  /** Changes when any file in `files` does. */
  hash: string;
  /** The SHA-256 of every other file, in hex, by path. */
  files: Record<string, string>;
}

/** game.json. Names are in the bundle's language. */
export interface Game {
  id: string;
  name: string;
  decks: DeckInfo[];
  /** In playing order. */
  stages?: Label[];
  categories?: Label[];
  /** The figures of this game's rules. See rules.md. */
  rules?: Record<string, unknown>;
  board?: Board;
  pieces?: PieceGroup[];
}

/** A stage or a category. */
export interface Label {
  id: string;
  name: string;
  /** "#rrggbb" */
  colour: string;
}

export interface DeckInfo {
  id: string;
  name: string;
  colour: string;
  /** The entries on a full card. */
  perCard: number;
  /** Set when a card has one entry for each of these. */
  onePer?: "stage" | "category";
  /** Set when the whole deck belongs to one stage. */
  stage?: string;
  /** Set when the whole deck belongs to one category. */
  category?: string;
  kinds: Kind[];
}

/** One sort of entry in a deck. */
export interface Kind {
  id: string;
  name: string;
  form: Entry["form"];
}

/** Lengths are millimetres from the top left corner of the printed board. */
export interface Board {
  width: number;
  height: number;
  /** The last space leads to the first. */
  loop?: boolean;
  /** In route order. Play starts on the first. */
  spaces: Space[];
  passages?: Passage[];
}

export interface Space {
  type: string;
  stage?: string;
  category?: string;
  /** The highest bet. */
  bet?: number;
  x: number;
  y: number;
}

/** A short cut between two indexes of `spaces`. */
export interface Passage {
  from: number;
  to: number;
}

export interface PieceGroup {
  id: string;
  name: string;
  count: number;
  /** Their counts add up to `count`. */
  variants: Piece[];
}

export interface Piece {
  id: string;
  name: string;
  count: number;
  /** Of a banknote. */
  value?: number;
}

/** decks/<id>.json */
export interface Deck {
  id: string;
  cards: Card[];
}

export interface Card {
  /** Printed on the card. */
  id: string;
  /** How many the deck holds: 1 if left out. */
  copies?: number;
  /** Top to bottom, without the empty slots. */
  entries: Entry[];
}

/** Switch on `form`. Lists are in printed order, and indexes start at 0. */
export type Entry =
  | OpenEntry
  | ChoiceEntry
  | CompletionEntry
  | OrderEntry
  | MatchEntry
  | CommonEntry
  | NumberEntry
  | PromptEntry
  | EffectEntry;

export interface BaseEntry {
  id: string;
  kind: string;
  stage?: string;
  /** One of the game's categories or, where it lists none, the editor's own word. */
  category?: string;
  question?: string;
  /** The path of a file in the bundle. */
  picture?: string;
  /** Always text, as printed. */
  answer?: string;
  /** Higher is harder, on the scale of its deck. */
  difficulty?: number;
  /** The editor's own words. */
  tags?: string[];
  /** Who made the picture, and its licence. */
  credit?: string;
  /** Over the entry's texts, which are plain. */
  styles?: Style[];
}

/** A stretch of a text in italics or bold, or a place where a word may be hyphenated. */
export interface Style {
  /** Such as "question" or "options". */
  field: string;
  /** Of the text in a list: 0 if left out. */
  index?: number;
  /** In code points, as `[...text]` has them. */
  from: number;
  to: number;
  italic?: boolean;
  bold?: boolean;
  /** If true, `from` and `to` are equal. */
  hyphen?: boolean;
}

export interface OpenEntry extends BaseEntry {
  form: "open";
  answer: string;
}

export interface ChoiceEntry extends BaseEntry {
  form: "choice";
  options: string[];
  /** An index of `options`. */
  correct: number;
  reason?: string;
}

/** `answer` fills the ___ in `question`. */
export interface CompletionEntry extends BaseEntry {
  form: "completion";
  question: string;
  answer: string;
}

export interface OrderEntry extends BaseEntry {
  form: "order";
  items: string[];
  /** Indexes of `items`, first to last. */
  order: number[];
}

export interface MatchEntry extends BaseEntry {
  form: "match";
  left: string[];
  right: string[];
  /** For each of `left`, its index in `right`. */
  pairs: number[];
}

export interface CommonEntry extends BaseEntry {
  form: "common";
  items: string[];
  answer: string;
  /** Answers that are too vague. */
  incomplete?: string[];
}

export interface NumberEntry extends BaseEntry {
  form: "number";
  value: number;
  unit?: string;
}

export interface PromptEntry extends BaseEntry {
  form: "prompt";
  mode?: string;
  examples?: string[];
}

export interface EffectEntry extends BaseEntry {
  form: "effect";
  effect: string;
  /** 0 if left out. */
  amount?: number;
}
