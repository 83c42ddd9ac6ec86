// Passes the author's place from a page to the one that replaces it, through the tab's storage.
// Meanwhile it keeps the browser from scrolling by itself, be it by pixels or to the heading that the address names.

const STORAGE_KEY = "pulgo-handover";

/**
 * @typedef {object} Handover What a page leaves for the one that replaces it.
 * @property {string} path of that one
 * @property {string} [movedFrom] the path of the page that left it, if that is another
 * @property {import("./settings.js").Setting[]} settings
 * @property {import("./scroll.js").Scroll} scroll
 * @property {string[]} dismissed see Overlay
 */

/** The address's #fragment, while it is out of the browser's sight. */
let hiddenHash = "";
let isLeaving = false;

function stopBrowserScrolling() {
  history.scrollRestoration = "manual";
  history.replaceState(history.state, "", location.pathname + location.search);
}

function resumeBrowserScrolling() {
  if (isLeaving) return;
  history.scrollRestoration = "auto";
  if (hiddenHash && !location.hash) history.replaceState(history.state, "", hiddenHash);
  hiddenHash = "";
}

/** @returns {Handover | undefined} what was left for this page, if anything; a later visit finds nothing */
export function takeHandover() {
  try {
    const left = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}");
    sessionStorage.removeItem(STORAGE_KEY);
    if (left.path !== location.pathname) return undefined;
    hiddenHash = left.hash;
    // Chromium's last try at scrolling comes just after this event.
    addEventListener("pageshow", () => setTimeout(resumeBrowserScrolling), { once: true });
    return left;
  } catch {
    return undefined; // the browser is set to store nothing
  }
}

/** @param {Handover} handover */
export function leaveHandover(handover) {
  isLeaving = true;
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ ...handover, hash: location.hash || hiddenHash }));
    stopBrowserScrolling();
  } catch {
    // The storage is closed or full. The page is reloaded all the same, and the browser scrolls it.
  }
}
