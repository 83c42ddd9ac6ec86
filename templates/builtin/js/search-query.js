// Reads a query: its words, the topics and tiers that they name, and the problem that it asks for.

import { formsOf, gapOf, isSynonym, WORTH, wholeFormOf } from "./search-forms.js";

/** @import { Form } from "./search-forms.js" */
/** @import { Index } from "./search-index.js" */

/**
 * @typedef {object} Query
 * @property {string} text
 * @property {Form[][]} words for each, the form as it was typed comes first
 * @property {RegExp} phrase matches all the words in a row
 * @property {RegExp} name matches a text that is the words and nothing else
 * @property {string} judge the key of the one that it names, or ""
 * @property {boolean} hasNumber if so, the judge's name is not among the words
 * @property {Set<string>} numbers what may be a problem's number, without signs
 * @property {boolean} namesProblem a judge, "#" or 번 says that a number is a problem's
 */

const QUERY_LENGTH = 100;
const SAYS_PROBLEM = /#\d|\d\s?번/;
const HASH_BEFORE_WORD = /#(?=[\p{L}\d])/gu;
/** next_permutation is one word, which a text may spell with any gaps. */
const UNDERSCORE_IN_NAME = /(?<=[a-z]\d*)_(?=[a-z\d])/g;
const NAME_AND_NUMBER = /^(?<name>\D+)(?<number>\d.*)$/;

