// Marks where a text has the words of a query.

import { element } from "./element.js";

/** @import { Form } from "./search-forms.js" */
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
 * @param {Form[]} word
 * @param {string} text all that a post has
 * @returns {RegExp} the forms that the text has; or else what the word may become
 */
function patternOfWord(word, text) {
  const present = word.filter((form) => form.exact.test(text));
  if (present.length === 0) return word[0].loose;
  const sure = present.filter((form) => !form.isDoubtful);
  const longestFirst = (sure.length > 0 ? sure : present).sort((a, b) => b.letters.length - a.letters.length);
  return new RegExp(longestFirst.map((form) => form.exact.source).join("|"), "iu");
}

/**
 * @param {Query} query
 * @param {string} text all that a post has
 * @returns {RegExp} that matches any of the words
 */
export function patternToMark(query, text) {
  const sources = query.words.map((word) => patternOfWord(word, text).source);
  return new RegExp(`(${sources.join("|")})`, "iu");
}

/**
 * @param {Query} query
 * @param {string[]} passages
 * @returns {number} the first that has the words in a row, or else the most and the rarest of them; -1 if none has any
 */
export function bestOf({ words, phrase }, passages) {
  const inRow = passages.findIndex((passage) => phrase.test(passage));
  if (inRow >= 0) return inRow;
  const worths = passages.map(() => 0);
  const all = passages.join("\n");
  for (const word of words) {
    const pattern = patternOfWord(word, all);
    const holders = [...passages.keys()].filter((i) => pattern.test(passages[i]));
    for (const i of holders) worths[i] += 1 / holders.length;
  }
  const best = Math.max(...worths);
  return best > 0 ? worths.indexOf(best) : -1;
}
