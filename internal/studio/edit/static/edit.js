// What the studio's forms need beyond HTML: files that are dropped or sent at once, the import
// and the live card that follow their forms, and a job's progress.

import { refresh } from "/static/live.js";

/** overlay.MaxFile. The server checks it too, but only after the wait. */
const largestFile = 100_000_000;

/**
 * Fetches one of the studio's pages.
 * @param {string} url
 * @param {RequestInit} init
 */
async function fetchPage(url, init) {
  const response = await fetch(url, init);
  return { url: response.url, page: new DOMParser().parseFromString(await response.text(), "text/html") };
}

let fetching = new AbortController();

/** Returns the signal for a fetch that makes any earlier one pointless. */
function latest() {
  fetching.abort();
  fetching = new AbortController();
  return fetching.signal;
}

/**
 * Shows which file an input has, and sends its form if it asks for that.
 * @param {HTMLInputElement} input
 */
function onFiles(input) {
  const files = [...(input.files ?? [])];
  input.setCustomValidity(files.some((file) => file.size > largestFile) ? (input.dataset.tooLarge ?? "") : "");
  if (!input.reportValidity()) return;
  const chosen = input.closest(".field")?.querySelector("[data-chosen]");
  if (chosen) chosen.textContent = files[0]?.name ?? "";
  if (files.length && input.hasAttribute("data-send")) input.form?.requestSubmit();
}

/**
 * Shows the page that a form's choices give, without losing the reader's place.
 * @param {HTMLFormElement} form
 */
async function redraw(form) {
  const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  form.ariaBusy = "true";
  const { url, page } = await fetchPage(`${form.action}?${query}`, { signal: latest() });
  const fresh = page.getElementById(form.id);
  if (!fresh) return location.assign(url);
  const focused = document.activeElement?.getAttribute("name");
  const scrolled = form.querySelector("#scroller")?.scrollLeft ?? 0;
  const top = document.activeElement?.getBoundingClientRect().top ?? 0;
  // What has been typed meanwhile stays.
  for (const input of form.querySelectorAll("input:not([type=hidden])")) {
    fresh.querySelector(`input[name="${input.getAttribute("name")}"]`)?.replaceWith(input);
  }
  form.replaceWith(fresh);
  history.replaceState(null, "", url);
  fresh.querySelector("#scroller")?.scrollTo(scrolled, 0);
  const again = fresh.querySelector(`:is(select, input)[name="${focused}"]`);
  if (again instanceof HTMLElement) {
    again.focus({ preventScroll: true });
    scrollBy(0, again.getBoundingClientRect().top - top);
  }
}

/**
 * Draws the cards as a form's unsaved settings would have them.
 * @param {HTMLFormElement} form
 */
async function tryOut(form) {
  const signal = latest();
  await new Promise((resolve) => setTimeout(resolve, 200)); // for the next key
  const { page } = await fetchPage(form.dataset.try ?? "", { method: "POST", body: new FormData(form), signal });
  for (const id of ["live-findings", "live-cards"]) {
    const fresh = page.getElementById(id);
    if (fresh) document.getElementById(id)?.replaceChildren(...fresh.childNodes);
  }
}

/** A fetch fails when a later one overtakes it, or when the studio has stopped, which the page reports. */
function overtaken() {}

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "file") onFiles(target);
  if (target instanceof HTMLSelectElement && target.form?.hasAttribute("data-redraw")) redraw(target.form).catch(overtaken);
});

let unsaved = false;

document.addEventListener("input", ({ target }) => {
  const form = target instanceof Element ? target.closest("form") : null;
  if (!form?.dataset.try) return;
  unsaved = true;
  document.getElementById("notice")?.remove();
  tryOut(form).catch(overtaken);
});

addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});

// A form is sent once, however often its button is pressed, and shows that it is being dealt with.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  const question = event.submitter?.dataset.ask;
  if (form.ariaBusy === "true" || (question && !confirm(question))) return event.preventDefault();
  if (form.dataset.try) unsaved = false;
  if (!unsaved) form.ariaBusy = "true";
});

// The Back button may bring a page back as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});

// A file that is dropped anywhere goes to the page's drop zone. The browser would leave the
// studio to open it.
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const zone = document.querySelector("[data-drop]");
  event.dataTransfer.dropEffect = zone ? "copy" : "none";
  document.documentElement.classList.toggle("dragging", zone !== null);
});
document.addEventListener("dragleave", () => document.documentElement.classList.remove("dragging"));
document.addEventListener("drop", (event) => {
  const zone = document.querySelector("[data-drop]");
  if (!(zone instanceof HTMLInputElement) || !event.dataTransfer?.files.length) return;
  event.preventDefault();
  document.documentElement.classList.remove("dragging");
  zone.files = event.dataTransfer.files;
  onFiles(zone);
});

// A job's page is fetched again until the job ends, when the server sends it on to the result.
while (document.querySelector("[data-poll]")) {
  await new Promise((resolve) => setTimeout(resolve, 300));
  await refresh();
}
