// Package highlight colours code.
//
// [Lines] promises to lose no byte of any input, and to give each line as HTML
// that is complete in itself, so that a page can number, mark or leave out
// lines freely. It is safe for concurrent use. The spans have these classes:
//
//	k  keyword              s  string     p  preprocessor, annotation, attribute
//	t  type                 n  number     i  inserted line
//	f  function name        c  comment    d  deleted line
//	b  builtin or constant
package highlight

import (
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/chroma/v2"
)

// chroma's lexers backtrack, and take quadratic time on some input. The limits
// are sizes and not a deadline, so that a page is the same on every machine.
// Code past one of them is plain text, unless it is Go.
const (
	maxRegexpCode = 32 << 10
	maxRegexpLine = 2 << 10
	// A rule for declarations reads to the end of a stretch of words and spaces
	// from every place in it. This bounds the sum of the squares of their lengths.
	maxRegexpRereading = 4 << 20
)

// Lines returns the HTML of each line of code, without line ends. The language
// is a name in any usual spelling or a file extension; an unknown one is plain text.
func Lines(language, code string) []string {
	if lexer := find(language); lexer != nil && affordable(lexer, code) {
		if lines, ok := colour(lexer, code); ok {
			return lines
		}
	}
	w := newWriter(code)
	w.write(plain, code)
	return w.lines()
}

func affordable(lexer chroma.Lexer, code string) bool {
	if _, linear := lexer.(goLexer); linear {
		return true
	}
	if len(code) > maxRegexpCode {
		return false
	}
	for line := range strings.Lines(code) {
		if len(line) > maxRegexpLine {
			return false
		}
	}
	rereading := 0
	for stretch := range strings.FieldsFuncSeq(code, endsStretch) {
		rereading += len(stretch) * len(stretch)
	}
	return rereading <= maxRegexpRereading
}

func endsStretch(r rune) bool {
	return r >= utf8.RuneSelf || strings.ContainsRune(`;:=(){}#"'+-/,`, r)
}

// colour takes the classes from the lexer but the text from code, as some
// lexers add, drop or mend bytes. Where the two part ways, the rest is plain.
func colour(lexer chroma.Lexer, code string) (lines []string, ok bool) {
	defer func() { _ = recover() }() // chroma's iterators report a fault by panicking
	next, err := lexer.Tokenise(&chroma.TokeniseOptions{State: "root"}, code)
	if err != nil {
		return nil, false
	}
	w := newWriter(code)
	// A lexer that goes round in circles yields empty tokens without end.
	for budget := 8*len(code) + 64; code != "" && budget > 0; budget-- {
		token := next()
		n := min(len(token.Value), len(code))
		if token == chroma.EOF || token.Value[:n] != code[:n] {
			break
		}
		w.write(classOf(token.Type), code[:n])
		code = code[n:]
	}
	w.write(plain, code)
	return w.lines(), true
}

// A class is the one-letter name of a colour.
type class byte

const plain class = 0

func classOf(t chroma.TokenType) class {
	switch t {
	case chroma.Text:
		return plain
	case chroma.KeywordType, chroma.NameClass, chroma.NameException:
		return 't'
	case chroma.NameFunction, chroma.NameFunctionMagic:
		return 'f'
	case chroma.KeywordConstant, chroma.NameBuiltin, chroma.NameBuiltinPseudo, chroma.NameConstant:
		return 'b'
	case chroma.OperatorWord, chroma.NameTag, chroma.GenericHeading, chroma.GenericSubheading:
		return 'k'
	case chroma.CommentPreprocFile:
		return 's'
	case chroma.CommentPreproc, chroma.NameDecorator, chroma.NameAttribute, chroma.GenericPrompt:
		return 'p'
	case chroma.GenericInserted:
		return 'i'
	case chroma.GenericDeleted:
		return 'd'
	}
	switch {
	case t.InCategory(chroma.Keyword):
		return 'k'
	case t.InCategory(chroma.Comment):
		return 'c'
	case t.InSubCategory(chroma.LiteralString):
		return 's'
	case t.InSubCategory(chroma.LiteralNumber):
		return 'n'
	}
	return plain
}
