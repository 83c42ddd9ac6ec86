// The search dialog, and its keys. The scripts that search are fetched when it opens, and the index when someone types.

import { FAILED, statusOf } from "./search-status.js";

const PAUSE_MS = 80;
/** A search that ends sooner than this shows no sign of loading, which would only flicker. */
const PATIENCE_MS = 200;
const COMPOSING_KEY_CODE = 229;
/** The events that tell that a press is over, whatever came of it. */
const ENDS_OF_A_PRESS = ["click", "auxclick", "contextmenu", "pointercancel", "keydown"];

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("pulgo-search"));
const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
const status = /** @type {HTMLElement} */ (dialog.querySelector("[role=status]"));
const list = /** @type {HTMLElement} */ (dialog.querySelector("ol"));
const moreButton = /** @type {HTMLElement} */ (dialog.querySelector(".more"));

let latestTurn = 0;
let searching = Promise.resolve();
let timer = 0;
let pagesShown = 1;
let press = Promise.resolve();
let endPress = () => {};

const links = () => [...list.querySelectorAll("a")];
const loadScripts = () => import("./search-results.js").catch(() => null);

/**
 * @param {number} count
 * @param {boolean} more
 * @returns {string}
 */
function messageOf(count, more) {
  if (count === 0) return more ? "아직 찾지 못했습니다." : "찾는 글이 없습니다.";
  return more ? `${count}편 이상` : `${count}편`;
}

/**
 * @param {string} query
 * @param {number} pages of results
 * @param {() => boolean} wanted
 * @returns {Promise<{results: HTMLElement[], more: boolean, message: string}>}
 */
async function ask(query, pages, wanted) {
  if (!query) return { results: [], more: false, message: "" };
  const scripts = await loadScripts();
  const found = await scripts?.find(query, pages, wanted).catch(() => null);
  if (!found) return { results: [], more: false, message: FAILED };
  return { ...found, message: statusOf(query, found.meant, messageOf(found.results.length, found.more)) };
}

/** @param {number} pages of results */
async function search(pages) {
  latestTurn++;
  const turn = latestTurn;
  const wanted = () => turn === latestTurn;
  const slow = setTimeout(() => {
    if (wanted()) status.textContent = "찾는 중…";
  }, PATIENCE_MS);
  const { results, more, message } = await ask(input.value.trim(), pages, wanted);
  clearTimeout(slow);
  await press;
  if (!wanted()) return;
  list.replaceChildren(...results);
  status.textContent = message;
  moreButton.hidden = !more;
  pagesShown = pages;
  if (pages === 1) dialog.scrollTop = 0;
}

/** Keeps the list as it is while the reader presses it, since a link that is replaced meanwhile gets no click. */
function beginPress() {
  endPress();
  press = new Promise((resolve) => {
    endPress = resolve;
  });
}

async function showMore() {
  const seen = links().length;
  await search(pagesShown + 1);
  const firstNew = links()[seen];
  if (firstNew) firstNew.focus();
  else if (moreButton.hidden) input.focus();
  else moreButton.focus();
}

function searchAfterPause() {
  clearTimeout(timer);
  list.ariaBusy = "true";
  const paused = new Promise((resolve) => {
    timer = setTimeout(resolve, PAUSE_MS);
  });
  const thisSearch = paused.then(async () => {
    await search(1);
    if (searching === thisSearch) list.ariaBusy = "false";
  });
  searching = thisSearch;
}

/**
 * Searches again. If it is the scripts that failed, only a reload helps: a browser may remember
 * a failed import, and a blog that was published meanwhile may have other scripts.
 */
