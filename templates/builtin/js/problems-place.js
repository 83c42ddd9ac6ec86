// Keeps the reader's place in the table for Back. The browser would keep the pixels, but rows out of sight
// have only a guessed height, and the table is filtered and sorted after it has loaded.

/** Safari lets a page change its history only about a hundred times in ten seconds. */
export const SAVE_AFTER_MS = 150;
/** A row gets its real height a frame after it has come near, which moves those below and brings others near. */
const FRAMES_TO_SETTLE = 12;

/** @param {HTMLCollectionOf<HTMLTableRowElement>} rows filtered and sorted as they were */
export async function returnToPlace(rows) {
  const place = history.state?.place;
  const row = rows[place?.row];
  for (let frame = 0; row && frame < FRAMES_TO_SETTLE; frame++) {
    scrollBy(0, row.getBoundingClientRect().top - place.top);
    await new Promise(requestAnimationFrame);
  }
}

/** @param {HTMLCollectionOf<HTMLTableRowElement>} rows */
export function keepSavingPlace(rows) {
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
