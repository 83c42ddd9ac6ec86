// On the page that a result has led to, shows the passage that the search found.

import { loadIndex } from "./search-index.js";
import { marked, patternToMark } from "./search-marks.js";
import { readQuery } from "./search-query.js";

const BLOCKS = "p, li, td, th, dt, dd, h2, h3, h4, h5, h6, summary, figcaption, .line, pre, div, main";
/** Scripts draw these anew, or they are not the post's words. */
const UNSEARCHED = "script, style, svg, textarea, button, .bar, .diagram, .math *";
const CODE = "pre, .pulgo-embed";

/**
 * @param {Element} body
 * @returns {Map<Element, Text[]>} the texts in each paragraph, line of code and the like
 */
function textsByBlock(body) {
  const blocks = new Map();
  const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const parent = /** @type {Element} */ (walker.currentNode.parentElement);
    if (parent.closest(UNSEARCHED)) continue;
    const block = parent.closest(BLOCKS);
    if (!blocks.has(block)) blocks.set(block, []);
    blocks.get(block).push(walker.currentNode);
  }
  return blocks;
}

/** @param {Element} place that may be folded away, or under another tab */
function reveal(place) {
  for (let outer = place.parentElement; outer; outer = outer.parentElement) {
    if (outer instanceof HTMLDetailsElement) outer.open = true;
    const tab = outer.hidden && document.querySelector(`[aria-controls="${outer.id}"]`);
    if (tab instanceof HTMLElement) tab.click();
  }
  place.scrollIntoView({ block: "center" });
}

/** @param {string} typed */
export async function showPassage(typed) {
  const query = readQuery(typed, await loadIndex());
  const body = document.querySelector(".prose") ?? document.querySelector("main");
  if (!body || query.words.length === 0) return;
  const blocks = [...textsByBlock(body)].map(([block, nodes]) => {
    return { block, nodes, text: nodes.map((node) => node.data).join(""), isCode: block.closest(CODE) };
  });
  const inRow = new RegExp(`(${query.phrase.source})`, "iu");
  const anyWord = patternToMark(query, body.textContent ?? "");
  const prose = blocks.filter(({ isCode }) => !isCode);
  // As in the result: the words in a row come before any one of them, and prose before code.
  const chosen =
    prose.find(({ text }) => inRow.test(text)) ??
    blocks.find(({ text }) => query.words.length > 1 && inRow.test(text)) ??
    [...prose, ...blocks].find(({ text }) => anyWord.test(text));
  if (!chosen) return;
  const isInOnePiece = chosen.nodes.some((node) => inRow.test(node.data));
  for (const node of chosen.nodes) node.replaceWith(...marked(node.data, isInOnePiece ? inRow : anyWord));
  reveal(chosen.block.querySelector(".found") ?? chosen.block);
}
