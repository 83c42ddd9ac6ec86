// Draws one frame of a trace. All that is to be shown was settled when the site was built:
// internal/trace/trace.go describes these types. DRAWERS has one function for each kind of picture.

import { colourOf, scaleOf } from "./colours.js";
import { element, svgElement } from "./element.js";

/** @typedef {{shape: number, single?: boolean}} Pin */
/** @typedef {Pin & {row: number, column: number, name: string, text?: string}} Mark */
/** @typedef {{text?: string, value?: string, tag?: string, state?: string, pins?: Pin[]}} Vertex */
/** @typedef {{text?: string, state?: string, pin?: Pin}} Edge */
/** @typedef {{layout: number, vertices: Vertex[], edges: Edge[]}} Diagram */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {{from: number, to: number, path: string, head?: string, label: Point}} Route */
/** @typedef {Size & {vertex: Size, vertices: (Point & {tag: Point})[], edges: Route[]}} Layout */
/**
 * @typedef {{kind: string, label?: string, note?: string, cut?: boolean, pin?: Pin, text?: string, changed?: boolean,
 *   gone?: string[], cell?: string, cells?: string[][], names?: string[], top?: number, changes?: number[][],
 *   marks?: Mark[], window?: number[], parts?: Picture[], diagram?: Diagram}} Picture
 */
/** @typedef {{name: string, values?: string}} Call */
/** @typedef {{marker: number, caption?: string, values: Picture[], calls?: Call[], hidden?: number, outer?: number}} Frame */
/** @typedef {{file: string, line: number, labels: string[], code: {number: number, html: string}[]}} Marker */
/** @typedef {{markers: Marker[], frames: Frame[], layouts: Layout[]}} Trace */
/** @typedef {{pictures: HTMLElement[], facts: HTMLElement, layouts: Layout[], width: number, gridWidth: number}} Scene */
/** @typedef {(scene: Scene, label: string, picture: Picture) => void} Drawer */

const WHOLE = -1; // as a mark's row or column
const NOTHING = "(없음)";

// In pixels.
const MIN_CELL = 18;
const MIN_ROW_CELL = 26;
const MAX_CELL = 36;
const CELL_GAP = 2;
const INDEX_WIDTH = 20;
const GRID_HEIGHT = 340;
const GRID_GAP = 26;
const STAGE_PADDING = 36;
const NARROW_STAGE = 480;

// What all pictures share.

/**
 * @param {Pin & Partial<Mark>} pin
 * @returns {HTMLElement}
 */
function drawPin({ shape, single, name, row, column, text }) {
  const pin = element("span", single ? "pin single" : "pin");
  pin.dataset.shape = String(shape);
  if (name) pin.dataset.place = [name, row, column].join();
  if (text) pin.dataset.text = text;
  return pin;
}

/** @type {(label: string, picture: Picture) => (string | Node)[]} */
const nameOf = (label, { pin }) => (pin ? [drawPin(pin), label] : [label]);

/** @type {(picture: Picture) => (string | Node)[]} */
function remarksOf({ cut, note }) {
  const remarks = cut ? [" (일부)"] : [];
  return note ? [...remarks, " ", element("small", "", note)] : remarks;
}

/**
 * @param {Picture} picture
 * @returns {HTMLElement[]} what it has lost, if anything
 */
function drawGone({ gone }) {
  if (!gone) return [];
  return [element("p", "gone", "빠짐", ...gone.flatMap((text) => [" ", element("del", "changed", text)]))];
}

/**
 * @param {string} label
 * @param {Picture} picture
 * @returns {HTMLElement} its name, and the key to the colours of numbers
 */
function drawTitle(label, picture) {
  const title = element("p", "title", ...nameOf(label, picture), ...remarksOf(picture));
  const { top = 0 } = picture;
  if (top > 1) {
    const band = element("span", "");
    band.style.background = `linear-gradient(to right, ${[0, 0.25, 0.5, 0.75, 1].map(scaleOf).join()})`;
    title.append(" ", element("span", "scale", "0", band, String(top)));
  }
  return title;
}

/**
 * Adds a picture. Each of its bodies scrolls by itself, and has a name by which the next frame finds it.
 * @param {Scene} scene
 * @param {string} label
 * @param {Picture} picture
 * @param {Element[]} bodies
 */
function addPicture(scene, label, picture, ...bodies) {
  const boxes = bodies.map((body) => {
    const box = element("div", "value", body);
    box.tabIndex = 0;
    box.dataset.name = `${label} ${body.localName}`;
    return box;
  });
  const whole = element("div", `picture ${picture.kind}`, drawTitle(label, picture), ...boxes, ...drawGone(picture));
  whole.dataset.label = label;
  scene.pictures.push(whole);
}

