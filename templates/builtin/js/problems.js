// Sorts and filters the table of problems. The address holds the choices, so Back, reload and a shared link keep them.

import { termOf } from "./hangul.js";

const table = /** @type {HTMLTableElement} */ (document.getElementById("pulgo-problems"));
const filters = /** @type {HTMLFormElement} */ (document.getElementById("pulgo-filters"));
const fields = /** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */ (filters.querySelectorAll("[name]"));
const count = /** @type {HTMLOutputElement} */ (filters.querySelector("output"));
const headers = [...table.rows[0].cells];
const collator = new Intl.Collator("ko", { numeric: true });

/** Safari lets a page change its address only about a hundred times in ten seconds. */
const SAVE_AFTER_MS = 150;
/** "#2589" and "2589번" are 2589. */
const AROUND_NUMBER = /#(?=\d)|(?<=\d)번/g;

/** What is compared is read once, since reading it from 2,000 rows at each key would be slow. */
const rows = [...table.tBodies[0].rows].map((element) => {
  const tags = [...element.querySelectorAll(".tags li")].map((item) => item.textContent);
  const cells = [...element.cells];
  const keys = cells.map((cell) => cell.dataset.key ?? cell.textContent ?? "");
  const text = [...cells.slice(0, -1).map((cell) => cell.textContent), ...tags].join(" ");
  return { element, tags, keys, text };
});

let order = { column: -1, descending: false };
let saving = 0;

/** @param {number} column */
const nameOf = (column) => headers[column].dataset.name ?? String(column + 1);

function filter() {
  const { q = "", judge, tier, tag } = Object.fromEntries([...fields].map((field) => [field.name, field.value]));
  const words = q.normalize().toLowerCase().replace(AROUND_NUMBER, "").split(/\s+/).filter(Boolean);
  const terms = words.map((word) => termOf(word));
  let shown = 0;
  for (const { element, tags, text } of rows) {
    const isOtherJudge = judge && judge !== element.dataset.judge;
    const isOtherTier = tier && tier !== element.dataset.tier;
    const lacksTag = tag && !tags.includes(tag);
    const lacksWord = terms.some(({ loose }) => !loose.test(text));
    const hidden = Boolean(isOtherJudge || isOtherTier || lacksTag || lacksWord);
    if (element.hidden !== hidden) element.hidden = hidden;
    if (!hidden) shown++;
  }
  count.value = `${shown}문제`;
}

function sort() {
  const { column, descending } = order;
  if (column < 0) return;
  for (const header of headers) {
    header.ariaSort = null;
  }
  headers[column].ariaSort = descending ? "descending" : "ascending";
  const direction = descending ? -1 : 1;
  const sorted = rows.toSorted((a, b) => direction * collator.compare(a.keys[column], b.keys[column]));
  table.tBodies[0].replaceChildren(); // taking them out one by one is far slower
  table.tBodies[0].append(...sorted.map((row) => row.element));
}

function saveChoices() {
  clearTimeout(saving);
  const address = new URL(location.href);
  const choices = [...fields].map((field) => [field.name, field.value]);
  if (order.column >= 0) choices.push(["sort", (order.descending ? "-" : "") + nameOf(order.column)]);
  address.search = String(new URLSearchParams(choices.filter(([, value]) => value)));
  history.replaceState(history.state, "", address);
}

function readChoices() {
  const choices = new URLSearchParams(location.search);
  for (const field of fields) {
    field.value = choices.get(field.name) ?? "";
    field.value ||= ""; // a list that lacks the choice would show nothing
  }
  const sortedBy = choices.get("sort") ?? "";
  const column = headers.findIndex((_, i) => nameOf(i) === sortedBy.replace(/^-/, ""));
  order = { column, descending: sortedBy.startsWith("-") };
  sort();
  filter();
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
filters.addEventListener("submit", (event) => event.preventDefault());
readChoices();
