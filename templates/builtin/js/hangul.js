// Hangul, as it is typed. A syllable is an initial, a vowel and perhaps a final, and Unicode sorts them by those.

/** @typedef {{letters: string[], exact: RegExp, loose: RegExp}} Term A word of a query; `loose` lets its end be half typed. */

export const INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
/** Each is spelled as its keys. The first is none. */
const FINALS = ",ㄱ,ㄲ,ㄱㅅ,ㄴ,ㄴㅈ,ㄴㅎ,ㄷ,ㄹ,ㄹㄱ,ㄹㅁ,ㄹㅂ,ㄹㅅ,ㄹㅌ,ㄹㅍ,ㄹㅎ,ㅁ,ㅂ,ㅂㅅ,ㅅ,ㅆ,ㅇ,ㅈ,ㅊ,ㅋ,ㅌ,ㅍ,ㅎ".split(
  ",",
);
const TWO_KEY_FINALS = FINALS.filter((final) => final.length === 2);
/** The same, each as one character: the keys ㅂ and ㅅ may come as ㅄ. */
const JOINED = "ㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ";
const TWO_KEY_VOWELS = new Map(
  Object.entries({ ㅘ: "ㅗㅏ", ㅙ: "ㅗㅐ", ㅚ: "ㅗㅣ", ㅝ: "ㅜㅓ", ㅞ: "ㅜㅔ", ㅟ: "ㅜㅣ", ㅢ: "ㅡㅣ" }),
);
/** The letters on the keys of the usual keyboard, 두벌식. The capitals that are left out give what their small letters do. */
const KEYS = "qwertyuiopasdfghjklzxcvbnmQWERTOP";
const ON_KEYS = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
const FIRST_SYLLABLE = 0xac00;
const PER_VOWEL = FINALS.length;
const PER_INITIAL = VOWELS.length * PER_VOWEL;

const REGEXP_SYNTAX = /[\\^$.*+?()[\]{}|/]/;
/** A number or an abbreviation is never spaced: 2589 is not in "25 89", nor dp in "read pairs". But kd is in "k-d". */
const NUMBER = /^\d+$/;
const ABBREVIATION = /^[a-z]{1,4}$/;

/** @param {string} letter */
export const code = (letter) => letter.codePointAt(0) ?? 0;
/** @param {string} letter */
export const isSyllable = (letter) => letter >= "가" && letter <= "힣";

/**
 * @param {string} syllable
 * @returns {{initial: string, vowel: string, final: string}}
 */
function split(syllable) {
  const offset = code(syllable) - FIRST_SYLLABLE;
  return {
    initial: INITIALS[Math.floor(offset / PER_INITIAL)],
    vowel: VOWELS[Math.floor((offset % PER_INITIAL) / PER_VOWEL)],
    final: FINALS[offset % PER_VOWEL],
  };
}

/**
 * @param {string} initial
 * @param {string} vowel
 * @param {string} final
 * @returns {string} the syllable
 */
function join(initial, vowel, final) {
  const offset = INITIALS.indexOf(initial) * PER_INITIAL + VOWELS.indexOf(vowel) * PER_VOWEL + FINALS.indexOf(final);
  return String.fromCodePoint(FIRST_SYLLABLE + offset);
}

/**
 * @param {string} letter
 * @returns {string} a pattern for the letter, or for any syllable that a consonant begins
 */
function patternOf(letter) {
  if (letter === "x") return "[x×]";
  if (!INITIALS.includes(letter)) return letter.replace(REGEXP_SYNTAX, "\\$&");
  const first = join(letter, "ㅏ", "");
  const last = join(letter, "ㅣ", "ㅎ");
  return `[${letter}${first}-${last}]`;
}

/**
 * @param {string} syllable with a final
 * @returns {string[]} its letters, if its last key begins the next syllable: 보 and ㅁ for 봄
 */
function detachLastKey(syllable) {
  const { initial, vowel, final } = split(syllable);
  return [join(initial, vowel, final.slice(0, -1)), final.slice(-1)];
}

/**
 * @param {string} letter the last of a word, which may be half typed
 * @returns {string[][]} the letter, and what more keys may make of it: 보ㅁ of 봄, 섬 of 서, 관 of 고
 */