// Texts, which stand together in one list.

/**
 * @param {Scene} scene
 * @param {(string | Node)[]} name
 * @param {boolean | undefined} changed
 * @param {(string | Node)[]} content
 */
function addFact({ facts }, name, changed, ...content) {
  facts.append(element("dt", "", ...name), element("dd", changed ? "changed" : "", ...content));
}

/** @type {Drawer} */
function drawText(scene, label, picture) {
  addFact(scene, nameOf(label, picture), picture.changed, picture.text ?? "", ...remarksOf(picture));
}

/** @type {Drawer} */
function drawPoints(scene, label, picture) {
  drawText(scene, label, { ...picture, text: picture.text?.replaceAll(", ", ",\u00a0") });
}

/** @type {Drawer} */
function drawFields(scene, label, picture) {
  const { cells = [], changes = [], marks = [], parts = [], gone = [] } = picture;
  for (const [r, [key, text]] of cells.entries()) {
    const pins = marks.filter(({ row }) => row === r).map((mark) => drawPin(mark));
    const changed = changes.some(([row]) => row === r);
    addFact(scene, [...pins, `${label} › ${key}`], changed, text);
  }
  for (const text of gone) addFact(scene, [`${label} › 빠짐`], true, element("del", "", text));
  if (picture.text || picture.cut || picture.note || picture.pin) drawText(scene, label, picture);
  for (const part of parts) DRAWERS[part.kind](scene, part.label ?? "", part);
}

// Rows and grids.

/**
 * @param {Picture} picture
 * @returns {HTMLElement[][]}
 */
function drawCells(picture) {
  const cells = (picture.cells ?? []).map((row) =>
    row.map((text) => {
      const dot = text === "true" ? "●" : "";
      const cell = element("td", "", picture.cell === "bool" ? dot : text);
      const colour = colourOf(picture, text, picture.top ?? 1);
      cell.classList.toggle("words", picture.cell === "text");
      cell.style.setProperty("--fill", colour);
      cell.classList.toggle("filled", colour !== "");
      return cell;
    }),
  );
  for (const [r, c] of picture.changes ?? []) cells[r][c].classList.add("changed");
  return cells;
}

/**
 * @param {string | number} name
 * @param {string} scope
 * @returns {HTMLElement}
 */
function drawHeading(name, scope) {
  const heading = element("th", "", String(name));
  heading.setAttribute("scope", scope);
  return heading;
}

/** @type {(count: number) => HTMLElement[]} */
const drawIndices = (count) => Array.from({ length: count }, (_, c) => drawHeading(c, "col"));

/**
 * @param {string} label
 * @param {HTMLElement[][]} lines
 * @param {number} side of a cell
 * @returns {HTMLElement}
 */
function drawTable(label, lines, side) {
  const table = element("table", "", ...lines.map((cells) => element("tr", "", ...cells)));
  table.ariaLabel = label;
  table.style.setProperty("--side", `${Math.min(MAX_CELL, side)}px`);
  return table;
}

/** @type {Drawer} */
function drawGrid(scene, label, picture) {
  const cells = drawCells(picture);
  const columns = Math.max(0, ...cells.map((row) => row.length));
  const headings = cells.map((_, r) => drawHeading(r, "row"));
  for (const mark of picture.marks ?? []) {
    const place = mark.column === WHOLE ? headings[mark.row] : cells[mark.row][mark.column];
    place.append(drawPin(mark));
  }
  const lines = [[element("td", "blank"), ...drawIndices(columns)], ...cells.map((row, r) => [headings[r], ...row])];
  const fitting = Math.min((scene.gridWidth - INDEX_WIDTH) / columns, GRID_HEIGHT / cells.length) - CELL_GAP;
  const body = cells.length ? drawTable(label, lines, Math.max(MIN_CELL, fitting)) : element("p", "", NOTHING);
  addPicture(scene, label, picture, body);
}

/**
 * @param {Mark[]} pointers
 * @param {number} columns
 * @returns {HTMLElement[][]} their names below their cells, on as many lines as keep them apart
 */
function drawPointers(pointers, columns) {
  const LETTERS_PER_CELL = 3;
  /** @type {Mark[][]} */
  const lines = [];
  for (const pointer of pointers) {
    /** @param {Mark} other */
    const isClear = (other) =>
      Math.abs(other.column - pointer.column) * 2 * LETTERS_PER_CELL >= other.name.length + pointer.name.length;
    const free = lines.find((line) => line.every(isClear));
    if (free) free.push(pointer);
    else lines.push([pointer]);
  }
  return lines.map((line) => {
    const cells = Array.from({ length: columns }, () => element("td", "blank"));
    for (const { column, name, shape } of line) {
      const pointer = element("span", "pointer", name);
      pointer.dataset.shape = String(shape);
      cells[column].append(pointer);
    }
    return cells;
  });
}

