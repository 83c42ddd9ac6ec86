// Links to a frame of a case's player, such as #pulgo-2-1-1-frame-9. internal/site/player_links.go checks those in posts.

const MESSAGE_MS = 2000;

/** @param {HTMLElement} player */
const prefixOf = (player) => `#${player.closest(".pulgo-case")?.id}-frame-`;

/**
 * @param {HTMLElement} player
 * @param {number} at the frame that it shows, from 0
 */
export function setFrameLink(player, at) {
  player.querySelector(".frame-link")?.setAttribute("href", prefixOf(player) + (at + 1));
}

/** @param {HTMLElement} player which a tab or a fold may hide */
function reveal(player) {
  const tab = document.querySelector(`[aria-controls="${player.closest("[role=tabpanel]")?.id}"]`);
  /** @type {HTMLElement | null} */ (tab)?.click();
  player.closest("details")?.setAttribute("open", "");
  player.scrollIntoView();
}

/** @param {HTMLAnchorElement} link */
function copyOnClick(link) {
  const label = link.textContent;
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    history.replaceState(null, "", link.href);
    try {
      await navigator.clipboard.writeText(link.href);
      link.textContent = "복사됨";
    } catch {
      link.textContent = "주소창에서 복사하세요"; // the clipboard is closed to pages on plain http
    }
    setTimeout(() => {
      link.textContent = label;
    }, MESSAGE_MS);
  });
}

/**
 * @param {HTMLElement} player
 * @param {(frame: number) => void} open is called with the frame, from 0, that an address or a link on the page names
 */
export function followFrameLinks(player, open) {
  /** @param {string} hash */
  function follow(hash) {
    const frame = hash.startsWith(prefixOf(player)) && Number(hash.slice(prefixOf(player).length));
    if (!frame || !Number.isInteger(frame)) return;
    reveal(player);
    open(frame - 1);
  }

  const own = /** @type {HTMLAnchorElement | null} */ (player.querySelector(".frame-link"));
  if (own) copyOnClick(own);
  addEventListener("hashchange", () => follow(location.hash));
  // A link to the address that the page has already changes no hash.
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (link !== own && link?.href === location.href) follow(location.hash);
  });
  follow(location.hash);
}