function endingsOf(letter) {
  if (!isSyllable(letter)) return [[letter]];
  const { initial, vowel, final } = split(letter);
  if (final) {
    const longerFinals = TWO_KEY_FINALS.filter((other) => other[0] === final);
    const longer = longerFinals.map((other) => [join(initial, vowel, other)]);
    return [[letter], detachLastKey(letter), ...longer];
  }
  const vowels = [...VOWELS].filter((other) => other === vowel || TWO_KEY_VOWELS.get(other)?.[0] === vowel);
  return vowels.flatMap((other) => FINALS.map((added) => [join(initial, other, added)]));
}

/**
 * @param {string} letter
 * @returns {string[]} ㅂ and ㅅ for ㅄ, and any other letter as it is
 */
function unjoin(letter) {
  const position = JOINED.indexOf(letter);
  return position < 0 ? [letter] : [...TWO_KEY_FINALS[position]];
}

/**
 * @param {string} word
 * @param {string} space
 * @returns {string} a pattern for what may stand between the word's letters
 */
function gapIn(word, space) {
  if (NUMBER.test(word)) return "";
  return ABBREVIATION.test(word) ? "[-_]?" : space;
}

/**
 * @param {string} word or the words of a name, with spaces between them
 * @param {string} space a pattern for what may stand between two words
 * @returns {Term} with patterns that allow that between letters too
 */
export function termOf(word, space) {
  const letters = [...word.replaceAll("×", "x").replaceAll(" ", "")].flatMap(unjoin);
  const gap = gapIn(word, space);
  const patterns = letters.map(patternOf);
  const last = letters[letters.length - 1];
  const endings = endingsOf(last).map((ending) => ending.map(patternOf).join(gap));
  const loosePatterns = patterns.with(-1, `(?:${endings.join("|")})`);
  return { letters, exact: new RegExp(patterns.join(gap), "iu"), loose: new RegExp(loosePatterns.join(gap), "iu") };
}

/**
 * @param {Term} term
 * @returns {string[]} as much of the term as is sure, if its last syllable is half typed
 */
export function sureLetters({ letters }) {
  const last = letters[letters.length - 1];
  if (!isSyllable(last)) return letters;
  const { initial, final } = split(last);
  if (letters.length > 1) return letters.with(-1, initial);
  return final ? detachLastKey(last) : letters;
}

/**
 * @param {string} syllable
 * @returns {string} what its first two keys give: 고 for 관
 */
export function openingOf(syllable) {
  const { initial, vowel } = split(syllable);
  return join(initial, TWO_KEY_VOWELS.get(vowel)?.[0] ?? vowel, "");
}

/**
 * @param {string} text
 * @returns {string} what its keys give in the keyboard's Latin mode: qhanf for 보물
 */
export function keysOf(text) {
  const letters = text.replace(/[가-힣]/g, (syllable) => Object.values(split(syllable)).join(""));
  const single = [...letters].flatMap((letter) => [...(TWO_KEY_VOWELS.get(letter) ?? unjoin(letter))]);
  return single.map((letter) => KEYS[ON_KEYS.indexOf(letter)] ?? letter).join("");
}

/** The letters of one syllable. A consonant before a vowel begins the next. */
const SYLLABLE = new RegExp(
  `([${INITIALS}])(${[...TWO_KEY_VOWELS.values(), ...VOWELS].join("|")})` +
    `((?:${[...TWO_KEY_FINALS, ...FINALS.slice(1)].join("|")})(?![${VOWELS}]))?`,
  "g",
);

/**
 * @param {string} text
 * @returns {string} what its keys give in the keyboard's Korean mode: 보물 for qhanf
 */
export function typedInKorean(text) {
  const letters = text.replace(/[a-z]/gi, (key) => ON_KEYS[KEYS.indexOf(KEYS.includes(key) ? key : key.toLowerCase())]);
  return letters.replace(SYLLABLE, (_, initial, keys, final = "") => {
    const vowel = [...TWO_KEY_VOWELS].find((entry) => entry[1] === keys)?.[0] ?? keys;
    return join(initial, vowel, final);
  });
}