async function tryAgain() {
  if (await loadScripts()) return searchAfterPause();
  const page = await fetch(location.href, { cache: "reload" }).catch(() => null);
  if (!page) return;
  remember({ query: input.value, pages: 1, chosen: -1 });
  location.reload();
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key writes or erases, and does not press a button
 */
function isTyping({ key, keyCode, ctrlKey, metaKey, target }) {
  const pressesButton = key === " " && target instanceof HTMLButtonElement;
  const writes = key.length === 1 || key === "Backspace" || keyCode === COMPOSING_KEY_CODE;
  const pastes = key === "v";
  return ctrlKey || metaKey ? pastes : writes && !pressesButton;
}

/** @param {KeyboardEvent} event */
async function handleKey(event) {
  if (event.target !== input && isTyping(event)) {
    input.focus(); // in time for the key to land there
    input.setSelectionRange(input.value.length, input.value.length);
  }
  // A key that ends a syllable belongs to the input method. Safari tells so only by the key code.
  if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    const stops = [input, ...links(), moreButton];
    const at = stops.indexOf(/** @type {HTMLAnchorElement} */ (event.target));
    stops[at + step]?.focus();
  } else if (event.key === "Escape") {
    event.preventDefault(); // a search field would take it to clear itself
    dismiss();
  } else if (event.key === "Enter" && event.target === input) {
    event.preventDefault();
    await searching;
    if (status.textContent === FAILED) tryAgain();
    else links()[0]?.click();
  }
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether it is Ctrl-K, or "/" outside a field
 */
function isShortcut({ key, code, ctrlKey, metaKey, target }) {
  if (code === "KeyK" && (ctrlKey || metaKey)) return true;
  if (key !== "/") return false;
  // The dialog's own field keeps the focus for a moment after it has closed.
  if (target === input) return true;
  const inField = target instanceof Element && target.closest("input, textarea, select");
  return !inField;
}

function open() {
  dialog.showModal();
  input.select();
  loadScripts();
}

/** @param {{query: string, pages: number, chosen: number} | null} saved what Back will restore */
function remember(saved) {
  history.replaceState({ ...history.state, search: saved }, "");
}

function dismiss() {
  if (history.state?.search) remember(null);
  dialog.close();
}

/** @param {MouseEvent} event */
function leaveForResult(event) {
  const chosen = links().findIndex((link) => event.composedPath().includes(link));
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (chosen < 0 || opensElsewhere) return;
  remember({ query: input.value, pages: pagesShown, chosen });
  const isOnThisPage = links()[chosen].pathname === location.pathname;
  if (isOnThisPage) setTimeout(() => dialog.close()); // after Enter, which would press the button that gets the focus
}

/** Opens the dialog as the reader left it for a result. */
async function restore() {
  const saved = history.state?.search;
  if (!saved) return;
  if (!dialog.open) dialog.showModal();
  // Just after a page has come from the back/forward cache, Safari empties the field.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  input.value = saved.query;
  await search(saved.pages);
  if (input.value === saved.query) links()[saved.chosen]?.focus();
}

/** Shows the passage that a result has led to, and leaves the post's plain address for Back and for sharing. */
function arrive() {
  const address = new URL(location.href);
  const query = address.searchParams.get("find");
  if (!query) return;
  address.searchParams.delete("find");
  history.replaceState(history.state, "", address);
  const showing = import("./search-passage.js").then(({ showPassage }) => showPassage(query));
  showing.catch(() => {}); // the post is still there to read
}

arrive();
input.addEventListener("input", searchAfterPause);
list.addEventListener("pointerdown", beginPress);
for (const type of ENDS_OF_A_PRESS) addEventListener(type, () => setTimeout(endPress));
list.addEventListener("click", leaveForResult);
moreButton.addEventListener("click", showMore);
addEventListener("pageshow", restore);
addEventListener("popstate", restore);
dialog.addEventListener("cancel", dismiss);
dialog.addEventListener("keydown", handleKey);
dialog.addEventListener("submit", (event) => event.preventDefault());
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target === dialog.querySelector(".close")) dismiss();
});
document.getElementById("pulgo-open-search")?.addEventListener("click", open);
addEventListener("keydown", (event) => {
  if (dialog.open || !isShortcut(event)) return;
  event.preventDefault();
  open();
});
