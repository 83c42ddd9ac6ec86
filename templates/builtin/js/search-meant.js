// Says what a query that finds nothing may have meant: it was typed in the other mode of the keyboard, or with a slip.

import { keysOf, typedInKorean } from "./hangul.js";
import { formsOf } from "./search-forms.js";
import { wordsOf } from "./search-query.js";

/** @import { Index } from "./search-index.js" */

/** A shorter query would be taken for too many others: in the other mode, dp is 에. */
const FEWEST_KEYS = 4;
/** A number with a slip is another problem's. */
const HAS_DIGIT = /\d/;

/**
 * @param {string} a
 * @param {string} b
 * @returns {boolean} whether one key is wrong, missing or added, or two have changed places
 */
function differBySlip(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  /** @type {(inA: number, inB: number) => boolean} */
  const agreeAfter = (inA, inB) => a.slice(at + inA) === b.slice(at + inB);
  const areSwapped = a[at] === b[at + 1] && a[at + 1] === b[at] && agreeAfter(2, 2);
  return areSwapped || agreeAfter(1, 1) || agreeAfter(1, 0) || agreeAfter(0, 1);
}

/**
 * @param {Index} index
 * @returns {{word: string, keys: string}[]} the words of the glossary, and of titles and labels; the commonest first
 */
function knownWords(index) {
  const names = [...index.same, ...index.labels].flat();
  const unspaced = names.map((name) => wordsOf(name, index).join(""));
  const ofPosts = index.posts.flatMap(({ title, tags = [], problems = [] }) => [title, ...tags, ...problems]);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const word of wordsOf([...names, ...unspaced, ...ofPosts].join(" "), index)) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const sorted = [...counts].sort((a, b) => b[1] - a[1]);
  return sorted.map(([word]) => ({ word, keys: keysOf(word).toLowerCase() }));
}

/** @type {WeakMap<Index, ReturnType<typeof knownWords>>} They are needed at each key that finds nothing. */
const knownByIndex = new WeakMap();

/**
 * @param {string} typed
 * @param {Index} index
 * @returns {string[]} other queries, the likeliest first
 */
export function otherReadings(typed, index) {
  const known = knownByIndex.get(index) ?? knownWords(index);
  knownByIndex.set(index, known);
  /** @param {string} word */
  function nearestKnown(word) {
    const stems = formsOf(word, false, index).filter((form) => !form.isDoubtful);
    const isKnown = stems.some(({ text }) => known.some((each) => each.word === text));
    if (isKnown || HAS_DIGIT.test(word)) return word;
    const allKeys = stems.map(({ text }) => keysOf(text).toLowerCase());
    const long = allKeys.filter((keys) => keys.length >= FEWEST_KEYS);
    const inOtherMode = known.find((each) => allKeys.includes(each.keys));
    const withoutSlip = known.find((each) => long.some((keys) => differBySlip(keys, each.keys)));
    return (inOtherMode ?? withoutSlip)?.word ?? word;
  }
  const text = typed.normalize();
  const words = wordsOf(text, index);
  const mended = words.map(nearestKnown);
  const isMended = mended.some((word, i) => word !== words[i]);
  const readings = isMended ? [mended.join(" ")] : [];
  if (keysOf(text).length >= FEWEST_KEYS) readings.push(typedInKorean(text), keysOf(text));
  return [...new Set(readings)].filter((reading) => reading !== text);
}
