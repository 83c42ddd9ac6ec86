/**
 * @param {string} tag
 * @param {string} className
 * @param {(string | Node)[]} children a string is text, never HTML
 * @returns {HTMLElement}
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}
