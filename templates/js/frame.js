// Draws one frame of a trace. internal/trace/record has decided each value's kind by its type.

import { colourOf, scaleOf } from "./colours.js";
import { element } from "./element.js";

/** @typedef {[number, number]} Point */
/** @typedef {{kind: string, cell?: string, cells?: string[][], points?: Point[], text?: string, cut?: boolean}} Value */
/** @typedef {{file: string, line: number, labels: string[], code: {number: number, html: string}[]}} Marker */
/** @typedef {{markers: Marker[], frames: {marker: number, values: Value[]}[]}} Trace */
/** @typedef {{shape: number, single: boolean, points: Point[]}} Pins Points to mark on a frame's grids. */
/** @typedef {{label: string, value: Value, before?: Value, top: number, pins: Pins}} Variable */

const CUT = " (일부)";
const PIN_SHAPES = 3;
const MANY_POINTS = 12;
const FIRST_POINTS = 8;

// In pixels.
const MIN_CELL = 16;
const MAX_CELL = 36;
const CELL_GAP = 2;
const GRID_HEIGHT = 340;
const GRID_GAP = 26;
const STAGE_PADDING = 36;
const NARROW_STAGE = 480;

/**
 * @param {Trace} trace
 * @param {number} at
 * @param {string} label
 * @returns {Value | undefined} what was last recorded under the label
 */
function valueBefore(trace, at, label) {
  for (let i = at - 1; i >= 0; i--) {
    const { marker, values } = trace.frames[i];
    const position = trace.markers[marker].labels.indexOf(label);
    if (position >= 0) return values[position];
  }
  return undefined;
}

/**
 * @param {Trace} trace
 * @param {Map<string, number>} tops
 * @param {number} at
 * @returns {Variable[]}
 */
function variablesOf(trace, tops, at) {
  const { marker, values } = trace.frames[at];
  return values.map((value, i) => {
    const label = trace.markers[marker].labels[i];
    const earlierOfKind = values.slice(0, i).filter((other) => other.kind === value.kind);
    const pins = { shape: earlierOfKind.length % PIN_SHAPES, single: value.kind === "point", points: value.points ?? [] };
    return { label, value, before: valueBefore(trace, at, label), top: tops.get(label) ?? 1, pins };
  });
}

/**
 * @param {Pins} pins
 * @returns {HTMLElement}
 */
function drawPin({ shape, single }) {
  const pin = element("span", single ? "pin single" : "pin");
  pin.dataset.shape = String(shape);
  return pin;
}

/**
 * @param {Variable} variable
 * @returns {HTMLElement} its label, and the key to the colours of numbers
 */
function drawCaption({ label, value, top }) {
  const caption = element("caption", "", value.cut ? label + CUT : label);
  if (value.cell === "number" && top > 1) {
    const colours = [0, 0.25, 0.5, 0.75, 1].map(scaleOf);
    const band = element("span", "");
    band.style.background = `linear-gradient(to right, ${colours.join()})`;
    caption.append(element("span", "scale", "0", band, String(top)));
  }
  return caption;
}

/**
 * @param {Variable} variable
 * @param {string} text
 * @param {Point} point
 * @returns {HTMLElement}
 */
function drawCell({ value, before, top }, text, [r, c]) {
  const dot = text === "true" ? "●" : "";
  const cell = element("td", "", value.cell === "bool" ? dot : text);
  const colour = colourOf(value, text, top);
  const changed = before !== undefined && before.cells?.[r]?.[c] !== text;
  cell.style.setProperty("--fill", colour);
  cell.classList.toggle("filled", colour !== "");
  cell.classList.toggle("changed", changed);
  return cell;
}

/**
 * @param {Variable} variable a grid or a row
 * @param {Pins[]} allPins
 * @param {number} width
 * @returns {HTMLElement}
 */
function drawTable(variable, allPins, width) {
  const rows = variable.value.cells ?? [];
  const cells = rows.map((row, r) => row.map((text, c) => drawCell(variable, text, [r, c])));
  if (variable.value.kind === "grid") {
    for (const pins of allPins) {
      for (const [r, c] of pins.points) cells[r]?.[c]?.append(drawPin(pins));
    }
  }
  const lines = cells.map((row) => element("tr", "", ...row));
  const table = element("table", "", drawCaption(variable), ...lines);

  const columns = Math.max(1, ...rows.map((row) => row.length));
  const fitting = Math.min(width / columns, GRID_HEIGHT / rows.length) - CELL_GAP;
  const side = Math.max(MIN_CELL, Math.min(MAX_CELL, fitting));
  table.style.setProperty("--side", `${side}px`);

  const box = element("div", "value", table);
  box.tabIndex = 0;
  return box;
}

/**
 * @param {HTMLElement} stage
 * @param {number} grids
 * @returns {number} the width for a table; a wide stage has two side by side
 */
function tableWidth(stage, grids) {
  const width = stage.clientWidth - STAGE_PADDING;
  if (width <= NARROW_STAGE) return width;
  const sideBySide = grids > 1 ? 2 : 1;
  return width / sideBySide - GRID_GAP;
}

/**
 * @param {Value} value
 * @returns {string}
 */
function textOf(value) {
  if (value.kind === "text") return value.text ?? '""';
  if (!value.points?.length) return "(없음)";
  const points = value.points.map(([r, c]) => `(${r},\u00a0${c})`);
  if (points.length <= MANY_POINTS) return points.join(" ");
  return `${points.length}개: ${points.slice(0, FIRST_POINTS).join(" ")} …`;
}

/**
 * @param {HTMLElement} facts the list below the tables
 * @param {(string | Node)[]} name
 * @param {string} text
 * @param {boolean} changed
 */
function addFact(facts, name, text, changed) {
  facts.append(element("dt", "", ...name));
  facts.append(element("dd", changed ? "changed" : "", text));
}

/**
 * @param {HTMLElement} facts
 * @param {Variable} variable a map or a struct
 */
function addFields(facts, { label, value, before }) {
  const textsBefore = new Map(before?.cells?.map(([key, text]) => [key, text]));
  for (const [key, text] of value.cells ?? []) {
    const changed = before !== undefined && textsBefore.get(key) !== text;
    addFact(facts, [`${label} › ${key}`], text, changed);
  }
  if (value.cut) addFact(facts, [label], `…${CUT}`, false);
}

/**
 * @param {HTMLElement} facts
 * @param {Variable} variable
 * @param {number} grids
 */
function addText(facts, { label, value, before, pins }, grids) {
  const pinned = grids > 0 && value.kind.startsWith("point");
  const name = pinned ? [drawPin(pins), label] : [label];
  const text = textOf(value);
  const changed = before !== undefined && JSON.stringify(before) !== JSON.stringify(value);
  addFact(facts, name, value.cut ? text + CUT : text, changed);
}

/**
 * @param {HTMLElement} stage
 * @param {Trace} trace
 * @param {Map<string, number>} tops
 * @param {number} at
 */
export function drawFrame(stage, trace, tops, at) {
  const variables = variablesOf(trace, tops, at);
  const allPins = variables.map(({ pins }) => pins);
  const grids = variables.filter(({ value }) => value.kind === "grid").length;
  const width = tableWidth(stage, grids);
  const facts = element("dl", "facts");
  stage.replaceChildren();
  for (const variable of variables) {
    const { kind, cells } = variable.value;
    if (kind === "fields" && cells) {
      addFields(facts, variable);
    } else if (cells?.some((row) => row.length > 0)) {
      stage.append(drawTable(variable, allPins, width));
    } else {
      addText(facts, variable, grids);
    }
  }
  if (facts.firstChild) stage.append(facts);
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
