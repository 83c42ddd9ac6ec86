// Says how well a post answers a query. A word counts for more in the title than in a tag, a heading or
// the text; for more if the post has it often; and for more if few posts have it.

import { withoutSigns } from "./search-query.js";

/** @import { Form, Query } from "./search-query.js" */
/** @import { Post, Presence, Text } from "./search-index.js" */

/** What one word is worth. */
const WEIGHTS = { title: 10, label: 4, heading: 1.5, text: 1, often: 0.6 };
/** How well a text has a word. */
const FITS = { whole: 1, exact: 0.6, loose: 0.25 };
/** What the query as a whole is worth. The first three outweigh all else. */
const BONUSES = { title: 40_000, problem: 20_000, name: 10_000, titlePhrase: 30, coverage: 30, textPhrase: 4 };
/** A word counts as often each time that its number grows so many times over. */
const OFTEN = 3;
/** In a text longer than this, a word must come more often to count for as much. */
const USUAL_LENGTH = 2000;
const LEADING_BRACKETS = /^(?:\[[^\]]*\]\s*)+/;

/** @param {Post} post */
export const labelsOf = (post) => [...(post.problems ?? []), ...(post.tags ?? [])].join(" · ");
/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/**
 * @param {Form} form
 * @param {string} text
 * @returns {number}
 */
function fitOfForm({ whole, exact, loose, worth }, text) {
  if (!loose.test(text)) return 0;
  if (whole.test(text)) return worth * FITS.whole;
  return worth * (exact.test(text) ? FITS.exact : FITS.loose);
}

/**
 * @param {Form[]} word
 * @param {string} text
 * @returns {number} from 0, if the text lacks the word, to 1
 */
const fitOf = (word, text) => Math.max(...word.map((form) => fitOfForm(form, text)));

/** @type {(query: Query, text: string) => boolean} */
export const hasAll = (query, text) => query.words.every((word) => fitOf(word, text) > 0);

/**
 * @param {Query} query
 * @param {Post} post
 * @returns {import("./search-index.js").Solved | undefined} the post's problem that the query names by its number
 */
export function problemOf({ judge, numbers }, post) {
  return post.solves?.find((solved) => {
    const isOtherJudges = judge && solved.judge && judge !== solved.judge;
    return !isOtherJudges && numbers.has(withoutSigns(solved.number));
  });
}

/**
 * @param {Post} post
 * @returns {string[]} what it is called besides its title: 세그먼트 트리 for "[구간쿼리] 세그먼트 트리", and its problems' names
 */
function namesOf({ title, problems = [], solves = [] }) {
  const problemNames = problems.map((label, i) => label.slice(solves[i].number.length));
  return [title.replace(LEADING_BRACKETS, ""), ...problemNames];
}

/**
 * @param {Query} query
 * @param {Post} post
 * @returns {number} what the title and the problems are worth for the query as a whole
 */
function bonusOf(query, post) {
  const inTitle = query.words.filter((word) => fitOf(word, post.title) > 0);
  const coverage = sum(inTitle.map((word) => word[0].letters.length)) / (withoutSigns(post.title).length || 1);
  let bonus = BONUSES.coverage * Math.min(1, coverage);
  if (query.name.test(post.title)) bonus += BONUSES.title;
  else if (namesOf(post).some((name) => query.name.test(name))) bonus += BONUSES.name;
  if (problemOf(query, post)) bonus += BONUSES.problem;
  if (query.words.length > 1 && query.phrase.test(post.title)) bonus += BONUSES.titlePhrase;
  return bonus;
}

/**
 * @param {Query} query
 * @param {Post} post
 * @param {number[]} inText what each word is worth in the post's text
 * @param {number[]} rarities of the words
 * @returns {number} 0 if the post lacks a word
 */
export function scoreOf(query, post, inText, rarities) {
  const labels = labelsOf(post);
  const worths = query.words.map((word, i) => {
    return WEIGHTS.title * fitOf(word, post.title) + WEIGHTS.label * fitOf(word, labels) + inText[i];
  });
  const isProblemAskedFor = query.namesProblem && problemOf(query, post);
  if (worths.includes(0) && !isProblemAskedFor) return 0;
  return sum(worths.map((worth, i) => worth * rarities[i])) + bonusOf(query, post);
}

/** @type {(postsWithWord: number, posts: number) => number} */
export const rarityOf = (postsWithWord, posts) => Math.log(2 + posts / (postsWithWord + 1));

/**
 * @param {Presence | undefined} presence
 * @returns {number} what a word is likely worth in a text that has not been fetched
 */
export function likelyWorth(presence) {
  if (!presence) return 0;
  const { worth, often, inHeading } = presence;
  return worth * (WEIGHTS.text + WEIGHTS.often * often + (inHeading ? WEIGHTS.heading : 0));
}

/**
 * @param {Query} query
 * @param {Text} text
 * @returns {number[]} what each word is worth in a text
 */
export function worthsIn(query, { prose, headings }) {
  const isInRow = query.words.length > 1 && query.phrase.test(prose);
  const phraseShare = isInRow ? BONUSES.textPhrase / query.words.length : 0;
  const allHeadings = headings.map((heading) => heading.text).join(" · ");
  return query.words.map((word) => {
    const times = Math.max(...word.map((form) => (form.isDoubtful ? 0 : prose.split(form.exact).length - 1)));
    const density = times / Math.sqrt(Math.max(1, prose.length / USUAL_LENGTH));
    const often = Math.log(Math.max(1, density)) / Math.log(OFTEN);
    const inProse = fitOf(word, prose) * (WEIGHTS.text + WEIGHTS.often * often);
    return inProse + WEIGHTS.heading * fitOf(word, allHeadings) + phraseShare;
  });
}
