// The table is plain forms. This sends them without leaving the page, so that the
// pawns glide and the reader's place stays, and it runs the timers and the bots.

/** @param {string} id */
const byId = (id) => document.getElementById(id);

/** @type {Promise<void> | undefined} */
let sending;
let botTimeout = 0;
let ticker = 0;
let lastClick = 0;

/** Milliseconds within which a second click is a slip. The system allows a double click far longer. */
const DOUBLE_CLICK = 250;

/**
 * Sends a form, and shows the table that comes back.
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} button
 */
async function send(form, button) {
  const body = new URLSearchParams([[button.name, button.value]]);
  for (const [name, value] of new FormData(form)) body.append(name, String(value));
  let html;
  try {
    html = await (await fetch(form.action, { method: "POST", body })).text();
  } catch {
    byId("offline")?.removeAttribute("hidden");
    return;
  }
  const page = new DOMParser().parseFromString(html, "text/html");
  if (page.getElementById("table")?.dataset.game !== byId("table")?.dataset.game) {
    location.reload(); // the address names this game, and the server says what became of it
    return;
  }
  const focused = document.activeElement;
  const wasInTurn = focused === document.body || byId("turn")?.contains(focused);
  show(page);
  startClocks();
  const botDue = byId("bot") !== null;
  if (button.name === "pace" || (botDue && button.name === "bot" && !wasInTurn)) {
    byId(focused?.id ?? "")?.focus({ preventScroll: true });
  } else {
    const next = document.querySelector("#turn [autofocus]");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    // Bots that move by themselves leave alone someone who is reading the log.
    if (!botDue || button.name !== "bot" || scrollY <= (byId("table")?.offsetTop ?? 0)) showTurn();
  }
}

/** Brings the board and the turn into the window, which the stylesheet makes them fit. */
function showTurn() {
  const [table, turn] = [byId("table"), byId("turn")];
  if (!table || !turn) return;
  if (table.getBoundingClientRect().top < 0 || turn.getBoundingClientRect().bottom > innerHeight) table.scrollIntoView();
  document.activeElement?.scrollIntoView({ block: "nearest" });
}

/** @param {Document} page */
function show(page) {
  byId("offline")?.setAttribute("hidden", "");
  for (const fresh of page.querySelectorAll("[data-part]")) {
    const old = byId(fresh.id);
    if (old && old.innerHTML !== fresh.innerHTML) old.replaceChildren(...fresh.childNodes);
  }
  for (const fresh of page.querySelectorAll("[data-pawn]")) {
    for (const { name, value } of fresh.attributes) byId(fresh.id)?.setAttribute(name, value);
  }
}

function startClocks() {
  clearTimeout(botTimeout);
  const bot = byId("bot");
  if (bot?.dataset.wait) botTimeout = setTimeout(() => bot.click(), Number(bot.dataset.wait));
  runTimer(false);
}

/**
 * Counts down the turn's timer, if it has one. Its end is kept for this turn, so
 * that neither a reload nor a look at the examples buys more time.
 * @param {boolean} restart
 */
function runTimer(restart) {
  clearInterval(ticker);
  const timer = byId("timer");
  const [text, bar] = [timer?.querySelector("b"), timer?.querySelector("progress")];
  if (!timer || !text || !bar) return;
  const { turn } = timer.dataset;
  const [keptTurn, keptEnd] = (sessionStorage.getItem("timer") ?? "").split(" ");
  const resumed = keptTurn === turn && !restart;
  if (!resumed && !restart && !("running" in timer.dataset)) return;
  const end = resumed ? Number(keptEnd) : Date.now() + 1000 * Number(timer.dataset.seconds);
  sessionStorage.setItem("timer", `${turn} ${end}`);
  const start = byId("start-timer");
  if (start) [start.textContent, start.autofocus] = [start.dataset.again ?? "", false];

  const tick = () => {
    const left = Math.max(0, end - Date.now()) / 1000;
    bar.value = left;
    text.textContent = left > 0 ? `${Math.ceil(left)} s` : (timer.dataset.up ?? "");
    text.role = left > 0 ? "timer" : "alert";
    timer.classList.toggle("up", left === 0);
    if (left > 0) return;
    clearInterval(ticker);
    if ("moves" in timer.dataset) setTimeout(() => firstMove()?.click());
  };
  ticker = setInterval(tick, 50);
  tick();
}

/** @returns {HTMLButtonElement | null} */
const firstMove = () => document.querySelector("#turn .moves button");

document.addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  if (!byId("table") || !(form instanceof HTMLFormElement && button instanceof HTMLButtonElement)) return;
  if (!form.closest("main")) return; // the bar's buttons are not moves
  event.preventDefault();
  // A move is meant for the turn on show. Undo and the pace can wait for the next.
  if (sending && form.id === "turn") return;
  while (sending) await sending;
  sending = send(form, button).finally(() => (sending = undefined));
});

// The second half of a double click, or a key held down, would land on the next
// turn's button.
document.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  const slip = event.detail > 1 && Date.now() - lastClick < DOUBLE_CLICK;
  lastClick = Date.now();
  if (button && slip) {
    event.preventDefault();
  } else if (button?.id === "start-timer") {
    runTimer(true);
    firstMove()?.focus();
  }
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  const onSweet = event.target instanceof HTMLInputElement && event.target.name === "sweet";
  if (event.repeat || onSweet) event.preventDefault();
  if (onSweet && !event.repeat) event.target.click(); // Enter picks it, and hands nothing in
});

// In the set-up form, a name takes its seat, and an emptied seat loses its name.
document.addEventListener("input", ({ target }) => {
  const place = target instanceof Element ? target.closest(".place") : null;
  const [who, name] = [place?.querySelector("select"), place?.querySelector("input")];
  if (!who || !name || who.value !== "nobody") return;
  if (target === who) name.value = "";
  else if (name.value.trim()) who.value = "person";
});

const game = byId("table")?.dataset.game;
if (game) history.replaceState(null, "", `?game=${game}`);
startClocks();
showTurn();
