// Sorts and filters the table of problems.

const table = /** @type {HTMLTableElement} */ (document.getElementById("pulgo-problems"));
const filters = /** @type {HTMLFormElement} */ (document.getElementById("pulgo-filters"));
const rows = [...table.tBodies[0].rows];
const headers = [...table.rows[0].cells];
const collator = new Intl.Collator("ko", { numeric: true });

/**
 * @param {HTMLTableRowElement} row
 * @param {Record<string, FormDataEntryValue>} choices an empty one lets every row through
 * @returns {boolean}
 */
function matches(row, { judge, tier, tag }) {
  if (judge && judge !== row.dataset.judge) return false;
  if (tier && tier !== row.dataset.tier) return false;
  if (!tag) return true;
  const tags = [...row.querySelectorAll(".tags li")];
  return tags.some((item) => item.textContent === tag);
}

function filter() {
  const choices = Object.fromEntries(new FormData(filters));
  for (const row of rows) {
    row.hidden = !matches(row, choices);
  }
  const shown = rows.filter((row) => !row.hidden);
  const count = /** @type {HTMLOutputElement} */ (filters.querySelector("output"));
  count.value = `${shown.length}문제`;
}

/**
 * @param {HTMLTableCellElement} cell
 * @returns {string} what it is sorted by
 */
function keyOf(cell) {
  return cell.dataset.key ?? cell.textContent ?? "";
}

/**
 * Sorts by a column, or turns the order round if it already ascends.
 * @param {number} column
 */
function sort(column) {
  const ascending = headers[column].ariaSort !== "ascending";
  for (const header of headers) {
    header.ariaSort = null;
  }
  headers[column].ariaSort = ascending ? "ascending" : "descending";
  rows.sort((a, b) => {
    const order = collator.compare(keyOf(a.cells[column]), keyOf(b.cells[column]));
    return ascending ? order : -order;
  });
  table.tBodies[0].append(...rows);
}

for (const [column, header] of headers.entries()) {
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = header.textContent;
  button.addEventListener("click", () => sort(column));
  header.replaceChildren(button);
}
filters.addEventListener("change", filter);
addEventListener("pageshow", filter); // going back restores the choices
filter();
