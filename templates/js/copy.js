// Copy buttons. Line numbers are drawn by the style sheet, and all else in a block that is not its code,
// such as counts and a diff's removed lines, is marked data-aside.

const MESSAGE_MS = 2000;

/**
 * @param {HTMLPreElement} block
 * @returns {Promise<string>} its whole text, which is fetched if the page shows only the start
 */
async function textOf(block) {
  if (!block.dataset.whole) {
    const copy = /** @type {HTMLPreElement} */ (block.cloneNode(true));
    for (const aside of copy.querySelectorAll("[data-aside]")) aside.remove();
    return copy.textContent ?? "";
  }
  const response = await fetch(block.dataset.whole);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

for (const button of document.querySelectorAll("[data-pulgo-copies] button.copy")) {
  const label = button.textContent;
  const block = /** @type {HTMLPreElement} */ (button.closest("[data-pulgo-copies]")?.querySelector("pre"));
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(await textOf(block));
      button.textContent = "복사됨";
    } catch {
      // The clipboard is closed to pages on plain http; the reader can still copy a selection.
      block.closest("details")?.setAttribute("open", "");
      getSelection()?.selectAllChildren(block);
      button.textContent = "직접 복사하세요";
    }
    setTimeout(() => {
      button.textContent = label;
    }, MESSAGE_MS);
  });
}
