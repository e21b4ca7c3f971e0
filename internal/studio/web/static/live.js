// Keeps a page in step with the pack's files. The server renders every page; this
// fetches it again and changes only what differs, so that the scroll position,
// the focus, half-typed text and flipped cards all stay.

const root = document.documentElement;

/**
 * Makes an element of the page like its fresh counterpart.
 * @param {Element} old
 * @param {Element} fresh
 */
function patch(old, fresh) {
  if (old.hasAttribute("data-keep") || old.isEqualNode(fresh)) return;
  for (const { name } of [...old.attributes]) {
    // Whether a <details> is open is the reader's choice.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}

/**
 * Elements with the same key are the same thing before and after a change.
 * @param {Element} element
 */
function key(element) {
  return `${element.tagName}#${element instanceof HTMLOptionElement ? element.value : element.getAttribute("id")}`;
}

/**
 * Pairs children by key, in order. An element that stays is moved only if the
 * order has changed, since moving it would lose the focus.
 * @param {Element} old
 * @param {Element} fresh
 */
function patchChildren(old, fresh) {
  const spare = [...old.children];
  const wanted = [...fresh.childNodes].map((node) => {
    if (!(node instanceof Element)) return node;
    const at = spare.findIndex((other) => key(other) === key(node));
    const [match] = at < 0 ? [] : spare.splice(at, 1);
    if (match) patch(match, node);
    return match ?? node;
  });
  for (const node of [...old.childNodes]) {
    if (!wanted.includes(node)) node.remove();
  }
  wanted.forEach((node, i) => {
    if (old.childNodes[i] !== node) old.insertBefore(node, old.childNodes[i] ?? null);
  });
}

let fetching = new AbortController();

/** Shows the page that the server now has at this address. */
export async function refresh() {
  fetching.abort();
  fetching = new AbortController();
  let html;
  try {
    const response = await fetch(location.href, { signal: fetching.signal });
    if (response.redirected) return location.replace(response.url);
    if (response.status === 403) return; // another studio has this port now, with another key
    html = await response.text();
  } catch {
    return; // overtaken by a later fetch, or the server is gone, which the stream reports
  }
  const page = new DOMParser().parseFromString(html, "text/html");
  patch(document.body, page.body);
  document.title = page.title;
  root.dataset.version = page.documentElement.dataset.version ?? "";
}

// A notice marked data-reply answers one request, such as a download that was refused. It gives
// the address of the page without it, which is the one to follow, and goes with the next request.
const reply = document.querySelector("[data-reply]");
if (reply instanceof HTMLElement) {
  history.replaceState(null, "", reply.dataset.reply);
  document.addEventListener("submit", () => reply.remove(), { once: true });
}

// A form marked data-filter applies as it is filled in, without leaving the page.
document.addEventListener("input", ({ target }) => {
  const form = target instanceof Element ? target.closest("form") : null;
  if (!form?.hasAttribute("data-filter")) return;
  const url = new URL(location.pathname, location.href);
  for (const [name, value] of new FormData(form)) {
    if (value !== "") url.searchParams.set(name, String(value));
  }
  // Guides change how the same cards look, so the page number stays.
  const page = new URLSearchParams(location.search).get("page");
  if (page && target instanceof HTMLInputElement && target.name === "guides") url.searchParams.set("page", page);
  history.replaceState(null, "", url);
  void refresh();
});

/**
 * Refreshes the page if the server has a newer version, or says that it has stopped.
 * @param {string} version empty when the server does not answer
 */
function onVersion(version) {
  const status = document.getElementById("link");
  if (status) {
    status.classList.toggle("lost", !version);
    status.textContent = version ? "" : (status.dataset.lost ?? "");
  }
  // A page with no version, such as a form, only wants to know whether the server is there.
  if (version && root.dataset.version && version !== root.dataset.version && !document.hidden) void refresh();
}

// A browser opens at most six connections to one server, so the visible tabs
// share one event stream: whichever holds the lock tells the others.
const tabs = new BroadcastChannel("mazo");
tabs.onmessage = (/** @type {MessageEvent<string>} */ event) => onVersion(event.data);

/** @param {AbortSignal} hidden */
function stream(hidden) {
  const events = new EventSource("/events");
  const broadcast = (/** @type {string} */ version) => {
    onVersion(version);
    tabs.postMessage(version);
  };
  events.onmessage = (/** @type {MessageEvent<string>} */ event) => broadcast(event.data);
  events.onerror = () => broadcast("");
  return new Promise((release) => hidden.addEventListener("abort", () => release(events.close())));
}

let visible = new AbortController();

function follow() {
  visible.abort();
  if (document.hidden) return;
  const { signal } = (visible = new AbortController());
  navigator.locks.request("mazo", { signal }, () => (signal.aborted ? null : stream(signal))).catch(() => {
    // The tab was hidden while it waited for the lock.
  });
  // Catch up with whatever was saved while this tab was not listening.
  const events = new EventSource("/events");
  events.onmessage = (/** @type {MessageEvent<string>} */ event) => {
    events.close();
    onVersion(event.data);
  };
  events.onerror = () => events.close();
}

document.addEventListener("visibilitychange", follow);
follow();
