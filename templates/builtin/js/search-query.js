// Reads a query: its words, the forms that each may have in a post, and the problem that it names.

import { isSyllable, termOf } from "./hangul.js";

/** @import { Index } from "./search-index.js" */

/**
 * @typedef {object} Form A way in which a post may have a word.
 * @property {string} text
 * @property {string[]} letters
 * @property {RegExp} whole matches it as a word by itself
 * @property {RegExp} exact matches it inside a longer word too
 * @property {RegExp} loose lets its end be half typed, if it is the end of the query
 * @property {number} worth 1 as it was typed, and less without its ending
 * @property {boolean} isShort it is one syllable that lost an ending, so it counts only as a word by itself
 * @property {boolean} isDoubtful the ending that it lost is more likely a part of the word, as in 미로
 */

/**
 * @typedef {object} Query
 * @property {Form[][]} words for each, the form as it was typed comes first
 * @property {RegExp} phrase matches all the words in a row
 * @property {RegExp} name matches a text that is the words and nothing else
 * @property {string} judge the key of the one that it names, or ""
 * @property {Set<string>} numbers what may be a problem's number, without signs
 * @property {boolean} namesProblem a judge, "#" or 번 says that a number is a problem's
 */

const QUERY_LENGTH = 100;
const WORTH = { stem: 0.9, doubtful: 0.15 };
/** After one syllable, only these and longer endings are seldom a part of the word. */
const SURE_ENDINGS = "은는을를란";
/** What the keys give on the way to the commonest endings. */
const HALF_TYPED_ENDINGS = ["으", "르", "느", "ㅇ", "ㄹ", "ㄴ", "엣"];
/** 2589번, perhaps half typed. */
const NUMBERED = /^(?<number>\d+[a-z]?)(?:번(?:문제)?|버|ㅂ)$/;
const SAYS_PROBLEM = /#\d|\d\s?번/;
const HASH_BEFORE_WORD = /#(?=[\p{L}\d])/gu;
const NAME_AND_NUMBER = /^(?<name>\D+)(?<number>\d.*)$/;

/** @param {string} text */
export const withoutSigns = (text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/**
 * @param {Index} index
 * @returns {string} a pattern for one space or sign between words
 */
const gapOf = (index) => `[\\s${index.gaps.replace(/[-\\\]]/g, "\\$&")}]`;

/**
 * @param {Index} index
 * @param {string} name
 * @returns {string} the key of the judge of that name, or ""
 */
const judgeNamed = (index, name) => Object.keys(index.judges).find((key) => index.judges[key].includes(name)) ?? "";

/**
 * @param {string} text in lower case
 * @param {Index} index
 * @returns {string[]} its words, where 백준2589 is two
 */
function split(text, index) {
  const words = text.replace(HASH_BEFORE_WORD, " ").split(new RegExp(gapOf(index), "u"));
  return words.filter(Boolean).flatMap((word) => {
    const parts = word.match(NAME_AND_NUMBER)?.groups;
    return parts && judgeNamed(index, parts.name) ? [parts.name, parts.number] : [word];
  });
}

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
  const wordEnd = `(?:(?!${kindOf(last)})|(?=${startsEnding}))`;
  const whole = new RegExp(`(?<!${kindOf(letters[0])})${exact.source}${wordEnd}`, "iu");
  return { text, letters, whole, exact, loose, worth: 1, isShort: false, isDoubtful: false };
}

/**
 * @param {string} stem
 * @param {string} word
 * @param {Index} index
 * @returns {Form}
 */
function stemFormOf(stem, word, index) {
  const form = formOf(stem, index);
  const ending = word.slice(stem.length);
  const isShort = stem.length === 1 && isSyllable(stem);
  const isSureEnding = SURE_ENDINGS.includes(ending) || (ending.length > 1 && index.endings.includes(ending));
  const isDoubtful = isShort && !isSureEnding;
  const exact = stem.length === 1 ? form.whole : form.exact;
  return { ...form, exact, loose: exact, worth: isDoubtful ? WORTH.doubtful : WORTH.stem, isShort, isDoubtful };
}

/**
 * @param {string} word
 * @param {boolean} isLast
 * @param {Index} index
 * @returns {Form[]}
 */
function formsOf(word, isLast, index) {
  const typed = formOf(word, index);
  if (!isLast) typed.loose = typed.exact;
  return [typed, ...stemsOf(word, index).map((stem) => stemFormOf(stem, word, index))];
}

/**
 * @param {Form[][]} words
 * @returns {Set<string>} each word, and each with those before it: "1850 a" may be 1850A, and "two sum" two-sum
 */
function numbersIn(words) {
  const numbers = new Set();
  for (const first of words.keys()) {
    let before = "";
    for (const forms of words.slice(first)) {
      for (const { text } of forms) numbers.add(withoutSigns(before + text));
      before += forms[0].text;
    }
  }
  return numbers;
}

/**
 * @param {string} typed
 * @param {Index} index
 * @returns {Query}
 */
export function readQuery(typed, index) {
  const text = typed.normalize().toLowerCase().slice(0, QUERY_LENGTH);
  const texts = split(text, index);
  const all = texts.map((word, i) => formsOf(word, i === texts.length - 1, index));

  /** @param {Form[]} forms */
  const judgeOf = (forms) => forms.map((form) => judgeNamed(index, form.text)).find(Boolean) ?? "";
  const judge = all.map(judgeOf).find(Boolean) ?? "";
  const others = all.filter((forms) => !judgeOf(forms));
  // Beside a number, a judge's name only says whose number it is. A post may spell it otherwise, or not at all.
  const hasNumber = others.some((forms) => /\d/.test(forms[0].text));

  const gaps = `${gapOf(index)}*`;
  const inRow = all.map((forms) => `#?(?:${forms.map((form) => form.exact.source).join("|")})`).join(gaps);
  const words = hasNumber ? others : all.map((forms) => withJudgeNames(forms, judgeOf(forms), index));
  return {
    words,
    phrase: new RegExp(inRow, "iu"),
    name: new RegExp(`^${gaps}${inRow}${gaps}$`, "iu"),
    judge,
    numbers: numbersIn(others),
    namesProblem: judge !== "" || SAYS_PROBLEM.test(text),
  };
}

/**
 * @param {Form[]} forms
 * @param {string} judge that the word names, or ""
 * @param {Index} index
 * @returns {Form[]} with the judge's other names, so that boj finds 백준
 */
function withJudgeNames(forms, judge, index) {
  const others = [...new Set(index.judges[judge])].filter((name) => forms.every((form) => form.text !== name));
  const names = others.map((name) => formOf(name, index));
  return [...forms, ...names.map((form) => ({ ...form, exact: form.whole, loose: form.whole, worth: WORTH.stem }))];
}
