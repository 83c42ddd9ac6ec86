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

// find returns nil for plain text.
func find(language string) chroma.Lexer {
	name := strings.ToLower(strings.Trim(language, "{}. \t"))
	name = strings.TrimPrefix(strings.TrimPrefix(name, "language-"), "lang-")
	if lexer, ok := spellings()[name]; ok {
		return lexer
	}
	return spellings()[strings.TrimRight(name, "0123456789. ")] // judges add a version: C++17, Java 11
}

// spellings indexes chroma's lexers, whose own lookup tries hundreds of glob
// patterns on a miss. Names win over aliases, and aliases over extensions.
var spellings = sync.OnceValue(func() map[string]chroma.Lexer {
	all := slices.Clone(lexers.GlobalLexerRegistry.Lexers)
	slices.SortStableFunc(all, func(a, b chroma.Lexer) int {
		return cmp.Compare(cmp.Or(a.Config().Priority, 1), cmp.Or(b.Config().Priority, 1))
	})
	index := map[string]chroma.Lexer{}
	for _, lexer := range all {
		for _, pattern := range lexer.Config().Filenames {
			index[strings.ToLower(strings.TrimLeft(pattern, "*."))] = lexer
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
	index["go"], index["text"] = goLexer{}, nil
	for name, others := range otherSpellings {
		for other := range strings.FieldsSeq(others) {
			index[other] = index[name]
		}
	}
	return index
})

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
