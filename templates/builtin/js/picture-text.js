// The pictures that are only text. They stand together in one list.

import { element } from "./element.js";
import { drawPin, nameOf, remarksOf } from "./picture.js";

/** @import { Drawer, Scene } from "./frame.js" */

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
export function drawText(scene, label, picture) {
  addFact(scene, nameOf(label, picture), picture.changed, picture.text ?? "", ...remarksOf(picture));
}

/** @type {Drawer} */
export function drawPoints(scene, label, picture) {
  drawText(scene, label, { ...picture, text: picture.text?.replaceAll(", ", ",\u00a0") });
}

/** @type {Drawer} */
export function drawFields(scene, label, picture) {
  const { cells = [], changes = [], marks = [], gone = [] } = picture;
  for (const [r, [key, text]] of cells.entries()) {
    const pins = marks.filter(({ row }) => row === r).map((mark) => drawPin(mark));
    const changed = changes.some(([row]) => row === r);
    addFact(scene, [...pins, `${label} › ${key}`], changed, text);
  }
  for (const text of gone) addFact(scene, [`${label} › 빠짐`], true, element("del", "", text));
  if (picture.text || picture.cut || picture.note || picture.pin) drawText(scene, label, picture);
}
