// Carries the scroll over a reload. It goes by the text that was in view, since an edit moves all that comes after it.

/** What may serve as an anchor. The lines of a solution are the elements with ids in its block. */
const BLOCKS = "h1, h2, h3, h4, h5, h6, p, li, tr, dt, summary, figure, figcaption, img, pre, pre [id]";
/** The edit may have changed the nearest anchors, so there are spares. */
const MOST_ANCHORS = 30;
const NAME_LENGTH = 100;
const AUTHORS_OWN_MOVES = ["wheel", "touchstart", "pointerdown", "keydown"];

/** @typedef {{name: string, top: number}} Anchor A block, and how far below the window's top it began. */
/** @typedef {{anchors: Anchor[], pixels: number}} Scroll The best anchor comes first; the pixels serve if none is found. */

/** @returns {Map<string, Element>} the blocks that can be told from all others by how they begin */
function blocksByName() {
  const blocks = new Map();
  const repeated = new Set();
  for (const block of document.querySelectorAll(BLOCKS)) {
    const text = block.getAttribute("src") ?? block.textContent ?? "";
    const name = `${block.localName} ${text.trim().slice(0, NAME_LENGTH)}`;
    if (blocks.has(name)) repeated.add(name);
    blocks.set(name, block);
  }
  return new Map([...blocks].filter(([name, block]) => !repeated.has(name) && block.checkVisibility()));
}

/**
 * @param {Element | null} element
 * @returns {boolean} false in a sticky table of contents, or in a box that is itself scrolled
 */
function movesWithPage(element) {
  if (!element || element === document.body) return true;
  const floats = ["sticky", "fixed"].includes(getComputedStyle(element).position);
  return !floats && element.scrollTop === 0 && movesWithPage(element.parentElement);
}

/** @returns {Anchor[]} those in view, from the top down, and then the nearest ones out of view */
function findAnchors() {
  if (scrollY === 0) return []; // at the top, what is added there should come into view
  const anchors = [...blocksByName()]
    .filter(([, block]) => movesWithPage(block))
    .map(([name, block]) => ({ name, top: block.getBoundingClientRect().top }));
  /** @param {Anchor} anchor */
  const remoteness = ({ top }) => (top >= 0 ? top : innerHeight - top);
  return anchors.sort((a, b) => remoteness(a) - remoteness(b)).slice(0, MOST_ANCHORS);
}

/** @param {Scroll} scroll */
function restore({ anchors, pixels }) {
  const blocks = blocksByName();
  for (const { name, top } of anchors) {
    const block = blocks.get(name);
    if (!block) continue;
    scrollBy({ top: block.getBoundingClientRect().top - top, behavior: "instant" });
    return;
  }
  scrollTo({ top: pixels, behavior: "instant" });
}

/**
 * Restores a scroll, and again whenever late content such as math or an image changes the page's height, until the author moves.
 * @param {Scroll} scroll
 * @returns {AbortSignal} which is aborted once the author has moved
 */
function hold(scroll) {
  const holding = new AbortController();
  const { signal } = holding;
  const page = document.documentElement;
  let held = { top: 0, height: 0 };

  function pin() {
    if (signal.aborted) return;
    restore(scroll);
    held = { top: scrollY, height: page.scrollHeight };
  }

  // Dragging the scroll bar and finding in the page send no event but this.
  function releaseIfMoved() {
    const isSameLayout = page.scrollHeight === held.height;
    if (isSameLayout && scrollY !== held.top) holding.abort();
  }

  for (const move of AUTHORS_OWN_MOVES) {
    addEventListener(move, () => holding.abort(), { signal, capture: true, passive: true });
  }
  addEventListener("scroll", releaseIfMoved, { signal });
  new ResizeObserver(pin).observe(document.body);
  pin();
  return signal;
}

/**
 * @param {Scroll | undefined} inherited
 * @returns {() => Scroll} reads the scroll for the next page
 */
export function keepScroll(inherited) {
  const moved = inherited && hold(inherited);
  return () => {
    const anchors = findAnchors();
    if (!inherited || moved?.aborted) return { anchors, pixels: scrollY };
    // This page may lack what the author was looking at, as while a solution is broken, and the next may have it again.
    return { anchors: [...inherited.anchors.slice(0, MOST_ANCHORS), ...anchors], pixels: inherited.pixels };
  };
}