/**
 * @param {Scene} scene
 * @param {string} label
 * @param {Picture} picture
 * @returns {HTMLElement}
 */
function rowOf(scene, label, picture) {
  const { marks = [], names, window: [first, last] = [0, -1] } = picture;
  const cells = drawCells(picture);
  const columns = cells[0].length;
  if (columns === 0) return element("p", "", NOTHING);
  for (const mark of marks) {
    for (const row of cells) row[mark.column].append(drawPin(mark));
  }
  const indices = drawIndices(columns);
  for (const index of indices.slice(first, last + 1)) index.classList.add("window");
  const pointers = marks.filter(({ single }) => single);
  const lines = [...cells, indices, ...drawPointers(pointers, columns)];
  for (const [r, line] of lines.entries()) {
    if (names) line.unshift(r < names.length ? drawHeading(names[r], "row") : element("td", "blank"));
  }
  return drawTable(label, lines, Math.max(MIN_ROW_CELL, scene.width / lines[0].length - CELL_GAP));
}

/** @type {Drawer} */
function drawRow(scene, label, picture) {
  addPicture(scene, label, picture, rowOf(scene, label, picture));
}

// Graphs and trees. templates/diagram.html makes the same shapes where no script runs.

/** @type {(className: string, at: Point, text: string) => SVGElement} */
const drawWords = (className, { x, y }, text) => svgElement("text", { class: className, x, y }, text);

/**
 * @param {Vertex} vertex
 * @param {Point & {tag: Point}} at
 * @param {Size} size
 * @returns {SVGElement}
 */
function drawVertex({ text = "", value, tag, state = "", pins = [] }, at, { width, height }) {
  const HALF_LINE = 8;
  const RING_GAP = 3.5;
  /** @type {(margin: number, more: Record<string, string | number>) => SVGElement} */
  const outline = (margin, more) => {
    const [w, h] = [width + 2 * margin, height + 2 * margin];
    return svgElement("rect", { x: -w / 2, y: -h / 2, width: w, height: h, rx: h / 2, ...more });
  };
  const current = pins.find(({ single }) => single);
  const ringed = pins.filter((pin) => pin !== current);
  const rings = ringed.map(({ shape }, i) => outline(RING_GAP * (i + 1), { class: "ring", "data-shape": shape }));
  const className = `vertex ${state} ${current ? "current" : ""}`;
  const vertex = svgElement("g", { class: className, "data-shape": (current ?? pins[0])?.shape }, outline(0, {}), ...rings);
  vertex.style.translate = `${at.x}px ${at.y}px`;
  vertex.append(drawWords("name", { x: 0, y: value ? -HALF_LINE : 0 }, text));
  if (value) vertex.append(drawWords("below", { x: 0, y: HALF_LINE }, value));
  if (tag) vertex.append(drawWords("tag", { x: at.tag.x - at.x, y: at.tag.y - at.y }, tag));
  if (state === "changed") vertex.append(svgElement("path", { class: "corner", d: `M${width / 2} ${-height / 2}v10l-10-10z` }));
  return vertex;
}

/**
 * @param {Edge} edge
 * @param {Route} route
 * @returns {SVGElement}
 */
function drawEdge({ state = "", pin }, { path, head }) {
  const className = `edge ${state} ${pin?.single ? "current" : ""}`;
  const edge = svgElement("g", { class: className, "data-shape": pin?.shape }, svgElement("path", { d: path }));
  if (head) edge.append(svgElement("path", { class: "head", d: head }));
  return edge;
}

/**
 * @param {Diagram} diagram
 * @param {Layout} layout
 * @returns {string} for those who can't see it
 */
function describe({ vertices, edges }, layout) {
  /** @type {(text: string | undefined, remark: string | undefined) => string} */
  const spell = (text = "", remark) => (remark ? `${text} (${remark})` : text);
  /** @param {{state?: string}} part */
  const isThere = ({ state }) => state !== "absent" && state !== "gone";
  const edgeTexts = layout.edges.flatMap(({ from, to, head }, i) => {
    const ends = [vertices[from].text, vertices[to].text].join(head ? " → " : " — ");
    return isThere(edges[i]) ? [spell(ends, edges[i].text)] : [];
  });
  const vertexTexts = vertices.filter(isThere).map(({ text, value }) => spell(text, value));
  return `정점 ${vertexTexts.join(", ") || "없음"}; 간선 ${edgeTexts.join(", ") || "없음"}`;
}

/**
 * @param {Scene} scene
 * @param {Picture} picture
 * @returns {SVGElement}
 */
