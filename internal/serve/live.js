// Keeps a previewed page up to date: reloads it after a good build, and shows faults over it after a bad one.
// It brings its own styles, since the theme may be what is broken.

/** @typedef {{file: string, line: number, message: string, detail?: string}} Fault */

const OVERLAY_STYLE = `
  position: fixed;
  inset: auto 0 0;
  z-index: 99;
  box-sizing: border-box;
  max-height: 60vh;
  margin: 0;
  padding: 1rem 1.25rem;
  overflow: auto;
  border-top: 4px solid #e5484d;
  background: #1c1416;
  color: #f3e9e9;
  font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace;
  white-space: pre-wrap;
`;
/** A path leaves these unescaped, but they have a meaning in a query. */
const QUERY_SYNTAX = /[&+;]/g;

/** The build that this page came from. */
const version = new URL(import.meta.url).searchParams.get("version");

const overlay = document.createElement("pre");
overlay.id = "pulgo-overlay";
overlay.role = "alert";
overlay.lang = "en";
overlay.tabIndex = 0;
overlay.style.cssText = OVERLAY_STYLE;

/** @param {Fault[]} faults */
function show(faults) {
  overlay.replaceChildren();
  for (const { file, line, message, detail } of faults) {
    const place = document.createElement("strong");
    place.textContent = `${file}:${line}:`;
    place.style.color = "#ff9a90";
    overlay.append(place, ` ${message}\n${detail ?? ""}\n`);
  }
  if (faults.length > 0) {
    document.body.append(overlay);
  } else {
    overlay.remove();
  }
}

/** @param {MessageEvent<string>} event the server's state after a build */
function receive(event) {
  /** @type {{version: string, faults?: Fault[]}} */
  const state = JSON.parse(event.data);
  if (state.version === version) {
    show(state.faults ?? []);
  } else {
    location.reload();
  }
}

/** @type {EventSource | undefined} */
let events;

// A browser has six connections for all its tabs, so only a visible tab holds one.
function connect() {
  events?.close();
  if (document.hidden) return;
  const page = location.pathname.replace(QUERY_SYNTAX, encodeURIComponent);
  events = new EventSource(`/.pulgo/events?page=${page}`);
  events.onmessage = receive;
}

document.addEventListener("visibilitychange", connect);
connect();
