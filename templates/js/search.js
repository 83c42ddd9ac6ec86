// The search dialog, and its keys. Nothing of the index is fetched until someone types.

import { find } from "./search-results.js";

const PAUSE_MS = 80;
const COMPOSING_KEY_CODE = 229;

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("pulgo-search"));
const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
const status = /** @type {HTMLElement} */ (dialog.querySelector("[role=status]"));
const list = /** @type {HTMLElement} */ (dialog.querySelector("ol"));
const moreButton = /** @type {HTMLElement} */ (dialog.querySelector(".more"));

let latestTurn = 0;
let searching = Promise.resolve();
let timer = 0;

const links = () => [...list.querySelectorAll("a")];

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
  try {
    const { results, more } = await find(query, pages, wanted);
    return { results, more, message: messageOf(results.length, more) };
  } catch {
    return { results: [], more: false, message: "검색 자료를 불러오지 못했습니다. 연결을 확인해 주세요." };
  }
}

/** @param {number} pages of results */
async function search(pages) {
  latestTurn++;
  const turn = latestTurn;
  const wanted = () => turn === latestTurn;
  const { results, more, message } = await ask(input.value.trim(), pages, wanted);
  if (!wanted()) return;
  list.replaceChildren(...results);
  status.textContent = message;
  moreButton.hidden = !more;
  moreButton.onclick = async () => {
    await search(pages + 1);
    const firstNew = links()[results.length];
    if (firstNew) firstNew.focus();
    else if (moreButton.hidden) input.focus();
    else moreButton.focus();
  };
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

/** @param {KeyboardEvent} event */
async function handleKey(event) {
  // A key that ends a syllable belongs to the input method. Safari tells so only by the key code.
  if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    const stops = [input, ...links()];
    const at = stops.indexOf(/** @type {HTMLAnchorElement} */ (event.target));
    stops[at + step]?.focus();
  } else if (event.key === "Escape") {
    event.preventDefault(); // a search field would take it to clear itself
    dialog.close();
  } else if (event.key === "Enter" && event.target === input) {
    await searching;
    links()[0]?.click();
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
}

input.addEventListener("input", searchAfterPause);
dialog.addEventListener("keydown", handleKey);
dialog.addEventListener("submit", (event) => event.preventDefault());
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target === dialog.querySelector(".close")) dialog.close();
});
document.getElementById("pulgo-open-search")?.addEventListener("click", open);
addEventListener("keydown", (event) => {
  if (dialog.open || !isShortcut(event)) return;
  event.preventDefault();
  open();
});
