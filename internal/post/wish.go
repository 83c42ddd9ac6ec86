package post

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"example.com/pulgo.git/internal/files/plain"
)

// A wish says how plainly a key and its value ask to hold a post back. A greater one is plainer.
type wish int

const (
	noWish      wish = iota
	unclearWish      // the key can hold a post back, but its value says neither yes nor no
	clearWish
)

// A holdKey is a key with which pulgo, another tool or a Korean author holds a post back.
type holdKey struct {
	read func(value string) wish
	// topOnly marks a word with other common uses. It counts only as a top-level key of the front matter.
	topOnly bool
}

// holdKeys has each key as [foldKey] spells it. For `hidden` and `unlisted`, see [setting.unlists].
var holdKeys = map[string]holdKey{
	"draft":         {read: whenYes},
	"private":       {read: whenYes},
	"unpublished":   {read: whenYes},
	"unpublish":     {read: whenYes},
	"nopublish":     {read: whenYes},
	"donotpublish":  {read: whenYes},
	"wip":           {read: whenYes},
	"headless":      {read: whenYes}, // Hugo
	"ignorepublish": {read: whenYes}, // Qiita
	"secret":        {read: whenYes, topOnly: true},
	"초안":            {read: whenYes},
	"비공개":           {read: whenYes},
	"드래프트":          {read: whenYes},
	"숨김":            {read: whenYes},
	"비밀":            {read: whenYes, topOnly: true},
	"임시":            {read: whenYes, topOnly: true},
	"비밀글":           {read: whenYes},
	"임시저장":          {read: whenYes},
	"작성중":           {read: whenYes},
	"미완성":           {read: whenYes},
	"unfinished":    {read: whenYes},

	"published": {read: whenNo},
	"publish":   {read: whenNo}, // Obsidian
	"dgpublish": {read: whenNo}, // Obsidian's Digital Garden
	"public":    {read: whenNo},
	"visible":   {read: whenNo, topOnly: true},
	"ready":     {read: whenNo, topOnly: true},
	"공개":        {read: whenNo},
	"공개여부":      {read: whenNo},
	"발행":        {read: whenNo},
	"게시":        {read: whenNo},

	"status":        {read: whenOneOf(privateWords...)},
	"poststatus":    {read: whenOneOf(privateWords...)}, // WordPress
	"publishstatus": {read: whenOneOf(privateWords...)},
	"stage":         {read: whenOneOf(privateWords...), topOnly: true},
	"state":         {read: whenOneOf(privateWords...), topOnly: true},
	"access":        {read: whenOneOf(privateWords...), topOnly: true},
	"type":          {read: whenOneOf("draft"), topOnly: true},
	"layout":        {read: whenOneOf("draft"), topOnly: true},
	"상태":            {read: whenOneOf(privateWords...)},
	"visibility":    {read: unlessPublic},
	"공개설정":          {read: unlessPublic},
	"공개범위":          {read: unlessPublic},

	"render":      {read: whenOneOf("never")},                  // Hugo, under `build`
	"buildrender": {read: whenOneOf("never", "link", "false")}, // the same, by its whole path
	"permalink":   {read: whenOneOf("false"), topOnly: true},   // Eleventy
	"password":    {read: whenSet, topOnly: true},              // Hexo; pulgo locks no page
}

// Values, as [foldValue] spells them.
var (
	yesWords     = []string{"true", "yes", "on", "y", "t", "1", "o", "예", "네", "응", "참"}
	noWords      = []string{"false", "no", "off", "n", "f", "0", "x", "never", "아니오", "아니요", "아니", "아님", "거짓"}
	publicWords  = []string{"public", "published", "visible", "unlisted", "공개", "전체공개"}
	privateWords = []string{
		"draft", "private", "unpublished", "unfinished", "inprogress", "writing", "wip", "secret", "protected", "trash",
		"초안", "비공개", "비밀", "비밀글", "보호", "임시", "임시저장", "작성중", "진행중", "미완성", "나만보기",
	}
)

func whenYes(value string) wish {
	switch {
	case slices.Contains(yesWords, value), slices.Contains(privateWords, value), isSlipOf("true", value):
		return clearWish
	case slices.Contains(noWords, value):
		return noWish
	}
	return unclearWish
}

func whenNo(value string) wish {
	switch {
	case slices.Contains(noWords, value), slices.Contains(privateWords, value), isSlipOf("false", value):
		return clearWish
	case slices.Contains(yesWords, value), slices.Contains(publicWords, value):
		return noWish
	}
	return unclearWish
}

func unlessPublic(value string) wish {
	if value == "" {
		return noWish
	}
	return whenNo(value)
}

func whenSet(value string) wish {
	if value == "" || value == "false" {
		return noWish
	}
	return clearWish
}

func whenOneOf(words ...string) func(value string) wish {
	return func(value string) wish {
		if slices.Contains(words, value) {
			return clearWish
		}
		return noWish
	}
}

func isHoldKey(key string) bool {
	_, ok := holdKeys[foldKey(key)]
	return ok
}

// wishAtTop reads a top-level key of the front matter.
func wishAtTop(key, value string) wish {
	known, ok := holdKeys[foldKey(key)]
	if !ok {
		return noWish
	}
	asksToPublish := known.read("true") == noWish
	if asksToPublish && isDate(value) { // `publish: 2026-01-05` names the day
		return noWish
	}
	return known.read(foldValue(value))
}

// readsAsWish reports whether a key and its value, wherever they stand, look like a wish to hold a post back.
func readsAsWish(key, value string) bool {
	known, ok := holdKeys[foldKey(key)]
	if !ok {
		return meantKey(key, value) != ""
	}
	return !known.topOnly && known.read(foldValue(value)) == clearWish
}

// oftenMisspelt are the keys whose misspellings count. Those of the others are too often words of their own.
var oftenMisspelt = []string{"draft", "published", "publish", "private", "visibility"}

// meantKey returns the key that was misspelt in a wish such as `darft: true` or `draft_mode: true`, or "".
func meantKey(typed, value string) string {
	typed = foldKey(typed)
	for _, key := range oftenMisspelt {
		if isMisspelling(key, typed) && holdKeys[key].read(foldValue(value)) == clearWish {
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

// foldKey spells is_draft, isDraft and ＤＲＡＦＴ alike: as draft.
func foldKey(key string) string {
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
		case 'a' <= r && r <= 'z', isHangulSyllable(r): // the most common, and plain already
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
