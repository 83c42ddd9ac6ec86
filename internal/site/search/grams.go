package search

import (
	"unicode"
	"unicode/utf8"
)

// A gram is the hash of a character, or of a pair of them. search-index.js
// computes the same hashes. Two that collide only make a post likely in vain.
type gram uint32

const (
	gramBits = 20
	numGrams = 1 << gramBits
)

// In a gram of one character, one of these stands in place of the first of a pair.
const (
	alone     rune = 0 // the character itself
	asOpening rune = 1 // the opening of some syllable
	asWord    rune = 2 // a syllable that is a word by itself, as 큐 is in "큐를" and not in "큐브"
)

// These start the grams that are not of characters.
const (
	asTopic rune = 3 // hashed with the number of a topic of the glossary
	asName  rune = 4 // hashed with each letter of a name in code, in turn
)

// hash returns the gram of a pair.
func hash(first, second rune) gram {
	mixed := (uint32(first) * 0x9E3779B1) ^ uint32(second)
	mixed *= 0x85EBCA6B
	return gram(mixed >> (32 - gramBits))
}

// withRehash makes add take a second gram with each. A topic or a name would otherwise have
// just one, and if that collided with a common gram, a query would fetch many posts in vain.
func withRehash(add func(gram)) func(gram) {
	return func(g gram) {
		add(g)
		add(rehash(g))
	}
}

func rehash(g gram) gram { return hash(rune(g), alone) }

// eachGram calls add with each gram of a text, which it takes in lower case and without gaps.
//
// A syllable has two more grams than other characters, so that it is found while
// it is half typed. 보관 has the opening 고, and the pair of 보 and the initial ㄱ.
// A Latin letter has one more, with the two before it, since most posts have most pairs of those.
func eachGram(text string, add func(gram)) {
	previous, beforeThat := alone, alone
	inWord := false
	for at, r := range text {
		startsWord := !inWord
		inWord = isSyllable(r)
		if inWord {
			add(hash(asOpening, opening(r)))
			add(hash(previous, initial(r)))
			if startsWord && mayEndWord(text[at+syllableBytes:]) {
				add(hash(asWord, r))
			}
		} else {
			r = fold(r)
		}
		if r == dropped {
			continue
		}
		add(hash(alone, r))
		add(hash(previous, r))
		if isLatin(beforeThat) && isLatin(previous) && isLatin(r) {
			add(hash(rune(hash(beforeThat, previous)), r))
		}
		previous, beforeThat = r, previous
	}
}

// dropped is what a gap is folded to. [strings.Map] leaves it out.
const dropped = -1

// fold returns a character as the index has it.
func fold(r rune) rune {
	switch {
	case isGap(r):
		return dropped
	case r == '×': // which readers type as x
		return 'x'
	}
	return unicode.ToLower(r)
}

func isLatin(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// mayEndWord reports whether the text that follows a syllable starts with an ending, or with no syllable.
func mayEndWord(rest string) bool {
	next, _ := utf8.DecodeRuneInString(rest)
	return !isSyllable(next) || startsEnding[next]
}

// Unicode sorts the Hangul syllables by initial, then by vowel, then by final.
const (
	firstSyllable = '가'
	lastSyllable  = '힣'
	syllableBytes = 3
	perVowel      = 28            // 27 finals, or none
	perInitial    = 21 * perVowel // 21 vowels
	firstInitial  = '\u1100'      // ㄱ, in the block of initials
)

func isSyllable(r rune) bool {
	return firstSyllable <= r && r <= lastSyllable
}

// initial returns a syllable's first consonant.
func initial(syllable rune) rune {
	return firstInitial + (syllable-firstSyllable)/perInitial
}

// firstKeys has, for each vowel from ㅏ to ㅣ, the vowel that its first key gives: ㅗ for ㅘ.
var firstKeys = []rune("ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅗㅗㅗㅛㅜㅜㅜㅜㅠㅡㅡㅣ")

// opening returns what the first two keys of a syllable give: 고 for 관.
func opening(syllable rune) rune {
	offset := (syllable - firstSyllable) % perInitial
	firstWithInitial := syllable - offset // 가 for 관
	vowel := firstKeys[offset/perVowel] - 'ㅏ'
	return firstWithInitial + vowel*perVowel
}
