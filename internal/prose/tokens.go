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
	uses  map[string]int // of each name; those of x as a member count under ".x" too
}

var codeOf = files.NewMemo(func(source *files.Content) *code {
	c := &code{uses: map[string]int{}}
	text := lang.TextOf(source)
	rest := make([]token, 0, len(text)/3) // those of the line being read, with room for the usual file
	highlight.Scan(source.Ext(), text, func(scanned chroma.Token) {
		for piece := range strings.Lines(scanned.Value) {
			rest = appendTokens(rest, scanned.Type, piece)
			if strings.HasSuffix(piece, "\n") {
				c.addLine(rest)
				rest = rest[len(rest):]
			}
		}
	})
	c.addLine(rest)
	return c
})

func appendTokens(tokens []token, kind chroma.TokenType, text string) []token {
	switch {
	case kind.InCategory(chroma.Comment) && kind != chroma.CommentPreproc:
		return tokens
	case kind.InSubCategory(chroma.LiteralString):
		// A program that prints "INF\n" still shows INF, whatever became of its constant.
		return append(tokens, token{text: strings.Trim(strings.ReplaceAll(text, `\n`, ""), "\"'` \n")})
	}
	for word := range wordsAndSigns(text) {
		first, _ := utf8.DecodeRuneInString(word)
		isName := isInWord(first) && !unicode.IsDigit(first) && !kind.InCategory(chroma.Keyword)
		tokens = append(tokens, token{word, isName})
	}
	return tokens
}

func (c *code) addLine(tokens []token) {
	c.lines = append(c.lines, tokens)
	for i, t := range tokens {
		if t.isName {
			c.uses[t.text]++
		}
		if t.isName && isMember(tokens[:i]) {
			c.uses["."+t.text]++
		}
	}
}

func isMember(before []token) bool {
	last := lo.LastOrEmpty(before).text
	lastTwo := lo.NthOrEmpty(before, -2).text + last
	return last == "." || lastTwo == "->" || lastTwo == "::"
}

// declares is false for a name that is only used as a library's are: a type, a member, or a call that nothing declares.
// When `ArrayList` gives way to `LinkedList`, what the prose says of it is not true of the other.
func (c *code) declares(name string) bool {
	for _, line := range c.lines {
		for i, t := range line {
			if t == (token{name, true}) && mayDeclare(line[:i], name, lo.FirstOrEmpty(line[i+1:])) {
				return true
			}
		}
	}
	return false
}

func mayDeclare(before []token, name string, next token) bool {
	previous := lo.LastOrEmpty(before).text
	isCapitalised := unicode.IsUpper([]rune(name)[0])
	switch {
	case isMember(before):
		return next.text == "="
	case next.text == "(": // a function is declared after a keyword, a type or a receiver
		isAfterWord := strings.ContainsFunc(previous, isInWord) && previous != "new" && previous != "return"
		return isAfterWord || strings.ContainsAny(previous, "]>*&)")
	}
	isType := next.text == "<" || next.text == "." || next.isName && isCapitalised
	return !isType || previous == "class" || previous == "type"
}

// has reports whether the code has a name, or a string or a keyword that reads as it.
func (c *code) has(name string) bool {
	return slices.ContainsFunc(c.lines, func(line []token) bool { return lineHas(line, name) })
}

// hasOn reports whether a name is on one of the lines with some numbers.
func (c *code) hasOn(numbers []int, name string) bool {
	return slices.ContainsFunc(numbers, func(number int) bool { return lineHas(c.lines[number-1], name) })
}

func lineHas(line []token, text string) bool {
	return slices.ContainsFunc(line, func(t token) bool { return t.text == text })
}

func isInWord(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func wordsIn(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !isInWord(r) })
}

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
