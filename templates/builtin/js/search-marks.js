// Marks where a text has the words of a query.

import { element } from "./element.js";

/** @import { Query } from "./search-query.js" */

/**
 * @param {string} text
 * @param {RegExp} pattern one group, so that every second part of a split is a match
 * @returns {(string | HTMLElement)[]} the text, with what matches marked
 */
export function marked(text, pattern) {
  return text.split(pattern).map((part, i) => (i % 2 ? element("mark", "found", part) : part));
}

/**
 * @param {Query} query
 * @param {string} text all that a post has
 * @returns {RegExp} for each word, the forms that the text has; or else what the word may become
 */
export function patternToMark(query, text) {
  const sources = query.words.flatMap((word) => {
    const present = word.filter((form) => form.exact.test(text));
    const sure = present.filter((form) => !form.isDoubtful);
    if (present.length === 0) return word[0].loose.source;
    const longestFirst = (sure.length > 0 ? sure : present).sort((a, b) => b.letters.length - a.letters.length);
    return longestFirst.map((form) => form.exact.source);
  });
  return new RegExp(`(${sources.join("|")})`, "iu");
}