function diagramOf(scene, picture) {
  const LEAST_SCALE = 0.7; // any smaller and it can't be read, so it scrolls
  const diagram = /** @type {Diagram} */ (picture.diagram);
  const layout = scene.layouts[diagram.layout];
  const scale = Math.max(LEAST_SCALE, Math.min(1, scene.width / layout.width));
  const svg = svgElement("svg", {
    class: "diagram",
    role: "img",
    "aria-label": describe(diagram, layout),
    viewBox: `0 0 ${layout.width} ${layout.height}`,
    width: layout.width * scale,
    height: layout.height * scale,
  });
  const edges = [...diagram.edges.entries()].filter(([, { state }]) => state !== "absent");
  for (const [i, edge] of edges) svg.append(drawEdge(edge, layout.edges[i]));
  for (const [i, { text, state = "", pin }] of edges) {
    if (text) svg.append(drawWords(`weight ${state} ${pin ? "marked" : ""}`, layout.edges[i].label, text));
  }
  for (const [i, vertex] of diagram.vertices.entries()) {
    if (vertex.state !== "absent") svg.append(drawVertex(vertex, layout.vertices[i], layout.vertex));
  }
  return svg;
}

/** @type {Drawer} */
function drawGraph(scene, label, picture) {
  addPicture(scene, label, picture, diagramOf(scene, picture));
}

/** @type {Drawer} */
function drawHeap(scene, label, picture) {
  addPicture(scene, label, picture, diagramOf(scene, picture), rowOf(scene, label, picture));
}

/** @type {Record<string, Drawer>} */
const DRAWERS = {
  text: drawText,
  point: drawPoints,
  points: drawPoints,
  fields: drawFields,
  row: drawRow,
  grid: drawGrid,
  graph: drawGraph,
  heap: drawHeap,
};

// The whole frame.

/**
 * @param {Frame} frame
 * @returns {HTMLElement[]} its stack, if it has one
 */
function drawCalls({ calls, hidden }) {
  if (!calls) return [];
  const lines = calls.map(({ name, values = "" }) => element("li", "", element("b", "", name), " ", values));
  if (hidden) lines.unshift(element("li", "", `… 바깥 호출 ${hidden.toLocaleString("ko")}개`));
  return [element("div", "calls", element("p", "title", "호출 스택"), element("ol", "", ...lines))];
}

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
function replaceParts(stage, parts) {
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

/**
 * @param {HTMLElement} stage
 * @param {Trace} trace
 * @param {number} at
 */
export function drawFrame(stage, trace, at) {
  const frame = trace.frames[at];
  const width = stage.clientWidth - STAGE_PADDING;
  const gridsSideBySide = width > NARROW_STAGE && frame.values.filter(({ kind }) => kind === "grid").length > 1;
  const gridWidth = gridsSideBySide ? width / 2 - GRID_GAP : width;
  /** @type {Scene} */
  const scene = { pictures: [], facts: element("dl", "facts"), layouts: trace.layouts, width, gridWidth };
  for (const [i, picture] of frame.values.entries()) {
    DRAWERS[picture.kind](scene, trace.markers[frame.marker].labels[i], picture);
  }
  const caption = frame.caption ? [element("p", "caption", frame.caption)] : [];
  const facts = scene.facts.firstChild ? [scene.facts] : [];
  // A row takes the whole width, so the texts go beside the last picture that is none.
  const beside = scene.pictures.findLastIndex((picture) => !picture.matches(".row")) + 1 || scene.pictures.length;
  const aside = element("div", "aside", ...facts, ...drawCalls(frame));
  replaceParts(stage, [...caption, ...scene.pictures.toSpliced(beside, 0, aside)]);
  // The stage never shrinks, so what is below it stays put while the trace plays.
  stage.style.minHeight = `${stage.offsetHeight}px`;
}

/**
 * @param {number} number
 * @param {string} className
 * @returns {HTMLElement}
 */
function emptyLine(number, className) {
  const margin = element("span", "");
  margin.dataset.n = String(number);
  return element("span", className, margin);
}

/**
 * @param {Marker} marker
 * @returns {HTMLElement[]} the code around it, with a line in its place
 */
export function drawPlace(marker) {
  const lines = marker.code.map(({ number, html }) => {
    const line = emptyLine(number, "line");
    line.insertAdjacentHTML("beforeend", `${html}\n`); // pulgo's highlighter escaped it
    return line;
  });
  const here = emptyLine(marker.line, "line here");
  here.append(`▶ 지금 여기 (${marker.file} ${marker.line}번째 줄)\n`);
  const above = marker.code.filter(({ number }) => number <= marker.line);
  lines.splice(above.length, 0, here);
  return lines;
}
