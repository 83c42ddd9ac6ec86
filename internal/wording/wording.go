// Package wording writes numbers and Korean particles as a reader expects them.
//
// It is compiled for the browser too, so it imports only the standard library.
package wording

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Grouped spells a count with thousands separators.
func Grouped[Count int | int64](count Count) string {
	digits := strconv.FormatInt(int64(count), 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// An Ending is the sound with which a word ends, by which a particle takes its form.
type Ending int

// The endings.
const (
	Unknown Ending = iota
	Vowel
	Rieul
	Consonant // any other
)

// Closers are the marks that may stand between a word and its particle, and are not read aloud.
const Closers = `)]}'"’”`

// EndingOf knows how Hangul, numbers and single letters are read. It does not know other words.
func EndingOf(word string) Ending {
	word = strings.TrimRight(word, Closers)
	last, _ := utf8.DecodeLastRuneInString(word)
	zeros := len(word) - len(strings.TrimRight(word, "0"))
	isInTrillions := 12 <= zeros && zeros < 16 // 조
	isLetter := len(word) == 1 && unicode.IsLetter(last)
	switch {
	case '가' <= last && last <= '힣':
		return endingOfSyllable(last)
	case isInTrillions, last == '∞':
		return Vowel
	case !isLetter && !unicode.IsDigit(last):
		return Unknown
	case strings.ContainsRune("178LlRr", last):
		return Rieul
	case strings.ContainsRune("036MmNn", last):
		return Consonant
	}
	return Vowel
}

func endingOfSyllable(syllable rune) Ending {
	const finals, rieul = 28, 8 // as Unicode orders the syllables
	switch (syllable - '가') % finals {
	case 0:
		return Vowel
	case rieul:
		return Rieul
	}
	return Consonant
}

// particles has the two forms of each: after a consonant, and after a vowel.
const particles = `은/는 을/를 이/가 과/와 과의/와의 과는/와는 과도/와도 이나/나 이랑/랑
	으로/로 으로는/로는 으로도/로도 으로의/로의 으로서/로서 으로부터/로부터
	이다/다 이고/고 이며/며 이니/니 이니까/니까 이라/라 이라서/라서 이라고/라고 이라는/라는 이라면/라면 이었다/였다 이에요/예요`

// Particle returns the particle that is a text's first word, and its form after an ending.
// Both are "" if that word is none, or if it is not known to need another form.
func Particle(after Ending, text string) (typed, fit string) {
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
	typed = strings.TrimSuffix(text, rest)
	fitsAny := typed == "이다" || strings.HasPrefix(rest, "(") // as 을(를) does
	if after == Unknown || fitsAny {
		return "", ""
	}
	for forms := range strings.FieldsSeq(particles) {
		long, short, _ := strings.Cut(forms, "/")
		takesShort := after == Vowel || after == Rieul && strings.HasPrefix(long, "으로")
		switch {
		case typed == long && takesShort:
			return typed, short
		case typed == short && !takesShort:
			return typed, long
		}
	}
	return "", ""
}
