// Graphs and trees. player-graph.html makes the same shapes where no script runs.

import { svgElement } from "./element.js";
import { addPicture } from "./picture.js";
import { rowOf } from "./picture-table.js";

/** @import { Diagram, Drawer, Edge, Layout, Picture, Point, Route, Scene, Size, Vertex } from "./frame.js" */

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
    class: "network",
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
export function drawGraph(scene, label, picture) {
  addPicture(scene, label, picture, diagramOf(scene, picture));
}

/** @type {Drawer} */
export function drawHeap(scene, label, picture) {
  addPicture(scene, label, picture, diagramOf(scene, picture), rowOf(scene, label, picture));
}
