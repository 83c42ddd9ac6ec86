// Draws one frame of a trace. All that is to be shown was settled when the site was built:
// internal/trace/trace.go describes these types. DRAWERS has one function for each kind of picture.

import { element } from "./element.js";
import { drawGraph, drawHeap } from "./picture-graph.js";
import { drawGrid, drawRow } from "./picture-table.js";
import { drawFields, drawPoints, drawText } from "./picture-text.js";
import { replaceParts } from "./stage.js";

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
/**
 * @typedef {{marker: number, caption?: string, values: Picture[], output?: string, unsent?: boolean,
 *   calls?: Call[], hidden?: number, outer?: number}} Frame
 */
/** @typedef {{file: string, line: number, labels: string[], code: {number: number, html: string}[]}} Marker */
/** @typedef {{markers: Marker[], frames: Frame[], layouts: Layout[]}} Trace */
/** @typedef {{pictures: HTMLElement[], facts: HTMLElement, layouts: Layout[], width: number, gridWidth: number}} Scene */
/** @typedef {(scene: Scene, label: string, picture: Picture) => void} Drawer */

// In pixels.
const GRID_GAP = 26;
const STAGE_PADDING = 36;
const NARROW_STAGE = 480;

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

/** @type {Drawer} */
function drawPicture(scene, label, picture) {
  DRAWERS[picture.kind](scene, label, picture);
  for (const part of picture.parts ?? []) drawPicture(scene, part.label ?? "", part);
}

/**
 * @param {Frame} frame
 * @returns {HTMLElement[]} its stack, if it has one
 */
function drawCalls({ calls, hidden }) {
  if (!calls) return [];
  const lines = calls.map(({ name, values = "" }) => element("li", "", element("b", "", name), " ", values));
  if (hidden) lines.unshift(element("li", "", `… 바깥 호출 ${hidden.toLocaleString("ko")}개`));
  const title = element("p", "title", "호출 스택 ", element("small", "", "호출마다 마지막으로 기록한 값"));
  return [element("div", "calls", title, element("ol", "", ...lines))];
}

/**
 * @param {Frame} frame
 * @returns {HTMLElement}
 */
function drawOutput({ output, unsent }) {
  const remark = unsent ? "버퍼에 쌓인 것 포함" : "";
  const title = element("p", "", "지금까지의 출력 ", element("small", "", output ? remark : "아직 없음"));
  return element("div", "printed", title, ...(output ? [element("samp", "", output)] : []));
}

/**
 * @param {HTMLElement} stage
 * @param {Trace} trace
 * @param {number} at
 */
export function drawFrame(stage, trace, at) {
  const frame = trace.frames[at];
  const width = stage.clientWidth - STAGE_PADDING;
  const grids = frame.values.flatMap((picture) => picture.parts ?? picture).filter(({ kind }) => kind === "grid");
  const gridsSideBySide = width > NARROW_STAGE && grids.length > 1;
  const gridWidth = gridsSideBySide ? width / 2 - GRID_GAP : width;
  /** @type {Scene} */
  const scene = { pictures: [], facts: element("dl", "facts"), layouts: trace.layouts, width, gridWidth };
  for (const [i, picture] of frame.values.entries()) {
    drawPicture(scene, trace.markers[frame.marker].labels[i], picture);
  }
  const caption = frame.caption ? [element("p", "caption", frame.caption)] : [];
  const facts = scene.facts.firstChild ? [scene.facts] : [];
  // A row takes the whole width, so the texts go beside the last picture that is none.
  const beside = scene.pictures.findLastIndex((picture) => !picture.matches(".row")) + 1 || scene.pictures.length;
  const aside = element("div", "aside", ...facts, ...drawCalls(frame));
  replaceParts(stage, [...caption, ...scene.pictures.toSpliced(beside, 0, aside), drawOutput(frame)]);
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
