// Turns the solutions that one embed shows into tabs. Without this script they follow one another.

/**
 * @param {HTMLElement} panel
 * @param {string} id for the panel
 * @returns {HTMLButtonElement} a tab, to stand for the panel's heading
 */
function makeTab(panel, id) {
  const heading = /** @type {HTMLElement} */ (panel.querySelector(".pulgo-language"));
  heading.hidden = true;
  panel.id = id;
  panel.role = "tabpanel";
  panel.ariaLabel = heading.textContent;
  const tab = document.createElement("button");
  tab.type = "button";
  tab.role = "tab";
  tab.textContent = heading.textContent;
  tab.setAttribute("aria-controls", id);
  return tab;
}

/** Saves which tabs are chosen, for Back. */
function remember() {
  const tabs = [...document.querySelectorAll(".pulgo-panel:not([hidden])")].map((panel) => panel.id);
  history.replaceState({ ...history.state, tabs }, "");
}

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
/** @type {string[]} The ids of the panels that were in sight when the reader left. */
const remembered = (visit?.type === "back_forward" && history.state?.tabs) || [];

/** @param {Element} embed */
function setUp(embed) {
  const panels = /** @type {HTMLElement[]} */ ([...embed.querySelectorAll(".pulgo-panel")]);
  const tabs = panels.map((panel, i) => makeTab(panel, `${embed.id}-panel-${i}`));
  const list = document.createElement("div");
  list.role = "tablist";
  list.ariaLabel = "풀이";
  list.append(...tabs);
  panels[0].before(list);

  /** @param {number} chosen */
  function select(chosen) {
    for (const [i, tab] of tabs.entries()) {
      tab.ariaSelected = String(i === chosen);
      tab.tabIndex = i === chosen ? 0 : -1;
      panels[i].hidden = i !== chosen;
    }
  }

  // A link to a line opens the tab that has it.
  function reveal() {
    const linked = document.getElementById(location.hash.slice(1));
    const holder = panels.findIndex((panel) => panel.hidden && panel.contains(linked));
    if (holder < 0) return;
    select(holder);
    linked?.scrollIntoView();
  }

  for (const [i, tab] of tabs.entries()) {
    tab.addEventListener("click", () => {
      select(i);
      remember();
    });
    tab.addEventListener("keydown", (event) => {
      const to = { ArrowLeft: i - 1, ArrowRight: i + 1, Home: 0, End: tabs.length - 1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      const chosen = (to + tabs.length) % tabs.length;
      tabs[chosen].click();
      tabs[chosen].focus();
    });
  }
  addEventListener("hashchange", reveal);
  const chosenBefore = panels.findIndex((panel) => remembered.includes(panel.id));
  select(Math.max(0, chosenBefore));
  if (chosenBefore < 0) reveal();
}

for (const embed of document.querySelectorAll(".pulgo-embed:has(.pulgo-panel)")) {
  setUp(embed);
}
addEventListener("hashchange", remember);
