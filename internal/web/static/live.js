// Keeps a page in step with the pack's files. The server renders every page; this
// fetches it again and changes only what differs, so that the scroll position,
// the focus, half-typed text and flipped cards all stay.

const root = document.documentElement;

/**
 * Makes a node of the page like its fresh counterpart.
 * @param {Node} old
 * @param {Node} fresh
 */
function patch(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep")) return;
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
 * Nodes with the same key are the same thing before and after a change.
 * @param {Node} node
 */
function key(node) {
  if (node instanceof HTMLOptionElement) return `OPTION#${node.value}`;
  return node instanceof Element ? `${node.nodeName}#${node.getAttribute("id") ?? ""}` : node.nodeName;
}

/**
 * Pairs children by key, in order. An element that stays is moved only if the
 * order has changed, since moving it would lose the focus.
 * @param {Element} old
 * @param {Element} fresh
 */
function patchChildren(old, fresh) {
  const spare = [...old.childNodes];
  const wanted = [...fresh.childNodes].map((node) => {
    const at = node instanceof Element ? spare.findIndex((other) => key(other) === key(node)) : -1;
    const [match] = at < 0 ? [] : spare.splice(at, 1);
    if (match) patch(match, node);
    return match ?? node;
  });
  for (const node of spare) node.remove();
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
    html = await (await fetch(location.href, { signal: fetching.signal })).text();
  } catch {
    return; // overtaken by a later fetch, or the server is gone, which the stream reports
  }
  const page = new DOMParser().parseFromString(html, "text/html");
  patch(document.body, page.body);
  document.title = page.title;
  root.dataset.version = page.documentElement.dataset.version;
}

/**
 * Acts on news of the server.
 * @param {string} version empty when the server does not answer
 */
function hear(version) {
  const status = document.getElementById("link");
  if (status) {
    status.classList.toggle("lost", !version);
    status.textContent = version ? "" : "mazo serve has stopped, so this page no longer follows your files";
  }
  if (version && version !== root.dataset.version && !document.hidden) void refresh();
}

// A browser opens at most six connections to one server, so the visible tabs
// share one event stream: whichever holds the lock tells the others.
const tabs = new BroadcastChannel("mazo");
tabs.onmessage = (/** @type {MessageEvent<string>} */ event) => hear(event.data);

/** @param {AbortSignal} hidden */
function stream(hidden) {
  const events = new EventSource("/events");
  const tell = (/** @type {string} */ version) => {
    hear(version);
    tabs.postMessage(version);
  };
  events.onmessage = (/** @type {MessageEvent<string>} */ event) => tell(event.data);
  events.onerror = () => tell("");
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
    hear(event.data);
  };
  events.onerror = () => events.close();
}

document.addEventListener("visibilitychange", follow);
follow();
