// What the preview shows over a page: a line of status, and a panel of faults that can be closed.
// The status stays while anything is wrong, so a page never passes for sound when it is not.

import { words } from "./words.js";

/** @typedef {import("./words.js").Place} Place */
/** @typedef {{severity: string, file: string, line: number, message: string, detail?: string}} Fault */

/**
 * @typedef {object} News What the server tells a page; see state.go.
 * @property {string} version
 * @property {string} [movedTo]
 * @property {{done: number, total: number}} [judging]
 * @property {boolean} [isStale]
 * @property {Fault[]} [faults]
 * @property {Fault[]} [elsewhere]
 */

/**
 * The theme has a helper like this, but the theme may be what is broken.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(string | Node)[]} children a string is text, never HTML
 * @returns {HTMLElement}
 */
function make(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {Fault} fault
 * @returns {string} what stays the same when the fault only moves to another line
 */
function identityOf({ file, message }) {
  return `${file}: ${message}`;
}

/**
 * @param {string} phrase one of the words that have a gap
 * @param {string | number} value
 */
function fill(phrase, value) {
  return phrase.split("{}").join(String(value));
}

/**
 * @param {Fault[]} faults
 * @param {Place} where
 * @returns {HTMLElement[]} "1 error here" and "2 warnings here", each if there are any
 */
function tally(faults, where) {
  return Object.entries({ error: where.error, warning: where.warning }).flatMap(([severity, { one, other }]) => {
    const count = faults.filter((fault) => fault.severity === severity).length;
    if (count === 0) return [];
    return make("span", { "data-tone": severity }, fill(count === 1 ? one : other, count));
  });
}

/** @param {Fault} fault */
function drawFault({ severity, file, line, message, detail }) {
  const place = severity === "warning" ? `${file}:${line}: ${words.warning}` : `${file}:${line}:`;
  const item = make("li", {}, make("strong", { "data-tone": severity }, place), ` ${message}`);
  if (detail) item.append(make("samp", {}, detail));
  return item;
}

/**
 * @param {Fault[]} faults
 * @param {Place} where
 * @returns {HTMLElement[]} the errors before the warnings
 */
function drawFaults(faults, where) {
  if (faults.length === 0) return [];
  const sorted = faults.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return [make("h2", {}, where.heading), make("ul", {}, ...sorted.map(drawFault))];
}

export class Overlay {
  #list = make("div", { tabindex: "0", role: "alert" });
  #closeButton = make("button", { type: "button" }, words.close);
  #panel = make("section", { id: "pulgo-overlay", "aria-label": words.faults, hidden: "" }, this.#closeButton, this.#list);
  #activity = make("span", { role: "status" });
  #toggle = make("button", { type: "button", "aria-controls": this.#panel.id, "aria-expanded": "false" });
  /** @type {Fault[]} the page's own */
  #faults = [];
  /** The faults that are drawn, as JSON. */
  #drawn = "";
  #note = "";

  /**
   * @param {string[]} dismissed the faults over which the author has closed the panel; only another opens it again
   * @param {string} [movedFrom] the path from which the page has just followed its post
   */
  constructor(dismissed, movedFrom) {
    this.dismissed = dismissed;
    if (movedFrom) this.#note = fill(words.followed, decodeURI(movedFrom));
    this.#toggle.onclick = () => (this.#panel.hidden ? this.#open() : this.#close());
    this.#closeButton.onclick = () => this.#close();
    addEventListener(
      "keydown",
      ({ key }) => {
        const isForDialog = document.querySelector("dialog[open]") !== null;
        if (key === "Escape" && !isForDialog && !this.#panel.hidden) this.#close();
      },
      { capture: true },
    );
    const status = make("div", { id: "pulgo-status" }, this.#activity, this.#toggle);
    const attributes = { id: "pulgo-preview", lang: words.language, "aria-label": words.preview };
    document.body.append(make("aside", attributes, status, this.#panel));
  }

  /** @param {News} news */
  show({ judging, isStale, faults = [], elsewhere = [] }) {
    if (judging) this.#say("busy", fill(words.judging, `${judging.done}/${judging.total}`));
    else if (isStale) this.#say("error", words.stale);
    else this.#say("note", this.#note);
    this.#draw(faults, elsewhere);
  }

  showServerGone() {
    this.#say("error", words.serverGone);
  }

  /**
   * @param {string} tone
   * @param {string} text
   */
  #say(tone, text) {
    this.#activity.dataset.tone = tone;
    const isNew = this.#activity.textContent !== text; // a screen reader would repeat it
    if (isNew) this.#activity.textContent = text;
  }

  /**
   * @param {Fault[]} faults
   * @param {Fault[]} elsewhere
   */
  #draw(faults, elsewhere) {
    const all = JSON.stringify([faults, elsewhere]);
    if (all === this.#drawn) return; // the author may be reading or selecting them
    this.#drawn = all;
    this.#faults = faults;
    this.#toggle.replaceChildren(...tally(faults, words.here), ...tally(elsewhere, words.elsewhere));
    this.#list.replaceChildren(...drawFaults(faults, words.here), ...drawFaults(elsewhere, words.elsewhere));
    const identities = faults.map(identityOf);
    this.dismissed = this.dismissed.filter((identity) => identities.includes(identity));
    this.#setOpen(identities.some((identity) => !this.dismissed.includes(identity)));
  }

  #open() {
    this.dismissed = [];
    this.#setOpen(true);
  }

  #close() {
    this.dismissed = this.#faults.map(identityOf);
    const hadFocus = this.#panel.contains(document.activeElement);
    this.#setOpen(false);
    if (hadFocus) this.#toggle.focus();
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#panel.hidden = !isOpen;
    this.#toggle.ariaExpanded = String(isOpen);
  }
}
