// The forms that a word of a query may have in a post: as it was typed, without its ending, or as another name.

import { isSyllable, termOf } from "./hangul.js";

/** @import { Index } from "./search-index.js" */

/**
 * @typedef {object} Form A way in which a post may have a word.
 * @property {string} text
 * @property {string[]} letters
 * @property {RegExp} whole matches it as a word by itself
 * @property {RegExp} exact matches it inside a longer word too
 * @property {RegExp} loose lets its end be half typed, if it is the end of the query
 * @property {number} worth 1 as it was typed, and less for any other form
 * @property {boolean} [isShort] it is one syllable that lost an ending, so it counts only as a word by itself
 * @property {boolean} [isDoubtful] the ending that it lost is more likely a part of the word, as in 미로
 * @property {number} [topic] for a synonym, the number of its topic in the glossary
 */

export const WORTH = { stem: 0.9, synonym: 0.75, doubtful: 0.15 };
/** Only these and longer endings are seldom a part of the word. */
const SURE_ENDINGS = "은는을를란";
/** What the keys give on the way to the commonest endings. */
const HALF_TYPED_ENDINGS = ["으", "르", "느", "ㅇ", "ㄹ", "ㄴ", "엣"];
/** 2589번, perhaps half typed. */
const NUMBERED = /^(?<number>\d+[a-z]?)(?:번(?:문제)?|버|ㅂ)$/;

/** @param {Form} form */
export const isSynonym = (form) => form.topic !== undefined;

/**
 * @param {Index} index
 * @returns {string} a pattern for one space or sign between words
 */
export const gapOf = (index) => `[\\s${index.gaps.replace(/[-\\\]]/g, "\\$&")}]`;

/**
 * @param {string} word
 * @param {string[]} endings
 * @returns {string[]} the word without each of the endings that it has
 */
function withoutEnding(word, endings) {
  const fitting = endings.filter((ending) => word.endsWith(ending) && word !== ending);
  return fitting.map((ending) => word.slice(0, -ending.length));
}

/**
 * @param {string} word
 * @param {Index} index
 * @returns {string[]} the word without one ending, or two
 */
function stemsOf(word, index) {
  const once = withoutEnding(word, [...index.endings, ...HALF_TYPED_ENDINGS]);
  const twice = once.flatMap((stem) => withoutEnding(stem, index.endings));
  const stems = [...once, ...twice];
  const numbers = [word, ...stems].flatMap((form) => form.match(NUMBERED)?.groups?.number ?? []);
  const isInitials = /^[ㄱ-ㅎ]+$/.test(word);
  return isInitials ? [] : [...new Set([...stems, ...numbers])];
}

/**
 * @param {string} letter
 * @returns {string} a pattern for the letters with which it makes one word
 */
function kindOf(letter) {
  if (/\d/.test(letter)) return "\\d";
  return /[a-z]/.test(letter) ? "[a-z]" : "[가-힣]";
}

/**
 * @param {string} text
 * @param {Index} index
 * @returns {Form}
 */
function formOf(text, index) {
  const { letters, exact, loose } = termOf(text, `${gapOf(index)}{0,3}`);
  const last = letters[letters.length - 1];
  const startsEnding = `[${index.endings.map((ending) => ending[0]).join("")}]`;
  const wordEnd = `(?:(?!${kindOf(last)}|\\+\\+|#)|(?=${startsEnding}))`; // C is not the start of C++ or C#
  const whole = new RegExp(`(?<!${kindOf(letters[0])})${exact.source}${wordEnd}`, "iu");
  return { text, letters, whole, exact, loose, worth: 1 };
}

/**
 * @param {string} text in lower case
 * @param {number} worth
 * @param {Index} index
 * @returns {Form} that matches only as a word by itself
 */
export function wholeFormOf(text, worth, index) {
  const form = formOf(text, index);
  return { ...form, exact: form.whole, loose: form.whole, worth };
}

/**
 * A stem matches only at the start of a word, so 트라이 does not find 다익스트라.
 * @param {string} stem
 * @param {string} word
 * @param {Index} index
 * @returns {Form[]}
 */
function stemFormsOf(stem, word, index) {
  const ending = word.slice(stem.length);
  const isSureEnding = SURE_ENDINGS.includes(ending) || (ending.length > 1 && index.endings.includes(ending));
  const ifDoubtful = isSureEnding ? {} : { worth: WORTH.doubtful, isDoubtful: true };
  const alone = wholeFormOf(stem, WORTH.stem, index);
  const isShort = stem.length === 1 && isSyllable(stem);
  if (isShort) return [{ ...alone, ...ifDoubtful, isShort }];
  if (stem.length === 1) return [alone];
  const atStart = new RegExp(`(?<!${kindOf(stem[0])})${formOf(stem, index).exact.source}`, "iu");
  return [alone, { ...alone, ...ifDoubtful, exact: atStart, loose: atStart }];
}

/**
 * @param {string} word
 * @param {boolean} isLast of the query
 * @param {Index} index
 * @returns {Form[]} the word as it was typed, and then its stems
 */
export function formsOf(word, isLast, index) {
  const typed = formOf(word, index);
  if (!isLast) typed.loose = typed.exact;
  return [typed, ...stemsOf(word, index).flatMap((stem) => stemFormsOf(stem, word, index))];
}
