// Hangul, as it is typed. A syllable is an initial, a vowel and perhaps a final, in that order.

/** @typedef {{letters: string[], exact: RegExp, loose: RegExp}} Term A word of a query; `loose` lets its end be half typed. */

export const INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FINALS = ["", ..."ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ".split(" ")];
/** Two consonants in a row may come as one character: ㅂ and ㅅ as ㅄ. */
const JOINED = new Map([..."ㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ"].map((joined, i) => [joined, FINALS.filter((final) => final.length === 2)[i]]));
/** How many of the following vowels begin with this one's key: ㅗ goes on to ㅘ, ㅙ and ㅚ. */
const LONGER_VOWELS = new Map([
  [8, 3],
  [13, 3],
  [18, 1],
]);
const FIRST = 0xac00;

/** @param {number} code */
const char = (code) => String.fromCodePoint(code);
/** @param {string} letter */
export const code = (letter) => letter.codePointAt(0) ?? 0;
/** @param {string} letter */
export const isSyllable = (letter) => letter >= "가" && letter <= "힣";

/**
 * @param {string} letter
 * @returns {string} a pattern for the letter, or for any syllable that a consonant begins
 */
function patternOf(letter) {
  const first = FIRST + INITIALS.indexOf(letter) * 588;
  return first >= FIRST ? `[${letter}${char(first)}-${char(first + 587)}]` : letter.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&");
}

/**
 * @param {string} letter the last of a word, which may be half typed
 * @returns {string[][]} what it may be on the way to: 봄 to 보ㅁ, 서 to 섬, 고 to 관
 */
function continuations(letter) {
  if (!isSyllable(letter)) return [];
  const at = code(letter) - FIRST;
  const final = FINALS[at % 28];
  const bare = code(letter) - (at % 28);
  if (!final) {
    const count = 28 * (1 + (LONGER_VOWELS.get((at / 28) % 21) ?? 0));
    return Array.from({ length: count - 1 }, (_, i) => [char(bare + i + 1)]);
  }
  const longer = FINALS.flatMap((other, i) => (other.length === 2 && other[0] === final ? [[char(bare + i)]] : []));
  return [[char(bare + FINALS.indexOf(final.slice(0, -1))), final.slice(-1)], ...longer];
}

/**
 * @param {string} word
 * @returns {Term} with patterns that allow space between letters
 */
export function termOf(word) {
  const letters = [...word].flatMap((letter) => [...(JOINED.get(letter) ?? letter)]);
  // A number or an abbreviation is never spaced: 2589 is not in "25 89", nor dp in "read pairs".
  const gap = /^(\d+|[a-z]{1,4})$/.test(word) ? "" : "\\s*";
  /** @param {string[]} some */
  const source = (some) => some.map(patternOf).join(gap);
  const last = letters[letters.length - 1];
  const endings = [[last], ...continuations(last)].map(source).join("|");
  const stem = letters.length > 1 ? source(letters.slice(0, -1)) + gap : "";
  return { letters, exact: new RegExp(source(letters), "iu"), loose: new RegExp(`${stem}(?:${endings})`, "iu") };
}

/**
 * @param {Term} term
 * @returns {string[]} as much of the term as is sure, if its last syllable is half typed
 */
export function sureLetters({ letters }) {
  const last = letters[letters.length - 1];
  if (!isSyllable(last)) return letters;
  if (letters.length > 1) return [...letters.slice(0, -1), INITIALS[Math.floor((code(last) - FIRST) / 588)]];
  return (code(last) - FIRST) % 28 ? continuations(last)[0] : letters;
}

/**
 * @param {string} syllable
 * @returns {string} what its first two keys give: 고 for 관
 */
export function openingOf(syllable) {
  const at = Math.floor((code(syllable) - FIRST) / 28);
  const vowel = at % 21;
  const first = [...LONGER_VOWELS].find(([short, count]) => short < vowel && vowel <= short + count)?.[0] ?? vowel;
  return char(FIRST + (at - vowel + first) * 28);
}
