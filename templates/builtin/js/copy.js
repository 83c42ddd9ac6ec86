// Copy buttons. Line numbers are drawn by the style sheet, and all else in a block that is not its code,
// such as counts and a diff's removed lines, is marked data-aside.

const MESSAGE_MS = 2000;

/**
 * @param {string} address
 * @returns {Promise<Blob>}
 */
async function fetchText(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return new Blob([await response.text()], { type: "text/plain" });
}

/**
 * @param {HTMLPreElement} block
 * @returns {string}
 */
function codeOf(block) {
  const clone = /** @type {HTMLPreElement} */ (block.cloneNode(true));
  for (const aside of clone.querySelectorAll("[data-aside]")) aside.remove();
  return clone.textContent ?? "";
}

/**
 * Copies a block's whole text, which is fetched if the page shows only the start.
 * @param {HTMLPreElement} block
 * @returns {Promise<void>}
 */
function copy(block) {
  if (!block.dataset.whole) return navigator.clipboard.writeText(codeOf(block));
  // Safari opens the clipboard only during the click, so it is handed a promise of the text at once.
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": fetchText(block.dataset.whole) })]);
}

for (const button of document.querySelectorAll("[data-pulgo-copies] button.copy")) {
  const label = button.textContent;
  const block = /** @type {HTMLPreElement} */ (button.closest("[data-pulgo-copies]")?.querySelector("pre"));
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    try {
      await copy(block);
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
