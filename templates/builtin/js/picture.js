// What all of the player's pictures share: a name, remarks, pins, and what has gone.

import { scaleOf } from "./colours.js";
import { element } from "./element.js";

/** @import { Mark, Picture, Pin, Scene } from "./frame.js" */

/**
 * @param {Pin & Partial<Mark>} pin
 * @returns {HTMLElement}
 */
export function drawPin({ shape, single, name, row, column, text }) {
  const pin = element("span", single ? "pin single" : "pin");
  pin.dataset.shape = String(shape);
  if (name) pin.dataset.place = [name, row, column].join();
  if (text) pin.dataset.text = text;
  return pin;
}

/** @type {(label: string, picture: Picture) => (string | Node)[]} */
export const nameOf = (label, { pin }) => (pin ? [drawPin(pin), label] : [label]);

/** @type {(picture: Picture) => (string | Node)[]} */
export function remarksOf({ cut, note }) {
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
export function addPicture(scene, label, picture, ...bodies) {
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
