// Sorts and filters the table of problems. The address holds the choices, so Back, reload and a shared link keep them.

import { keepSavingPlace, returnToPlace, SAVE_AFTER_MS } from "./problems-place.js";
import { findRows } from "./problems-query.js";
import { FAILED, statusOf } from "./search-status.js";

const table = /** @type {HTMLTableElement} */ (document.getElementById("pulgo-problems"));
const filters = /** @type {HTMLFormElement} */ (document.getElementById("pulgo-filters"));
const fields = /** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */ (filters.querySelectorAll("[name]"));
const count = /** @type {HTMLOutputElement} */ (filters.querySelector("output"));
const headers = [...table.rows[0].cells];
const collator = new Intl.Collator("ko", { numeric: true });

/** What a filter takes for the problems that have no website, or no tier. */
const NONE = "none";

/** @param {number} column */
const nameOf = (column) => headers[column].dataset.name ?? String(column + 1);

/** @type {(element: Element, selector: string) => string[]} */
const textsIn = (element, selector) => [...element.querySelectorAll(selector)].map((item) => item.textContent ?? "");

/** What is compared is read once, since reading it from 2,000 rows at each key would be slow. */
const rows = [...table.tBodies[0].rows].map((element) => {
  const { judge = "", tier = "", days = "", review } = element.dataset;
  const cells = [...element.cells];
  /** @type {Record<string, string[]>} The values with which each filter takes the row. */
  const values = {
    judge: [judge || NONE],
    tier: [tier || NONE],
    tag: textsIn(element, ".tags li"),
    language: textsIn(element, ".languages li"),
    date: days.split(" "),
    review: review === undefined ? [] : ["on"],
  };
  const keys = cells.map((cell) => (cell.textContent ? (cell.dataset.key ?? cell.textContent) : ""));
  const text = textsIn(element, "td:not(:has(time, .tags, .languages)), li").join(" • ");
  return { element, values, keys, text, judge, tier, number: cells[1].textContent ?? "" };
});
const judges = [...new Set(rows.map((row) => row.judge))].sort(collator.compare);

let order = { column: -1, descending: false };
let saving = 0;
let latestTurn = 0;

/** @returns {[string, string][]} the filters that are set, and their values */
const choices = () => [...new FormData(filters)].flatMap(([name, value]) => (value ? [[name, String(value)]] : []));

async function filter() {
  latestTurn++;
  const turn = latestTurn;
  const { q = "", ...chosen } = Object.fromEntries(choices());
  const answer = await findRows(rows, q.trim()).catch(() => null);
  if (turn !== latestTurn) return;
  if (!answer) {
    count.value = FAILED;
    return;
  }
  const fitting = answer.found.filter(({ values }) => {
    return Object.entries(chosen).every(([name, value]) => values[name]?.includes(value) ?? true);
  });
  const shown = new Set(fitting);
  for (const row of rows) {
    const hidden = !shown.has(row);
    if (row.element.hidden !== hidden) row.element.hidden = hidden;
  }
  count.value = statusOf(q.trim(), answer.meant, `${shown.size}문제`);
}

/** In either direction, rows with an empty cell come last. Tiers of two websites can't be compared, so they stay apart. */
function sort() {
  const { column, descending } = order;
  if (column < 0) return;
  for (const header of headers) {
    header.ariaSort = null;
  }
  headers[column].ariaSort = descending ? "descending" : "ascending";
  const direction = descending ? -1 : 1;
  const isByTier = nameOf(column) === "tier";
  const sorted = rows.toSorted((a, b) => {
    const emptyLast = Number(!a.keys[column]) - Number(!b.keys[column]);
    const byJudge = isByTier ? judges.indexOf(a.judge) - judges.indexOf(b.judge) : 0;
    return emptyLast || byJudge || direction * collator.compare(a.keys[column], b.keys[column]);
  });
  table.tBodies[0].replaceChildren(); // taking them out one by one is far slower
  table.tBodies[0].append(...sorted.map((row) => row.element));
}

function saveChoices() {
  clearTimeout(saving);
  const address = new URL(location.href);
  address.search = String(new URLSearchParams(choices()));
  if (order.column >= 0) address.searchParams.set("sort", (order.descending ? "-" : "") + nameOf(order.column));
  history.replaceState(history.state, "", address);
}

function readChoices() {
  const saved = new URLSearchParams(location.search);
  for (const field of fields) {
    if (field instanceof HTMLInputElement && field.type === "checkbox") {
      field.checked = saved.has(field.name);
      continue;
    }
    field.value = saved.get(field.name) ?? "";
    field.value ||= ""; // a list that lacks the choice would show nothing
  }
  const sortedBy = saved.get("sort") ?? "";
  const column = headers.findIndex((_, i) => nameOf(i) === sortedBy.replace(/^-/, ""));
  order = { column, descending: sortedBy.startsWith("-") };
}

/** Shows the table as the address and the history say. */
async function restore() {
  readChoices();
  sort();
  await filter();
  await returnToPlace(table.tBodies[0].rows);
}

for (const [column, header] of headers.entries()) {
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = header.textContent;
  button.addEventListener("click", () => {
    order = { column, descending: order.column === column && !order.descending };
    sort();
    saveChoices();
  });
  header.replaceChildren(button);
}
filters.addEventListener("input", () => {
  filter();
  clearTimeout(saving);
  saving = setTimeout(saveChoices, SAVE_AFTER_MS);
});
// A field changes at the latest when the reader leaves it, as for a link.
filters.addEventListener("change", () => {
  filter();
  saveChoices();
});
filters.addEventListener("keydown", ({ key }) => {
  if (key === "Enter") filter(); // after a failed fetch
});
filters.addEventListener("reset", () => setTimeout(() => filters.dispatchEvent(new Event("change"))));
filters.addEventListener("submit", (event) => event.preventDefault());
addEventListener("popstate", ({ state }) => {
  if (state) restore(); // a link within the page has none
});
await restore();
keepSavingPlace(table.tBodies[0].rows);
