// Says how well a post answers a query. A word counts for more in the title than in a tag, a heading or
// the text; for more if the post has it often; and for more if few posts have it.

import { isSynonym } from "./search-forms.js";
import { NAME_START, NAME_WORTH } from "./search-index.js";
import { withoutSigns } from "./search-query.js";

/** @import { Form } from "./search-forms.js" */
/** @import { Query } from "./search-query.js" */
/** @import { Post, Presence, Text } from "./search-index.js" */

/** What one word is worth. */
const WEIGHTS = { title: 10, problem: 4, tag: 4, text: 1, heading: 1.5, often: 0.6 };
/** A write-up is about its problem, and only uses the topics that it names. So it yields to an article on one of them. */
const WRITE_UP_WEIGHTS = { ...WEIGHTS, tag: 1.1 };
const WEIGHTS_OF_ITS_TOPICS = { ...WRITE_UP_WEIGHTS, title: 2, problem: 2, text: 0.6 };
/** How well a text has a word. */
const FITS = { whole: 1, exact: 0.6, loose: 0.25 };
/** What it is worth that the query names a post. These outweigh all else. */
const NAMINGS = { title: 40_000, problem: 20_000, name: 10_000, synonym: 5000 };
/** What else the query as a whole is worth. */
const BONUSES = { titlePhrase: 30, coverage: 30, textPhrase: 4 };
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
 * @returns {boolean} whether the title, after any [label], is another name for the whole query
 */
function isTitledBySynonym({ words }, { title }) {
  const name = withoutSigns(title.replace(LEADING_BRACKETS, ""));
  return words.every((word) => word.filter(isSynonym).some((form) => form.letters.join("") === name));
}

/**
 * @param {Query} query
 * @param {string} title
 * @returns {number} how much of the title the query's words are, from 0 to 1
 */
function coverageOf(query, title) {
  const forms = query.words.flat().filter((form) => !form.isDoubtful);
  forms.sort((a, b) => b.letters.length * b.worth - a.letters.length * a.worth);
  let rest = title;
  let covered = 0;
  for (const { loose, letters, worth } of forms) {
    if (loose.test(rest)) covered += letters.length * worth;
    rest = rest.replace(loose, " ");
  }
  return Math.min(1, covered / (withoutSigns(title).length || 1));
}

/**
 * @param {Query} query
 * @param {Post} post
 * @returns {number} what it is worth that the query names the post, or its problem
 */
function namingOf(query, post) {
  const byNumber = problemOf(query, post) ? NAMINGS.problem : 0;
  if (query.name.test(post.title)) return byNumber + NAMINGS.title;
  if (namesOf(post).some((name) => query.name.test(name))) return byNumber + NAMINGS.name;
  return byNumber + (isTitledBySynonym(query, post) ? NAMINGS.synonym : 0);
}

/**
 * @param {Query} query
 * @param {Post} post
 * @param {number[]} inText what each word is worth in the post's text
 * @param {number[]} rarities of the words
 * @returns {number} 0 if the post lacks a word
 */
export function scoreOf(query, post, inText, rarities) {
  const { title, problems = [], tags = [] } = post;
  const isWriteUp = problems.length > 0;
  const onlyUsesTopic = isWriteUp && query.words.every((word) => word.some(isSynonym));
  const usualWeights = isWriteUp ? WRITE_UP_WEIGHTS : WEIGHTS;
  const weights = onlyUsesTopic ? WEIGHTS_OF_ITS_TOPICS : usualWeights;
  const worths = query.words.map((word, i) => {
    const inNames = Math.max(weights.title * fitOf(word, title), weights.problem * fitOf(word, problems.join(" · ")));
    return Math.max(inNames, weights.tag * fitOf(word, tags.join(" · "))) + weights.text * inText[i];
  });
  const isProblemAskedFor = query.namesProblem && problemOf(query, post);
  if (worths.includes(0) && !isProblemAskedFor) return 0;

  const isInRow = query.words.length > 1 && query.phrase.test(title);
  const bonus = BONUSES.coverage * coverageOf(query, title) + (isInRow ? BONUSES.titlePhrase : 0);
  return namingOf(query, post) + sum(worths.map((worth, i) => worth * rarities[i])) + (onlyUsesTopic ? 0 : bonus);
}

/** @type {(postsWithWord: number, posts: number) => number} */
export const rarityOf = (postsWithWord, posts) => Math.log(2 + posts / (postsWithWord + 1));

/**
 * @param {Presence[]} presences one for each form that a post seems to have
 * @returns {number} what a word is likely worth in a text that has not been fetched
 */
export function likelyWorth(presences = []) {
  const worths = presences.map(({ worth, often, inHeading }) => {
    return worth * (1 + WEIGHTS.often * often + (inHeading ? WEIGHTS.heading : 0));
  });
  return Math.max(0, ...worths);
}

/**
 * @param {Form[]} word
 * @param {string} names
 * @returns {number}
 */
function worthInCode(word, names) {
  const own = word.filter((form) => !isSynonym(form));
  if (own.some((form) => form.whole.test(names))) return NAME_WORTH.whole;
  const [typed] = word;
  const isPartOfName = typed.letters.length >= NAME_START && typed.exact.test(names);
  return isPartOfName ? NAME_WORTH.start : 0;
}

/**
 * @param {Query} query
 * @param {Text} text
 * @returns {number[]} what each word is worth in a text
 */
export function worthsIn(query, { prose, headings, names }) {
  const allNames = names.join(" ");
  const isInRow = query.words.length > 1 && query.phrase.test(`${prose}\n${allNames}`);
  const phraseShare = isInRow ? BONUSES.textPhrase / query.words.length : 0;
  const allHeadings = headings.map((heading) => heading.text).join(" · ");
  return query.words.map((word) => {
    const times = Math.max(...word.map((form) => (form.isDoubtful ? 0 : prose.split(form.exact).length - 1)));
    const density = times / Math.sqrt(Math.max(1, prose.length / USUAL_LENGTH));
    const often = Math.log(Math.max(1, density)) / Math.log(OFTEN);
    const inProse = fitOf(word, prose) * (1 + WEIGHTS.often * often);
    return Math.max(inProse, worthInCode(word, allNames)) + WEIGHTS.heading * fitOf(word, allHeadings) + phraseShare;
  });
}
