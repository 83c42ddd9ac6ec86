package frontmatter

import (
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"example.com/pulgo.git/internal/files/plain"
)

// This file takes keys and values as they read, and finds the slips in them.

// oftenMisspelt are the keys whose misspellings count. Those of the others are too often words of their own.
var oftenMisspelt = []string{"draft", "published", "publish", "private", "visibility"}

// meantKey returns the key that was misspelt in a line such as `darft: true` or `draft_mode: true`, or "".
func meantKey(typed, value string) string {
	typed = FoldKey(typed)
	for _, key := range oftenMisspelt {
		if isMisspelling(key, typed) && keys[key].holds(foldValue(value)) == yes {
			return key
		}
	}
	return ""
}

func isMisspelling(key, typed string) bool {
	if isSlipOf(key, typed) {
		return true
	}
	// A longer name around any other key means something else: `private_comments`.
	hasMoreLetters := strings.HasPrefix(typed, key) || strings.HasSuffix(typed, key)
	return key == "draft" && hasMoreLetters
}

// isSlipOf reports whether typed is an English word with at most one letter wrong, or with its letters in another order.
func isSlipOf(word, typed string) bool {
	if len(typed) < len(word)-1 || len(typed) > len(word)+1 {
		return false
	}
	missing := 0
	for _, letter := range word {
		if !strings.ContainsRune(typed, letter) {
			missing++
		}
	}
	if missing > 1 {
		return false
	}
	isShuffled := len(typed) == len(word) && missing == 0
	return isShuffled || levenshtein.ComputeDistance(word, typed) <= 1
}

// FoldKey spells is_draft, isDraft and ＤＲＡＦＴ alike: as draft.
func FoldKey(key string) string {
	letters := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, plainLetters(key))
	return strings.TrimPrefix(letters, "is")
}

// foldValue spells "True", **true**, true; and ✅ true alike: as true.
func foldValue(value string) string {
	joined := strings.ReplaceAll(plainLetters(value), " ", "")
	bare := strings.TrimFunc(joined, func(r rune) bool {
		return unicode.Is(unicode.So, r) || strings.ContainsRune(`"'“”‘’*_,;.!()[]`, r)
	})
	isOnlyASymbol := bare == "" && strings.ContainsFunc(joined, unicode.IsSymbol)
	if isOnlyASymbol {
		return joined
	}
	return bare
}

// plainLetters returns a text as it reads: in lower case, with ASCII for
// full-width characters and for odd spaces, and without invisible characters.
func plainLetters(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case 'a' <= r && r <= 'z', '가' <= r && r <= '힣': // the most common, and plain already
			return r
		case '！' <= r && r <= '～':
			return unicode.ToLower(r - '！' + '!')
		case unicode.IsSpace(r):
			return ' '
		case plain.IsInvisible(r):
			return -1
		}
		return unicode.ToLower(r)
	}, text)
}
