// The search dialog, and its keys. Nothing of the index is fetched until someone types.

import { find } from "./search-results.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("pulgo-search"));
const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
const status = /** @type {HTMLElement} */ (dialog.querySelector("[role=status]"));
const list = /** @type {HTMLElement} */ (dialog.querySelector("ol"));
const more = /** @type {HTMLElement} */ (dialog.querySelector(".more"));

let latest = 0;

/** @param {number} pages of results */
async function search(pages) {
  const turn = ++latest;
  const query = input.value.trim();
  const found = query ? await find(query, pages, () => turn === latest).catch(() => undefined) : { results: [], more: false };
  if (turn !== latest) return;
  const count = found?.results.length ?? 0;
  list.replaceChildren(...(found?.results ?? []));
  more.hidden = !found?.more;
  more.onclick = () => search(pages + 1).then(() => (links()[count] ?? (more.hidden ? input : more)).focus());
  if (!found) status.textContent = "검색 자료를 불러오지 못했습니다. 연결을 확인해 주세요.";
  else if (found.more) status.textContent = count ? `${count}편 이상` : "아직 찾지 못했습니다.";
  else status.textContent = count ? `${count}편` : query && "찾는 글이 없습니다.";
}

const links = () => [...list.querySelectorAll("a")];

function open() {
  dialog.showModal();
  input.select();
}

let searching = Promise.resolve();
let pause = 0;
input.addEventListener("input", () => {
  clearTimeout(pause);
  list.ariaBusy = "true";
  const mine = new Promise((resolve) => {
    pause = setTimeout(() => resolve(search(1)), 80);
  }).then(() => {
    if (searching === mine) list.ariaBusy = "false";
  });
  searching = mine;
});
dialog.addEventListener("keydown", async (event) => {
  // A key that ends a syllable belongs to the input method. Safari tells so only by the key code.
  if (event.isComposing || event.keyCode === 229) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    /** @type {Element[]} */
    const stops = [input, ...links()];
    const next = stops[stops.indexOf(/** @type {Element} */ (event.target)) + step];
    if (next instanceof HTMLElement) next.focus();
  } else if (event.key === "Escape") {
    event.preventDefault(); // a search field would take it to clear itself
    dialog.close();
  } else if (event.key === "Enter" && event.target === input) {
    await searching;
    links()[0]?.click();
  }
});
dialog.addEventListener("submit", (event) => event.preventDefault());
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target === dialog.querySelector(".close")) dialog.close();
});
document.getElementById("pulgo-open-search")?.addEventListener("click", open);
addEventListener("keydown", (event) => {
  // The dialog's own field keeps the focus for a moment after it has closed.
  const typing = event.target instanceof Element && event.target !== input && event.target.closest("input, textarea, select");
  if (!dialog.open && ((event.key === "/" && !typing) || (event.code === "KeyK" && (event.ctrlKey || event.metaKey)))) {
    event.preventDefault();
    open();
  }
});
