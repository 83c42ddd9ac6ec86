// Carries what the author has set over a reload: folds, tabs, and the values of fields and sliders.
// It works the controls as a person would, so it knows nothing of the scripts behind them, and serves any theme.

/**
 * @typedef {object} Kind A kind of control.
 * @property {string} selector
 * @property {(control: any) => boolean} isSet whether it is no longer as the page came
 * @property {(control: any) => string} read
 * @property {(control: any, value: string) => void} write
 */

/**
 * @typedef {object} Setting A control's value, and what it takes to know that control again after an edit.
 * @property {string} kind a key of KINDS
 * @property {string} value
 * @property {string} name
 * @property {Rank} amongNamesakes
 * @property {Rank} amongKind
 */

/** @typedef {{index: number, count: number}} Rank */

/**
 * @param {HTMLInputElement} field
 * @param {string} value
 */
function writeValue(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

const openAtFirst = new Set(document.querySelectorAll("details[open]"));

/** Text fields that were typed in. A script may fill in others, and those must show what the new build has. */
const typedIn = new WeakSet();
addEventListener("input", (event) => typedIn.add(event.target ?? {}), { capture: true });

/** @type {Record<string, Kind>} In the order in which they are restored. */
const KINDS = {
  tab: {
    selector: "[role=tab]",
    isSet: (tab) => tab.ariaSelected === "true" && tab !== tab.closest("[role=tablist]")?.querySelector("[role=tab]"),
    read: () => "",
    write: (tab) => tab.click(),
  },
  fold: {
    selector: "details",
    isSet: (fold) => fold.open !== openAtFirst.has(fold),
    read: (fold) => String(fold.open),
    write: (fold, value) => fold.toggleAttribute("open", value === "true"),
  },
  box: {
    selector: "input:is([type=checkbox], [type=radio])",
    isSet: (box) => box.checked !== box.defaultChecked,
    read: (box) => String(box.checked),
    write(box, value) {
      if (String(box.checked) !== value) box.click();
    },
  },
  text: {
    selector: "textarea, select, input:is(:not([type]), [type=text], [type=search], [type=number])",
    isSet: (field) => typedIn.has(field) && field.value !== field.defaultValue,
    read: (field) => field.value,
    write: writeValue,
  },
  slider: {
    selector: "input[type=range]",
    isSet: (slider) => slider.value !== slider.defaultValue,
    read: (slider) => slider.value,
    write: writeValue,
  },
};

/**
 * @param {string} kind
 * @returns {Element[]} its controls, less those of a dialog, which a reload closes
 */
function controlsOf(kind) {
  return [...document.querySelectorAll(KINDS[kind].selector)].filter((control) => !control.closest("dialog"));
}

/**
 * @param {Element} control
 * @returns {string} its label and its figure's caption; ids are no use, since they count a post's embeds
 */
function nameOf(control) {
  const caption = control.closest("figure")?.querySelector("figcaption")?.textContent;
  const worded = control.role === "tab" ? control : control.querySelector("summary");
  const label = control.ariaLabel ?? worded?.textContent ?? control.getAttribute("name");
  const wordsOfLabel = label?.replace(/\d+/g, ""); // a fold's label counts the lines of its code
  return JSON.stringify([caption, wordsOfLabel]);
}

/**
 * @param {string} kind
 * @returns {Setting[]} those of its controls that are not as the page came
 */
function settingsOf(kind) {
  const all = controlsOf(kind);
  return all.filter(KINDS[kind].isSet).map((control) => {
    const name = nameOf(control);
    const namesakes = all.filter((other) => nameOf(other) === name);
    return {
      kind,
      name,
      value: KINDS[kind].read(control),
      amongNamesakes: { index: namesakes.indexOf(control), count: namesakes.length },
      amongKind: { index: all.indexOf(control), count: all.length },
    };
  });
}

/**
 * @param {Setting} setting
 * @returns {Element | undefined} its control: by its name, or by its rank if only the name has changed
 */
function controlFor({ kind, name, amongNamesakes, amongKind }) {
  const all = controlsOf(kind);
  const namesakes = all.filter((control) => nameOf(control) === name);
  const isRenamed = namesakes.length !== amongNamesakes.count && all.length === amongKind.count;
  return isRenamed ? all[amongKind.index] : namesakes[amongNamesakes.index];
}

/**
 * @param {Setting} setting
 * @returns {boolean} whether its control was there to take it
 */
function restore(setting) {
  const control = controlFor(setting);
  if (!control || control.matches(":disabled, [readonly]")) return false;
  KINDS[setting.kind].write(control, setting.value);
  return true;
}

/**
 * Restores settings, each as soon as its control appears. One whose control never does, as while
 * its solution is broken, waits for the next reload.
 * @param {Setting[]} inherited
 * @returns {() => Setting[]} reads the settings for the next page
 */
export function keepSettings(inherited) {
  let waiting = inherited;
  const changes = new MutationObserver(restoreWaiting);

  function restoreWaiting() {
    waiting = waiting.filter((setting) => !restore(setting));
    if (waiting.length === 0) changes.disconnect();
  }

  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled", "readonly"] });
  restoreWaiting();
  return () => [...waiting, ...Object.keys(KINDS).flatMap(settingsOf)];
}
