// Has bots play a whole game through mazo engine, and prints its log: node play.js BUNDLE [SEED]
import { openEngine } from "./engine.js";

/** A bundle's text is only text, so it gets no control over the terminal. @param {string} text */
const say = (text) => console.log(text.replace(/\p{Cc}/gu, " "));

/** @param {ReturnType<typeof openEngine>} engine @param {number} [seed] */
async function play(engine, seed) {
  const { about } = await engine.ask("about", {});
  const { setup } = await engine.ask("start", { players: Math.min(3, about.maxPlayers), seed });
  say(`${about.title}: ${setup.names.join(", ")}, with the seed ${setup.seed}.`);

  let asked = "";
  for (;;) {
    const { view } = await engine.ask("view", {});
    if (view.winners) return say(view.prompt.text);
    const question = view.card?.entry.question ?? "";
    if (question && question !== asked) say(`  ${question}`);
    asked = question;

    // For a person, offer the labels that "legal" gives, and apply the move that they pick.
    const { move } = await engine.ask("bot", { skill: 0.6 });
    const { events } = await engine.ask("apply", { move });
    for (const event of events) say(event.line.text);
  }
}

const [path, seed] = process.argv.slice(2);
if (!path) {
  console.error("usage: node play.js BUNDLE [SEED]");
  process.exit(2);
}
const engine = openEngine(path);
try {
  await play(engine, seed ? Number(seed) : undefined);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  engine.close();
}
