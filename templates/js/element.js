// Makes elements whose strings stay text.

/**
 * @param {string} tag
 * @param {string} className
 * @param {(string | Node)[]} children
 * @returns {HTMLElement}
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}
