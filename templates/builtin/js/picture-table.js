// Rows and grids.

import { colourOf } from "./colours.js";
import { element } from "./element.js";
import { addPicture, drawPin } from "./picture.js";

/** @import { Drawer, Mark, Picture, Scene } from "./frame.js" */

const WHOLE = -1; // as a mark's row or column
const NOTHING = "(없음)";

// In pixels.
const MIN_CELL = 18;
const MIN_ROW_CELL = 26;
const MAX_CELL = 36;
const CELL_GAP = 2;
const INDEX_WIDTH = 20;
const GRID_HEIGHT = 340;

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
export function drawGrid(scene, label, picture) {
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
export function rowOf(scene, label, picture) {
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
export function drawRow(scene, label, picture) {
  addPicture(scene, label, picture, rowOf(scene, label, picture));
}
