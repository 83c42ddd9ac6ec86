// On the page that a result has led to, shows the passage that the search found.

import { loadIndex } from "./search-index.js";
import { bestOf, marked, patternToMark } from "./search-marks.js";
import { readQuery } from "./search-query.js";

const BLOCKS = "p, li, td, th, dt, dd, h2, h3, h4, h5, h6, summary, figcaption, .line, pre, div, main";
/** Scripts draw these anew, or they are not the post's words. */
const UNSEARCHED = "script, style, svg, textarea, button, .bar, .diagram";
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

/**
 * @param {Text} node
 * @param {RegExp} pattern
 */
function mark(node, pattern) {
  const formula = node.parentElement?.closest(".math"); // is marked as a whole
  if (formula) formula.classList.toggle("found", pattern.test(formula.textContent ?? ""));
  else node.replaceWith(...marked(node.data, pattern));
}

/** @param {string} typed */
export async function showPassage(typed) {
  const query = readQuery(typed, await loadIndex());
  const body = document.querySelector(".prose") ?? document.querySelector("main");
  if (!body || query.words.length === 0) return;
  /** @param {Element} block */
  const isCode = (block) => Number(Boolean(block.closest(CODE)));
  const proseFirst = [...textsByBlock(body)].sort(([a], [b]) => isCode(a) - isCode(b));
  const passages = proseFirst.map(([, nodes]) => nodes.map((node) => node.data).join(""));
  const best = bestOf(query, passages);
  if (best < 0) return;

  const [block, nodes] = proseFirst[best];
  const inRow = new RegExp(`(${query.phrase.source})`, "iu");
  const pattern = nodes.some((node) => inRow.test(node.data)) ? inRow : patternToMark(query, passages[best]);
  for (const node of nodes) mark(node, pattern);
  const place = block.querySelector(".found") ?? block; // if markup divides the word
  place.classList.add("found");
  reveal(place);
}
