package highlight

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// Name returns the name under which a language is shown, such as "C++" for
// "cpp". It is "" for plain text and for a language that is not known.
func Name(language string) string {
	if lexer := find(language); lexer != nil {
		return lexer.Config().Name
	}
	return ""
}

// find returns a language's lexer, or nil for plain text.
func find(language string) chroma.Lexer {
	name := strings.ToLower(strings.Trim(language, "{}. \t"))
	name = strings.TrimPrefix(name, "language-")
	name = strings.TrimPrefix(name, "lang-")
	if lexer, ok := spellings()[name]; ok {
		return lexer
	}
	unversioned := strings.TrimRight(name, "0123456789. ") // judges add a version: C++17, Java 11
	return spellings()[unversioned]
}

// spellings holds the lexers by every way to spell their languages, in lower
// case. chroma's own lookup tries hundreds of glob patterns on a miss.
var spellings = sync.OnceValue(indexLexers)

// indexLexers lets a later entry replace an earlier one. So names win over
// aliases, aliases over extensions, and a higher priority over a lower one.
func indexLexers() map[string]chroma.Lexer {
	all := slices.Clone(lexers.GlobalLexerRegistry.Lexers)
	slices.SortStableFunc(all, func(a, b chroma.Lexer) int {
		return cmp.Compare(priority(a), priority(b))
	})
	index := map[string]chroma.Lexer{}
	for _, lexer := range all {
		for _, pattern := range lexer.Config().Filenames {
			extension := strings.TrimLeft(pattern, "*.")
			index[strings.ToLower(extension)] = lexer
		}
	}
	for _, lexer := range all {
		for _, alias := range lexer.Config().Aliases {
			index[strings.ToLower(alias)] = lexer
		}
	}
	for _, lexer := range all {
		index[strings.ToLower(lexer.Config().Name)] = lexer
	}
	index["text"] = nil
	for name, others := range otherSpellings {
		for other := range strings.FieldsSeq(others) {
			index[other] = index[name]
		}
	}
	return index
}

func priority(lexer chroma.Lexer) float32 {
	const usual = 1 // of a lexer that states none
	return cmp.Or(lexer.Config().Priority, usual)
}

// otherSpellings are those that chroma lacks, or gives to a rarer language.
var otherSpellings = map[string]string{
	"text":       "txt plain plaintext no-highlight nohighlight none input output in out",
	"go":         "golang 고 고랭",
	"c":          "h c언어 씨언어",
	"c++":        "cplusplus g++ 씨쁠쁠 씨플플",
	"c#":         "cs 씨샵",
	"python":     "pypy 파이썬",
	"java":       "자바",
	"javascript": "node nodejs node.js 자바스크립트",
	"typescript": "ts 타입스크립트",
	"kotlin":     "코틀린",
	"rust":       "러스트",
	"swift":      "스위프트",
	"ruby":       "루비",
	"sql":        "oracle sqlite",
	"json":       "jsonc",
	"bash":       "terminal 셸 쉘",
}
