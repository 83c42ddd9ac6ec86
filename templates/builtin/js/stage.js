// Takes the player's stage from one frame to the next, so that the reader does not lose their place.

/**
 * @param {HTMLElement} box
 * @param {HTMLElement | undefined} before
 * @returns {Element[]} the pointers that have moved, and then what has changed
 */
function newsIn(box, before) {
  /** @type {(holder?: HTMLElement) => HTMLElement[]} */
  const pointersIn = (holder) => /** @type {HTMLElement[]} */ ([...(holder?.querySelectorAll(".pin.single") ?? [])]);
  const places = pointersIn(before).map((pin) => pin.dataset.place);
  const moved = pointersIn(box).filter((pin) => !places.includes(pin.dataset.place));
  return [...moved, ...box.querySelectorAll(".vertex.current, .changed")];
}

/**
 * Scrolls a box no more than it takes to show the news. If they don't all fit, the last of them stays in sight.
 * @param {HTMLElement} box
 * @param {Element[]} news
 */
function follow(box, news) {
  const MARGIN = 16;
  const frame = box.getBoundingClientRect();
  for (const part of box.scrollWidth > box.clientWidth ? news : []) {
    const { left, right } = part.getBoundingClientRect();
    if (left < frame.left) box.scrollLeft -= frame.left - left + MARGIN;
    else if (right > frame.right) box.scrollLeft += right - frame.right + MARGIN;
  }
}

/**
 * Lets vertices glide from where they were, if they are the same ones, each with a text of its own.
 * @param {HTMLElement} box
 * @param {HTMLElement} before
 */
function glide(box, before) {
  const GLIDE = { duration: 300, easing: "ease-in-out" };
  /** @type {(holder: HTMLElement) => SVGElement[]} */
  const verticesIn = (holder) => /** @type {SVGElement[]} */ ([...holder.querySelectorAll(".vertex")]);
  /** @param {SVGElement} vertex */
  const textOf = (vertex) => vertex.querySelector(".name")?.textContent;
  const places = new Map(verticesIn(before).map((vertex) => [textOf(vertex), vertex.style.translate]));
  const vertices = verticesIn(box);
  const texts = new Set(vertices.map(textOf));
  const areTheSame = texts.size === vertices.length && texts.size === places.size && [...texts].every((t) => places.has(t));
  if (!areTheSame || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const moved = vertices.filter((vertex) => vertex.style.translate !== places.get(textOf(vertex)));
  for (const vertex of moved) vertex.animate({ translate: [places.get(textOf(vertex)) ?? "", vertex.style.translate] }, GLIDE);
  for (const edge of moved.length ? box.querySelectorAll(".edge") : []) edge.animate({ opacity: [0, 0, 1] }, GLIDE);
}

/** @type {(stage: HTMLElement) => HTMLElement[]} */
const boxesOf = (stage) => /** @type {HTMLElement[]} */ ([...stage.querySelectorAll(".value")]);

/**
 * Puts new pictures on the stage. Each takes over the scroll and the focus of the one that it replaces.
 * @param {HTMLElement} stage
 * @param {HTMLElement[]} parts
 */
export function replaceParts(stage, parts) {
  const focused = document.activeElement;
  const old = new Map(boxesOf(stage).map((box) => [box.dataset.name, { box, scroll: box.scrollLeft }]));
  stage.replaceChildren(...parts);
  for (const box of boxesOf(stage)) {
    const before = old.get(box.dataset.name);
    box.scrollLeft = before?.scroll ?? 0;
    follow(box, newsIn(box, before?.box));
    if (before) glide(box, before.box);
    if (before?.box === focused) box.focus({ preventScroll: true });
  }
}
