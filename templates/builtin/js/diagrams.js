// Draws Mermaid's diagrams once it has come, and again when the page turns light or dark.

import { element } from "./element.js";
import { isDark, onSchemeChange } from "./scheme.js";

/** A wide diagram shrinks to the page, but no further than this; then it scrolls. */
const SMALLEST_SCALE = 0.7;

let drawings = 0;

/**
 * @param {Element} holder
 * @param {NonNullable<Window["mermaid"]>} mermaid
 */
async function draw(holder, mermaid) {
  const fence = /** @type {HTMLElement} */ (holder.firstElementChild);
  drawings++;
  const { svg } = await mermaid.render(`pulgo-drawing-${drawings}`, fence.querySelector("pre")?.textContent ?? "");
  const picture = element("div", "diagram");
  picture.innerHTML = svg; // Mermaid has cleaned it
  picture.tabIndex = 0;
  const drawn = /** @type {SVGSVGElement} */ (picture.querySelector("svg"));
  drawn.style.minWidth = `${drawn.viewBox.baseVal.width * SMALLEST_SCALE}px`;
  fence.hidden = true;
  holder.replaceChildren(fence, picture);
}

function drawAll() {
  const { mermaid } = window;
  if (!mermaid) return;
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: "strict",
    suppressErrorRendering: true,
    theme: isDark() ? "dark" : "neutral",
    fontFamily: getComputedStyle(document.body).fontFamily,
  });
  for (const holder of document.querySelectorAll(".pulgo-diagram")) {
    draw(holder, mermaid).catch((error) => {
      const note = element("p", "pulgo-broken", `그림을 그리지 못했습니다: ${error.message}`);
      holder.replaceChildren(holder.children[0], note);
    });
  }
}

document.getElementById("pulgo-mermaid")?.addEventListener("load", drawAll);
onSchemeChange(drawAll);
drawAll();
