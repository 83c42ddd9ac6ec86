// Typesets math once KaTeX has come. Until then, or without it, the TeX stays readable.

/** @param {string} selector */
const all = (selector) => /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));

function typeset() {
  if (!window.katex) return;
  document.getElementById("pulgo-katex-style")?.setAttribute("media", "all");
  for (const math of all(".prose .math:not(.typeset)")) {
    const tex = math.textContent ?? "";
    try {
      window.katex.render(tex, math, { displayMode: math.classList.contains("display"), strict: false });
      math.classList.add("typeset");
    } catch {
      math.textContent = tex;
    }
  }
  document.fonts.ready.then(fit);
}

/** Lets a formula that is wider than the page scroll by itself, from the keyboard too. */
function fit() {
  for (const math of all(".math.typeset")) {
    const room = math.closest("p, li, td, div:not(.math)")?.clientWidth ?? 0;
    const width = Math.max(math.scrollWidth, math.offsetWidth);
    if (width > room + 1) {
      math.classList.toggle("wide", !math.classList.contains("display"));
      math.tabIndex = 0;
    }
  }
}

document.getElementById("pulgo-katex")?.addEventListener("load", typeset);
addEventListener("load", fit);
addEventListener("resize", fit);
typeset();
