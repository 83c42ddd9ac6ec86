// Keeps the reader's place in the table for Back. The browser would keep the pixels, but rows out of sight
// have only a guessed height, and the table is filtered and sorted after it has loaded.

/** Safari lets a page change its history only about a hundred times in ten seconds. */
const SAVE_AFTER_MS = 150;
/** A row gets its real height a frame after it has come into sight, which moves those below. */
const FRAMES_TO_SETTLE = 3;

/**
 * Goes to the place that was saved, and from then on saves it.
 * @param {HTMLTableElement} table filtered and sorted
 */
export async function keepPlace(table) {
  const rows = table.tBodies[0].rows;
  const saved = history.state?.place;
  for (let frame = 0; rows[saved?.row] && frame < FRAMES_TO_SETTLE; frame++) {
    scrollBy(0, rows[saved.row].getBoundingClientRect().top - saved.top);
    await new Promise(requestAnimationFrame);
  }

  function save() {
    const shown = [...rows].filter((row) => !row.hidden);
    const first = shown.find((row) => row.getBoundingClientRect().top >= 0) ?? shown.at(-1);
    const place = first && { row: first.sectionRowIndex, top: first.getBoundingClientRect().top };
    history.replaceState({ ...history.state, place }, "");
    history.scrollRestoration = place ? "manual" : "auto";
  }
  let timer = 0;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  });
  addEventListener("click", save);
}
