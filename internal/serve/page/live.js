// Keeps a previewed page up to date: it listens to the server, and reloads the page after a build.

import { Overlay } from "./overlay.js";
import { keepScroll } from "./scroll.js";
import { keepSettings } from "./settings.js";

/** A path leaves these unescaped, but they have a meaning in a query. */
const QUERY_SYNTAX = /[&+;]/g;
const STORAGE_KEY = "pulgo-handover";
const RETRY_MS = 500;

/**
 * @typedef {object} Handover What a page leaves for the one that replaces it.
 * @property {string} path of that one
 * @property {string} [movedFrom] the path of the page that left it, if that is another
 * @property {import("./settings.js").Setting[]} settings
 * @property {import("./scroll.js").Scroll} scroll
 * @property {string[]} dismissed see Overlay
 */

/** @returns {Handover | undefined} what was left for this page, if anything; a later visit finds nothing */
function takeHandover() {
  try {
    const left = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}");
    sessionStorage.removeItem(STORAGE_KEY);
    return left.path === location.pathname ? left : undefined;
  } catch {
    return undefined; // the browser is set to store nothing
  }
}

/** @param {Handover} handover */
function leaveHandover(handover) {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(handover));
    history.scrollRestoration = "manual"; // the browser would go by pixels
  } catch {
    // The storage is closed or full. The page is reloaded all the same.
  }
}

/** The build that this page came from. */
const version = new URL(import.meta.url).searchParams.get("version");

const inherited = takeHandover();
const overlay = new Overlay(inherited?.dismissed ?? [], inherited?.movedFrom);
const readSettings = keepSettings(inherited?.settings ?? []);
const readScroll = keepScroll(inherited?.scroll);

/** @type {EventSource | undefined} */
let events;

/** @param {string} [movedTo] the page's new path, if it has one */
function replacePage(movedTo) {
  events?.close();
  leaveHandover({
    path: new URL(movedTo ?? location.href, location.href).pathname,
    movedFrom: movedTo ? location.pathname : undefined,
    settings: readSettings(),
    scroll: readScroll(),
    dismissed: overlay.dismissed,
  });
  if (movedTo) location.replace(movedTo);
  else location.reload();
}

/** @param {MessageEvent<string>} event */
function receive(event) {
  /** @type {import("./overlay.js").News} */
  const news = JSON.parse(event.data);
  // A server that has just started has no site yet, and this page is better than a blank one.
  const hasNewerSite = news.version !== "" && news.version !== version;
  if (news.movedTo || hasNewerSite) {
    replacePage(news.movedTo);
  } else {
    overlay.show({ ...news, isStale: news.isStale || news.version !== version });
  }
}

// A browser has six connections for all its tabs, so only a visible tab holds one.
function connect() {
  events?.close();
  if (document.hidden) return;
  const page = location.pathname.replace(QUERY_SYNTAX, encodeURIComponent);
  events = new EventSource(`/.pulgo/events?page=${page}`);
  events.onmessage = receive;
  events.onerror = reconnect;
}

// Some browsers give up on a server that refuses them, so the trying again is not left to them.
function reconnect() {
  events?.close();
  overlay.showServerGone();
  setTimeout(connect, RETRY_MS);
}

// Back, and the author's own reload, are the browser's to scroll.
addEventListener("pageshow", () => {
  history.scrollRestoration = "auto";
});
document.addEventListener("visibilitychange", connect);
connect();