/** @param {string} text */
export const withoutSigns = (text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/**
 * @param {Index} index
 * @param {string} name in lower case
 * @returns {string} the key of the judge of that name, or ""
 */
export const judgeNamed = (index, name) => Object.keys(index.judges).find((key) => index.judges[key].includes(name)) ?? "";

/**
 * @param {string} text
 * @param {Index} index
 * @returns {string[]} its words, in lower case
 */
export function wordsOf(text, index) {
  const words = text.toLowerCase().split(new RegExp(gapOf(index), "u"));
  return words.filter(Boolean);
}

/** @type {WeakMap<string[][], Map<string, number[]>>} */
const lookups = new WeakMap();

/**
 * @param {string} text without gaps
 * @param {string[][]} groups of names
 * @param {Index} index
 * @returns {number[]} the numbers of the groups that have the text as a name
 */
function groupsWith(text, groups, index) {
  let byName = lookups.get(groups);
  if (!byName) {
    byName = new Map();
    for (const [number, names] of groups.entries()) {
      for (const name of names) {
        const key = wordsOf(name, index).join("");
        byName.set(key, [...(byName.get(key) ?? []), number]);
      }
    }
    lookups.set(groups, byName);
  }
  return byName.get(text) ?? [];
}

/**
 * @param {string} text in lower case
 * @param {Index} index
 * @returns {string[]} its words, where 백준2589 is two, and 골드 4 and "트리"란 are each one
 */
function split(text, index) {
  const sign = `(?!\\s)${gapOf(index)}`;
  const finalEnding = `(?:${index.endings.join("|")})(?!\\S)`;
  const signsBeforeEnding = new RegExp(`(?<=\\S)(?:${sign})+(?=${finalEnding})`, "gu");
  const joined = text.replace(HASH_BEFORE_WORD, " ").replace(UNDERSCORE_IN_NAME, "").replace(signsBeforeEnding, "");
  /** @type {string[]} */
  const words = [];
  for (const word of wordsOf(joined, index)) {
    const parts = word.match(NAME_AND_NUMBER)?.groups;
    const endsTier = words.length > 0 && groupsWith(words.at(-1) + word, index.labels, index).length > 0;
    if (endsTier) words.push(`${words.pop()} ${word}`);
    else if (parts && judgeNamed(index, parts.name)) words.push(parts.name, parts.number);
    else words.push(word);
  }
  return words;
}

/** @type {(name: string, worth: number, index: Index) => Form} */
const nameFormOf = (name, worth, index) => wholeFormOf(wordsOf(name, index).join(" "), worth, index);

/**
 * @param {string} word
 * @param {Index} index
 * @returns {Form[] | null} if it is a tier or a language: as it was typed, and as pages show it
 */
function labelFormsOf(word, index) {
  const labels = groupsWith(word.replace(" ", ""), index.labels, index);
  if (labels.length === 0) return null;
  const shown = labels.map((number) => nameFormOf(index.labels[number][0], WORTH.stem, index));
  return [nameFormOf(word, 1, index), ...shown];
}

/**
 * @param {Form[][]} words
 * @returns {{text: string, first: number, last: number}[]} each word, and each joined to those before it
 */
function runsIn(words) {
  const runs = [];
  for (const first of words.keys()) {
    let before = "";
    for (let last = first; last < words.length; last++) {
      const sure = words[last].filter((form) => !form.isDoubtful && !isSynonym(form));
      runs.push(...sure.map(({ letters }) => ({ text: before + letters.join(""), first, last })));
      before += words[last][0].letters.join("");
    }
  }
  return runs;
}

/**
 * @param {Form[][]} words
 * @param {Index} index
 * @returns {Form[][]} with the names of the topics that they name. Each word of 유니온 파인드 gets them all.
 */
function withSynonyms(words, index) {
  const runs = runsIn(words);
  return words.map((forms, i) => {
    const own = runs.filter(({ first, last }) => first <= i && i <= last);
    const topics = new Set(own.flatMap(({ text }) => groupsWith(text, index.same, index)));
    const synonyms = [...topics].flatMap((topic) => {
      return index.same[topic].map((name) => ({ ...nameFormOf(name, WORTH.synonym, index), topic }));
    });
    return [...forms, ...synonyms];
  });
}

/**
 * @param {Form[]} forms
 * @param {string} judge that the word names, or ""
 * @param {Index} index
 * @returns {Form[]} with the judge's other names, so that boj finds 백준
 */
function withJudgeNames(forms, judge, index) {
  const others = [...new Set(index.judges[judge])].filter((name) => forms.every((form) => form.text !== name));
  return [...forms, ...others.map((name) => wholeFormOf(name, WORTH.stem, index))];
}

/**
 * @param {string} typed
 * @param {Index} index
 * @returns {Query}
 */
export function readQuery(typed, index) {
  const text = typed.normalize().toLowerCase().slice(0, QUERY_LENGTH);
  const texts = split(text, index);
  const all = texts.map((word, i) => labelFormsOf(word, index) ?? formsOf(word, i === texts.length - 1, index));

  /** @param {Form[]} forms */
  const judgeOf = (forms) => forms.map((form) => judgeNamed(index, form.text)).find(Boolean) ?? "";
  const judge = all.map(judgeOf).find(Boolean) ?? "";
  const others = all.filter((forms) => !judgeOf(forms));
  // Beside a number, a judge's name only says whose number it is. A post may spell it otherwise, or not at all.
  const hasNumber = others.some((forms) => /\d/.test(forms[0].text));

  const gaps = `${gapOf(index)}*`;
  const inRow = all.map((forms) => `#?(?:${forms.map((form) => form.exact.source).join("|")})`).join(gaps);
  const words = hasNumber ? others : all.map((forms) => withJudgeNames(forms, judgeOf(forms), index));
  const numbers = runsIn(others).map((run) => withoutSigns(run.text)); // "1850 a" may be 1850A
  return {
    text,
    words: withSynonyms(words, index),
    phrase: new RegExp(inRow, "iu"),
    name: new RegExp(`^${gaps}${inRow}${gaps}$`, "iu"),
    judge,
    hasNumber,
    numbers: new Set(numbers.filter(Boolean)),
    namesProblem: judge !== "" || SAYS_PROBLEM.test(text),
  };
}

/**
 * @param {Query} query
 * @param {Index} index
 * @returns {string} the words that name its first topic, if it has more words than those: 힙 for "c++ 힙 사용법"
 */
export function subjectOf({ words }, index) {
  const isTopic = (/** @type {string} */ text) => groupsWith(text, index.same, index).length > 0;
  const topics = runsIn(words).filter(({ text }) => isTopic(text) && !labelFormsOf(text, index));
  const longest = topics.findLast(({ first }) => first === topics[0].first);
  const named = longest ? words.slice(longest.first, longest.last + 1) : words;
  return named.length < words.length ? named.map(([typed]) => typed.text).join(" ") : "";
}

/** @type {(query: Query, text: string) => boolean} */
export const hasAll = (query, text) => query.words.every((word) => word.some((form) => form.loose.test(text)));
