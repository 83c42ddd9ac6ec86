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
	// To find a declaration, a lexer reads from every place in a stretch of words and
	// spaces to its end. So a stretch costs its length squared, and this bounds the sum.
	maxRegexpRereading = 4 << 20
)

// Lines returns the HTML of each line of code, without line ends. The language
// is a name in any usual spelling or a file extension; an unknown one is plain text.
func Lines(language, code string) []string {
	lexer := find(language)
	if lexer == nil || !affordable(lexer, code) {
		return plainLines(code)
	}
	lines, ok := colouredLines(lexer, code)
	if !ok {
		return plainLines(code)
	}
	return lines
}

func plainLines(code string) []string {
	w := newWriter(code)
	w.write(plain, code)
	return w.lines()
}

// affordable reports whether the lexer is sure to get through the code quickly.
func affordable(lexer chroma.Lexer, code string) bool {
	if _, linear := lexer.(*linearLexer); linear {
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

// endsStretch reports whether r stops a lexer that is looking for a declaration.
func endsStretch(r rune) bool {
	return r >= utf8.RuneSelf || strings.ContainsRune(`;:=(){}#"'+-/,`, r)
}

// colouredLines takes the classes from the lexer but the text from code, as some
// lexers add, drop or mend bytes. From the first token that differs from the
// code, the rest is plain. ok is false if the lexer fails.
func colouredLines(lexer chroma.Lexer, code string) (lines []string, ok bool) {
	defer func() { _ = recover() }() // chroma's iterators report a fault by panicking
	next, err := lexer.Tokenise(&chroma.TokeniseOptions{State: "root"}, code)
	if err != nil {
		return nil, false
	}
	w := newWriter(code)
	rest := code
	maxTokens := 8*len(code) + 64 // a lexer that is stuck yields empty tokens without end
	for range maxTokens {
		if rest == "" {
			break
		}
		token := next()
		length := min(len(token.Value), len(rest))
		text := rest[:length]
		if token == chroma.EOF || token.Value[:length] != text {
			break
		}
		w.write(classOf(token.Type), text)
		rest = rest[length:]
	}
	w.write(plain, rest)
	return w.lines(), true
}

// A class is the one-letter name of a colour.
type class byte

const (
	plain        class = 0
	keyword      class = 'k'
	typeName     class = 't'
	functionName class = 'f'
	builtin      class = 'b'
	quoted       class = 's'
	number       class = 'n'
	comment      class = 'c'
	preprocessor class = 'p'
	inserted     class = 'i'
	deleted      class = 'd'
)

func classOf(t chroma.TokenType) class {
	switch t {
	case chroma.Text, chroma.Whitespace, chroma.Name, chroma.Punctuation:
		return plain
	case chroma.KeywordType, chroma.NameClass, chroma.NameException:
		return typeName
	case chroma.NameFunction, chroma.NameFunctionMagic:
		return functionName
	case chroma.KeywordConstant, chroma.NameBuiltin, chroma.NameBuiltinPseudo, chroma.NameConstant:
		return builtin
	case chroma.OperatorWord, chroma.NameTag, chroma.GenericHeading, chroma.GenericSubheading:
		return keyword
	case chroma.CommentPreprocFile:
		return quoted
	case chroma.CommentPreproc, chroma.NameDecorator, chroma.NameAttribute, chroma.GenericPrompt:
		return preprocessor
	case chroma.GenericInserted:
		return inserted
	case chroma.GenericDeleted:
		return deleted
	}
	switch {
	case t.InCategory(chroma.Keyword):
		return keyword
	case t.InCategory(chroma.Comment):
		return comment
	case t.InSubCategory(chroma.LiteralString):
		return quoted
	case t.InSubCategory(chroma.LiteralNumber):
		return number
	}
	return plain
}
