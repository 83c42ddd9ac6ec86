// Keeps a previewed page up to date: it listens to the server, and reloads the page after a build.

import { leaveHandover, takeHandover } from "./handover.js";
import { Overlay } from "./overlay.js";
import { keepScroll } from "./scroll.js";
import { keepSettings } from "./settings.js";

/** A path leaves these unescaped, but they have a meaning in a query. */
const QUERY_SYNTAX = /[&+;]/g;
const RETRY_MS = 500;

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
  if (movedTo) location.replace(movedTo + location.search);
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
  events.onerror = () => {
    overlay.showServerGone();
    reconnect();
  };
  // Once it is open, its end proves nothing: Firefox also ends it when a link is followed.
  events.addEventListener("open", function () {
    this.onerror = reconnect;
  });
}

// Some browsers give up on a server that refuses them, so the trying again is not left to them.
function reconnect() {
  events?.close();
  setTimeout(connect, RETRY_MS);
}

document.addEventListener("visibilitychange", connect);
connect();
