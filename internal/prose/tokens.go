package prose

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/chroma/v2"
	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/site/highlight"
)

// A token is a word, a sign or the text of a string.
type token struct {
	text   string
	isName bool // it is no keyword, number, sign or string
}

// code is a version of a source, without its comments and white space.
type code struct {
	lines [][]token
	uses  map[string]int // of each name. A token that is none is here too, with 0.
}

var codeOf = files.NewMemo(func(source *files.Content) *code {
	c := &code{lines: [][]token{nil}, uses: map[string]int{}}
	highlight.Scan(source.Ext(), lang.TextOf(source), func(scanned chroma.Token) {
		for line := range strings.Lines(scanned.Value) {
			c.add(scanned.Type, line)
			if strings.HasSuffix(line, "\n") {
				c.lines = append(c.lines, nil)
			}
		}
	})
	return c
})

// add adds text of one kind to the last line.
func (c *code) add(kind chroma.TokenType, text string) {
	line := &c.lines[len(c.lines)-1]
	switch {
	case kind.InCategory(chroma.Comment) && kind != chroma.CommentPreproc:
	case kind.InSubCategory(chroma.LiteralString):
		// A program that prints "INF\n" still shows INF, whatever became of its constant.
		bare := strings.Trim(strings.ReplaceAll(text, `\n`, ""), "\"'` \n")
		*line = append(*line, token{text: bare})
		c.uses[bare] += 0
	default:
		for word := range wordsAndSigns(text) {
			first, _ := utf8.DecodeRuneInString(word)
			isName := isInWord(first) && !unicode.IsDigit(first) && !kind.InCategory(chroma.Keyword)
			*line = append(*line, token{word, isName})
			if isName {
				c.uses[word]++
			}
		}
	}
}

func (c *code) has(name string) bool { return lo.HasKey(c.uses, name) }

// hasOn reports whether a name is on one of the lines with some numbers.
func (c *code) hasOn(numbers []int, name string) bool {
	isName := func(t token) bool { return t.text == name }
	isOnLine := func(number int) bool { return slices.ContainsFunc(c.lines[number-1], isName) }
	return c.has(name) && slices.ContainsFunc(numbers, isOnLine)
}

func isInWord(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// wordsAndSigns yields a text's names and numbers, and each other character that is no white space.
func wordsAndSigns(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := strings.TrimSpace(text); rest != ""; {
			length := len(rest) - len(strings.TrimLeftFunc(rest, isInWord))
			if length == 0 {
				_, length = utf8.DecodeRuneInString(rest)
			}
			if !yield(rest[:length]) {
				return
			}
			rest = strings.TrimSpace(rest[length:])
		}
	}
}
