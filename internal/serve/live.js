// Keeps a previewed page up to date: reloads it after a good build, and shows faults over it after a bad one.
// It brings its own styles, since the theme may be what is broken.

/** @typedef {{file: string, line: number, message: string, detail?: string}} Fault */

const version = new URL(import.meta.url).searchParams.get("version");
const overlay = Object.assign(document.createElement("pre"), { id: "pulgo-overlay", role: "alert", lang: "en", tabIndex: 0 });
overlay.style.cssText = `position: fixed; inset: auto 0 0; z-index: 99; box-sizing: border-box; max-height: 60vh; margin: 0; padding: 1rem 1.25rem;
  overflow: auto; border-top: 4px solid #e5484d; background: #1c1416; color: #f3e9e9; font: 13px/1.5 ui-monospace, Menlo, Consolas, monospace; white-space: pre-wrap`;

/** @param {Fault[]} faults */
function show(faults) {
  overlay.replaceChildren();
  for (const { file, line, message, detail } of faults) {
    const place = Object.assign(document.createElement("strong"), { textContent: `${file}:${line}:`, style: "color: #ff9a90" });
    overlay.append(place, ` ${message}\n${detail ?? ""}\n`);
  }
  if (faults.length) document.body.append(overlay);
  else overlay.remove();
}

/** @type {EventSource | undefined} */
let events;

// A browser has six connections for all its tabs, so only a visible tab holds one.
function connect() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource(`/.pulgo/events?page=${location.pathname.replace(/[&+;]/g, encodeURIComponent)}`);
  events.onmessage = ({ data }) => {
    const state = JSON.parse(data);
    if (state.version === version) show(state.faults ?? []);
    else location.reload();
  };
}

document.addEventListener("visibilitychange", connect);
connect();
