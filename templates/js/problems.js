// Sorts and filters the table of problems.

const table = /** @type {HTMLTableElement} */ (document.getElementById("pulgo-problems"));
const filters = /** @type {HTMLFormElement} */ (document.getElementById("pulgo-filters"));
const rows = [...table.tBodies[0].rows];
const headers = [...table.rows[0].cells];
const collator = new Intl.Collator("ko", { numeric: true });

function filter() {
  const { judge, tier, tag } = Object.fromEntries(new FormData(filters));
  for (const row of rows) {
    const tags = [...row.querySelectorAll(".tags li")].map((item) => item.textContent);
    row.hidden = Boolean(
      (judge && judge !== row.dataset.judge) || (tier && tier !== row.dataset.tier) || (tag && !tags.includes(String(tag))),
    );
  }
  const count = /** @type {HTMLOutputElement} */ (filters.querySelector("output"));
  count.value = `${rows.filter((row) => !row.hidden).length}문제`;
}

/** @param {number} column */
function sort(column) {
  const sign = headers[column].ariaSort === "ascending" ? -1 : 1;
  for (const header of headers) header.ariaSort = null;
  headers[column].ariaSort = sign > 0 ? "ascending" : "descending";
  /** @param {HTMLTableRowElement} row */
  const key = (row) => row.cells[column].dataset.key ?? row.cells[column].textContent ?? "";
  table.tBodies[0].append(...rows.sort((a, b) => sign * collator.compare(key(a), key(b))));
}

for (const [column, header] of headers.entries()) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: header.textContent });
  button.addEventListener("click", () => sort(column));
  header.replaceChildren(button);
}
filters.addEventListener("change", filter);
addEventListener("pageshow", filter); // going back restores the choices
filter();
