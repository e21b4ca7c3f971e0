// A client of `mazo engine`: it starts the program, and trades lines of JSON with it.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** @import { Op, Operations, Refusal, Reply } from "../../docs/engine.js" */

/** A request that the engine refused. The match is as it was. */
export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/**
 * Starts an engine. The program is `mazo`, or the one that the variable MAZO names.
 * @param {string} bundle its path
 */
export function openEngine(bundle) {
  const child = spawn(process.env.MAZO ?? "mazo", ["engine", bundle], { stdio: ["pipe", "pipe", "inherit"] });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  /** @type {Error | undefined} */
  let failure;
  child.on("error", (error) => (failure = error));
  child.stdin.on("error", () => {}); // a program that has gone shows as a missing reply

  return {
    /**
     * Replies come in the order of their requests.
     * @template {Op} O
     * @param {O} op
     * @param {Operations[O]["takes"]} fields
     * @returns {Promise<Operations[O]["gives"]>}
     */
    async ask(op, fields) {
      child.stdin.write(`${JSON.stringify({ op, ...fields })}\n`);
      const line = await replies.next();
      if (line.done) throw failure ?? new Error("mazo engine has stopped");
      /** @type {Reply<O>} */
      const reply = JSON.parse(line.value);
      if ("error" in reply) throw new Refused(reply.error);
      return reply;
    },
    close: () => child.stdin.end(),
  };
}
