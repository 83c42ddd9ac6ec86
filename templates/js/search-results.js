// Ranks the posts that match a query, and shows where they match.

import { element } from "./element.js";
import { termOf } from "./hangul.js";
import { candidates, loadIndex, textOf } from "./search-index.js";

/** @import { Term } from "./hangul.js" */
/** @import { Post } from "./search-index.js" */

const PAGE = 10;
/** Each candidate costs a fetch, so a query looks at only so many. */
const CANDIDATES_PER_PAGE = 3 * PAGE;
const QUERY_LENGTH = 100;
const PASSAGE_LENGTH = 120;
const BEFORE_MATCH = 30;
const SCORES = { problem: 100, wholeWord: 20, title: 10, label: 6, looseTitle: 3, looseLabel: 1 };
/** 2589번, perhaps half typed. */
const NUMBERED = /^(?<number>\d+)(?:번|버|ㅂ)$/;
const HALF_EMOJI = /\p{Cs}/gu;

/** @param {Post} post */
const labelsOf = (post) => [...(post.problems ?? []), ...(post.tags ?? [])].join(" · ");
/** @type {(post: Post, text: string) => string} */
const allOf = (post, text) => `${post.title}\n${labelsOf(post)}\n${text}`;

/**
 * @param {string} query
 * @returns {Term[]}
 */
function termsOf(query) {
  const text = query.normalize().toLowerCase().slice(0, QUERY_LENGTH);
  const words = text.split(/\s+/).filter(Boolean);
  return words.map((word) => termOf(word.replace(NUMBERED, "$<number>")));
}

/**
 * @param {Post} post
 * @param {Term} term
 * @returns {number}
 */
function scoreTerm(post, { letters, exact, loose }) {
  const word = letters.join("");
  const title = post.title.toLowerCase();
  const labels = labelsOf(post);
  const numbers = post.problems?.map((problem) => problem.toLowerCase().split(" ")[0]);
  const bonus = numbers?.includes(word) ? SCORES.problem : 0;
  const wholeWords = title.split(/[^a-z0-9]+/); // 2589, and not 12589
  if (wholeWords.includes(word)) return bonus + SCORES.wholeWord;
  if (exact.test(title)) return bonus + SCORES.title;
  if (exact.test(labels)) return bonus + SCORES.label;
  if (loose.test(title)) return bonus + SCORES.looseTitle;
  if (loose.test(labels)) return bonus + SCORES.looseLabel;
  return bonus;
}

/**
 * @param {Post[]} posts
 * @param {Term[]} terms
 * @returns {number[]} the posts whose title and labels hold every term: best first, then newest
 */
function rank(posts, terms) {
  const matches = [];
  for (const [number, post] of posts.entries()) {
    const scores = terms.map((term) => scoreTerm(post, term));
    if (scores.includes(0)) continue;
    matches.push({ number, score: scores.reduce((a, b) => a + b) });
  }
  matches.sort((a, b) => b.score - a.score || b.number - a.number);
  return matches.map(({ number }) => number);
}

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
 * @param {Post} post
 * @param {string} text
 * @param {Term[]} terms
 * @returns {HTMLElement}
 */
function resultOf(post, text, terms) {
  const all = allOf(post, text);
  const patterns = terms.map(({ exact, loose }) => (exact.test(all) ? exact.source : loose.source));
  const pattern = new RegExp(`(${patterns.join("|")})`, "iu");
  const title = element("strong", "", ...marked(post.title, pattern));
  const date = element("time", "", post.date);
  const labels = element("small", "", date, ...marked(labelsOf(post), pattern));
  const passage = element("p", "", ...marked(passageOf(text, pattern), pattern));
  const link = element("a", "", title, labels, passage);
  link.setAttribute("href", post.url);
  return element("li", "", link);
}

/**
 * @param {string} query with at least one word
 * @param {number} pages of results
 * @param {() => boolean} wanted false once a newer query has taken this one's place
 * @returns {Promise<{results: HTMLElement[], more: boolean}>}
 */
export async function find(query, pages, wanted) {
  const terms = termsOf(query);
  const index = await loadIndex();
  const ranked = rank(index.posts, terms);
  const others = await candidates(index, terms);
  const queue = [...new Set([...ranked, ...others])];
  /** @type {HTMLElement[]} */
  const results = [];
  for (let seen = 0; seen < CANDIDATES_PER_PAGE * pages; seen += PAGE) {
    const full = results.length >= PAGE * pages;
    if (full || queue.length === 0 || !wanted()) break;
    const numbers = queue.splice(0, PAGE);
    const texts = await Promise.all(numbers.map((number) => textOf(index, number)));
    for (const [i, text] of texts.entries()) {
      const post = index.posts[numbers[i]];
      const matches = terms.every(({ loose }) => loose.test(allOf(post, text)));
      if (matches) results.push(resultOf(post, text, terms));
    }
  }
  return { results, more: queue.length > 0 };
}
