// Turns a problem's solutions in several languages into tabs. Without this script they follow one another.

for (const embed of document.querySelectorAll(".pulgo-embed:has(.pulgo-panel)")) {
  const panels = [.../** @type {NodeListOf<HTMLElement>} */ (embed.querySelectorAll(".pulgo-panel"))];
  const list = document.createElement("div");
  list.role = "tablist";
  list.ariaLabel = "언어";
  panels[0].before(list);

  const tabs = panels.map((panel, i) => {
    const heading = /** @type {HTMLElement} */ (panel.querySelector(".pulgo-language"));
    const tab = list.appendChild(document.createElement("button"));
    heading.hidden = true;
    Object.assign(panel, { id: `${embed.id}-panel-${i}`, role: "tabpanel", ariaLabel: heading.textContent });
    Object.assign(tab, { type: "button", role: "tab", textContent: heading.textContent });
    tab.setAttribute("aria-controls", panel.id);
    tab.addEventListener("click", () => select(i));
    tab.addEventListener("keydown", (event) => {
      const to = { ArrowLeft: i - 1, ArrowRight: i + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      select((to + panels.length) % panels.length).focus();
    });
    return tab;
  });

  /**
   * @param {number} chosen
   * @returns {HTMLButtonElement} its tab
   */
  const select = (chosen) => {
    for (const [i, tab] of tabs.entries()) {
      tab.ariaSelected = String(i === chosen);
      tab.tabIndex = i === chosen ? 0 : -1;
      panels[i].hidden = i !== chosen;
    }
    return tabs[chosen];
  };

  // A link to a line opens the tab that has it.
  const reveal = () => {
    const linked = document.getElementById(location.hash.slice(1));
    const holder = panels.findIndex((panel) => panel.hidden && panel.contains(linked));
    if (holder < 0) return;
    select(holder);
    linked?.scrollIntoView();
  };
  addEventListener("hashchange", reveal);
  select(0);
  reveal();
}
