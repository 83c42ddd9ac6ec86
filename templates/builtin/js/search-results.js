// Finds the posts that match a query, best first, and shows where they match.

import { element } from "./element.js";
import { forget, loadIndex, postsWith, textOf } from "./search-index.js";
import { readQuery } from "./search-query.js";
import { hasAll, labelsOf, likelyWorth, problemOf, rarityOf, scoreOf, worthsIn } from "./search-rank.js";

/** @import { Index, Post, Text } from "./search-index.js" */
/** @import { Query } from "./search-query.js" */

/** @typedef {{post: Post, text: Text, score: number}} Match */
/** @typedef {{results: HTMLElement[], more: boolean}} Found */

const PAGE = 10;
/** Each candidate costs a fetch, so a page looks at only so many. */
const CANDIDATES_PER_PAGE = 2 * PAGE;
const PASSAGE_LENGTH = 120;
const BEFORE_MATCH = 30;
const HALF_EMOJI = /\p{Cs}/gu;
/** What a word is taken to be worth in a text where no gram tells of it. */
const UNKNOWN_WORTH = 0.1;

/**
 * @param {string} text
 * @param {RegExp} pattern one group, so that every second part of a split is a match
 * @returns {(string | Node)[]} the text, with what matches marked
 */
function marked(text, pattern) {
  return text.split(pattern).map((part, i) => (i % 2 ? element("mark", "", part) : part));
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @returns {string} the text around the first match
 */
function passageOf(text, pattern) {
  const start = Math.max(0, text.search(pattern) - BEFORE_MATCH);
  const end = start + PASSAGE_LENGTH;
  let passage = text.slice(start, end).replace(HALF_EMOJI, "");
  if (start > 0) passage = `…${passage}`;
  if (end < text.length) passage = `${passage}…`;
  return passage;
}

/**
 * @param {Query} query
 * @param {string} text all that a post has
 * @returns {RegExp} for each word, the forms that the text has; or else what the word may become
 */
function patternToMark(query, text) {
  const sources = query.words.flatMap((word) => {
    const present = word.filter((form) => form.exact.test(text));
    const sure = present.filter((form) => !form.isDoubtful);
    if (present.length === 0) return word[0].loose.source;
    return (sure.length > 0 ? sure : present).map((form) => form.exact.source);
  });
  return new RegExp(`(${sources.join("|")})`, "iu");
}

/**
 * @param {Query} query
 * @param {Match} match
 * @returns {string} the fragment of the section that the query is about, or "" for the post as a whole
 */
function sectionOf(query, { post, text }) {
  const numbered = problemOf(query, post);
  if (numbered) return numbered.fragment ?? "";
  if (hasAll(query, post.title)) return "";
  const named = post.solves?.find((_, i) => hasAll(query, post.problems?.[i] ?? ""));
  const heading = text.headings.find((each) => hasAll(query, each.text));
  return named?.fragment ?? heading?.fragment ?? "";
}

/**
 * @param {Query} query
 * @param {Match} match
 * @returns {HTMLElement}
 */
function resultOf(query, match) {
  const { post } = match;
  const { prose } = match.text;
  const pattern = patternToMark(query, `${post.title}\n${labelsOf(post)}\n${prose}`);
  const title = element("strong", "", ...marked(post.title, pattern));
  const date = element("time", "", post.date);
  const problems = post.problems?.filter((label) => !post.title.includes(label));
  const labels = element("small", "", date, ...marked(labelsOf({ ...post, problems }), pattern));
  const passage = passageOf(prose, query.phrase.test(prose) ? query.phrase : pattern);
  const link = element("a", "", title, labels, element("p", "", ...marked(passage, pattern)));
  link.setAttribute("href", post.url + sectionOf(query, match));
  return element("li", "", link);
}

/**
 * @param {Index} index
 * @param {Query} query
 * @returns {Promise<{queue: number[], rarities: number[]}>} the posts that may match, likeliest first and then newest
 */
async function candidatesFor(index, query) {
  const { posts } = index;
  const lists = await Promise.all(query.words.map((word) => postsWith(index, word, query.words.length)));
  const rarities = lists.map((list) => rarityOf(list?.size ?? posts.length, posts.length));
  // Several initials are in nearly every text by chance, so by themselves they find only titles and labels.
  const isOneLetter = query.words.length === 1 && query.words[0][0].letters.length === 1;
  const unknownWorth = isOneLetter || lists.some(Boolean) ? UNKNOWN_WORTH : 0;
  const scores = posts.map((post, number) => {
    const inText = lists.map((list) => (list ? likelyWorth(list.get(number)) : unknownWorth));
    return scoreOf(query, post, inText, rarities);
  });
  const queue = [...posts.keys()].filter((number) => scores[number] > 0);
  queue.sort((a, b) => scores[b] - scores[a] || b - a);
  return { queue, rarities };
}

/**
 * @param {string} typed
 * @param {number} pages
 * @param {() => boolean} wanted
 * @returns {Promise<Found>}
 */
async function findOnce(typed, pages, wanted) {
  const index = await loadIndex();
  const query = readQuery(typed, index);
  if (query.words.length === 0) return { results: [], more: false };
  const { queue, rarities } = await candidatesFor(index, query);

  /** @type {(number: number) => Promise<Match>} */
  async function confirm(number) {
    const post = index.posts[number];
    const text = await textOf(index, number);
    return { post, text, score: scoreOf(query, post, worthsIn(query, text), rarities) };
  }
  /** Each page is put in order by itself, so that more results never move those that a reader has seen. */
  async function nextPage() {
    /** @type {Match[]} */
    const matches = [];
    const likely = queue.slice(0, CANDIDATES_PER_PAGE);
    while (likely.length > 0 && matches.length < PAGE && wanted()) {
      const numbers = likely.splice(0, PAGE - matches.length);
      queue.splice(0, numbers.length);
      const confirmed = await Promise.all(numbers.map(confirm));
      matches.push(...confirmed.filter((match) => match.score > 0));
    }
    return matches.sort((a, b) => b.score - a.score);
  }

  const matches = [];
  for (let page = 0; page < pages; page++) matches.push(...(await nextPage()));
  return { results: matches.map((match) => resultOf(query, match)), more: queue.length > 0 };
}

/**
 * @param {string} typed
 * @param {number} pages of results
 * @param {() => boolean} wanted false once a newer query has taken this one's place
 * @returns {Promise<Found>}
 */
export async function find(typed, pages, wanted) {
  try {
    return await findOnce(typed, pages, wanted);
  } catch {
    forget(); // a file that is missing, or is from another build, means that the index is old
    return findOnce(typed, pages, wanted);
  }
}
