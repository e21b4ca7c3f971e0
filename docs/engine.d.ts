// TypeScript types for the lines to and from `mazo engine`, protocol 1. See engine.md.
// Seats count from 0, and -1 is no seat. A field that is left out is 0, false or empty.

import type { BaseEntry, Entry, Piece } from "./bundle.js";

/** What each operation takes besides `op` and `id`, and what its reply has besides `ok` and `id`. */
export interface Operations {
  about: { takes: object; gives: { about: About } };
  /** With no seed, mazo picks one. */
  start: { takes: { players: number; seed?: number; variant?: string; names?: string[] }; gives: { setup: Setup } };
  resume: { takes: { save: string }; gives: { setup: Setup } };
  /** The list is empty once the match is over. */
  legal: { takes: object; gives: { legal: Choice[] } };
  apply: { takes: { move: Move }; gives: { events: Event[] } };
  /** `skill` is the chance of a right answer. The move is not made. */
  bot: { takes: { skill: number }; gives: { move: Move } };
  /** With no seat, what everyone may see. */
  view: { takes: { seat?: number }; gives: { view: View } };
  events: { takes: { from?: number }; gives: { events: Event[] } };
  save: { takes: object; gives: { save: string } };
}

export type Op = keyof Operations;

/** A reply repeats its request's `id`. */
export type Request<O extends Op = Op> = { [K in O]: { id?: string | number; op: K } & Operations[K]["takes"] }[O];

export type Reply<O extends Op = Op> = { id?: string | number } & (({ ok: true } & Operations[O]["gives"]) | { ok: false; error: Refusal });

export interface Refusal {
  code: "bad-request" | "bad-setup" | "no-match" | "illegal-move" | "match-over" | "damaged-save" | "newer-save" | "other-bundle";
  message: string;
}

export interface About {
  protocol: 1;
  game: string;
  title: string;
  /** The bundle's. */
  hash: string;
  minPlayers: number;
  maxPlayers: number;
  /** Each seat is a team. */
  teams?: boolean;
  /** Besides the standard game. */
  variants?: string[];
  /** The most questions in the standard quiz, if the game is played as one. */
  quizLength?: number;
}

export interface Setup {
  players: number;
  seed: number;
  variant?: string;
  /** One for each seat. */
  names: string[];
}

export interface Message {
  id: string;
  args?: Record<string, string | string[] | number | Omit<Message, "text">>;
  /** Plain text, in the language of --lang. */
  text: string;
}

export type MoveKind =
  | "roll" | "right" | "wrong" | "score" | "reveal"
  | "name" | "thumb-up" | "thumb-down" | "join" | "pass" | "all-pass" | "guessed" | "fail" | "obey" | "attempt" | "ready" | "take-free"
  | "choose" | "challenge" | "bet" | "incomplete" | "estimate" | "faster" | "play" | "buy" | "sell" | "passage" | "continue"
  | "pick" | "next";

export interface Move {
  kind: MoveKind;
  seat: number;
  /** A second seat. */
  other?: number;
  n?: number;
  id?: string;
  /** The guess of an estimate. */
  value?: number;
}

export interface Choice {
  move: Move;
  label: Message;
}

export interface Event {
  /** The move that caused it, counting from 1; 0 for the deal. */
  move: number;
  kind: string;
  seat: number;
  n?: number;
  id?: string;
  /** An index of the deck's cards. */
  card?: number;
  /** An index of the card's entries, or -1 for all of them. */
  entry?: number;
  value?: number;
  /** For the log. */
  line: Message;
}

export interface View {
  /** Whose turn it is. */
  turn: number;
  /** Whose moves are legal; -1 once the match is over. */
  mover: number;
  winners?: number[];
  /** What must happen now. */
  prompt: Message;
  /** The time that the rules allow for it, which the client keeps. */
  seconds?: number;
  /** The last roll. */
  dice?: number[];
  seats: Seat[];
  /** The one seat whose view holds the answer in play. */
  reader: number;
  /** The card in play. */
  card?: Card;
  /** The question that the last move finished with, and its answer. */
  settled?: OpenCard;
  /** The sweets on the table. */
  shown?: Piece[];
  /** Those taken away, for the reader alone. */
  removed?: Piece[];
  /** What the question in play is worth. */
  pot?: number;
  /** From a shared pot, waiting for the next approximation. */
  leftover?: number;
}

export interface Seat {
  name: string;
  /** An index of the board's spaces. */
  space: number;
  /** The ids of the stages won. */
  markers?: string[];
  /** Failed, at the present end of stage. */
  attempts?: number;
  missesTurn?: boolean;
  money?: number;
  coins?: number;
  /** The luck cards kept. */
  hand?: OpenCard[];
  /** Its estimate is in, and others are awaited. */
  guessed?: boolean;
  out?: boolean;
  points?: number;
}

/** Test `hidden` to tell which. */
export type Card = OpenCard | HiddenCard;

export interface BaseCard {
  deck: string;
  /** Among the deck's cards. */
  index: number;
  /** As printed. */
  id: string;
}

export interface OpenCard extends BaseCard {
  hidden?: false;
  entry: Entry;
  /** What a card in a hand does. */
  effect?: Message;
}

export interface HiddenCard extends BaseCard {
  hidden: true;
  entry: AskedEntry;
}

/** An entry without its answer. */
export interface AskedEntry extends Omit<BaseEntry, "answer" | "tags" | "credit"> {
  form: Entry["form"];
  options?: string[];
  items?: string[];
  left?: string[];
  right?: string[];
  unit?: string;
  mode?: string;
}
