// The switch between light and dark. header.html applies the saved choice before the first paint.

import { isDark, onSchemeChange } from "./scheme.js";

const GISCUS = "https://giscus.app";

const root = document.documentElement;
const button = document.getElementById("pulgo-theme");

function show() {
  button?.setAttribute("aria-pressed", String(isDark()));
  const theme = isDark() ? "dark" : "light";
  const comments = /** @type {HTMLIFrameElement | null} */ (document.querySelector("iframe.giscus-frame"));
  comments?.contentWindow?.postMessage({ giscus: { setConfig: { theme } } }, GISCUS);
}

// A page that Back takes from the browser's cache is as it was left, and the reader may have switched since.
function catchUp() {
  try {
    const saved = localStorage.getItem("theme");
    if (saved && saved !== root.dataset.theme) root.dataset.theme = saved;
  } catch {
    // Without storage, no other page can have had a say.
  }
}

button?.addEventListener("click", () => {
  root.dataset.theme = isDark() ? "light" : "dark";
  try {
    localStorage.setItem("theme", root.dataset.theme);
  } catch {
    // Without storage, the choice lasts for this page.
  }
});
onSchemeChange(show);
addEventListener("pageshow", catchUp);
// giscus can be told the theme only after it has sent its first message.
addEventListener("message", function greet(event) {
  if (event.origin !== GISCUS) return;
  removeEventListener("message", greet);
  show();
});
show();
