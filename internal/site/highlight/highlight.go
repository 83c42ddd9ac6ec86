// Package highlight colours code.
//
// [Lines] promises to lose no byte of any input, and to give each line as HTML
// that is complete in itself, so that a page can number, mark or leave out
// lines freely. The spans have these classes:
//
//	k  keyword              s  string     p  preprocessor, annotation, attribute
//	t  type                 n  number     i  inserted line
//	f  function name        c  comment    d  deleted line
//	b  builtin or constant
package highlight

import "github.com/alecthomas/chroma/v2"

// Lines returns the HTML of each line of code, without line ends. The language
// is a name in any usual spelling or a file extension; an unknown one is plain text.
//
// Go, C, C++, Java, JavaScript and Python are always coloured. Code in another
// language is paid for from the budget, and is plain text if that can't pay for it.
func Lines(language, code string, budget *Budget) []string {
	lexer := find(language)
	if lexer == nil {
		return plainLines(code)
	}
	isFree := ownLexers[lexer.Config().Name] != nil
	if !isFree && !budget.spend(code) {
		return plainLines(code)
	}
	return colouredLines(lexer, code)
}

func colouredLines(lexer chroma.Lexer, code string) []string {
	w := newWriter(code)
	scan(lexer, code, func(token chroma.Token) { w.write(classOf(token.Type), token.Value) })
	return w.lines()
}

func plainLines(code string) []string { return colouredLines(nil, code) }

// Scan hands on the tokens of code, which together are all of it. The language is as for [Lines].
func Scan(language, code string, take func(chroma.Token)) { scan(find(language), code, take) }

// scan takes the types from the lexer, which may be nil, but the text from code, as some lexers add, drop
// or mend bytes. From where the lexer fails, or a token differs from the code, the rest is plain text.
func scan(lexer chroma.Lexer, code string, take func(chroma.Token)) {
	rest := code
	defer func() {
		_ = recover() // chroma's iterators report a fault by panicking
		take(chroma.Token{Type: chroma.Text, Value: rest})
	}()
	if lexer == nil {
		return
	}
	next, err := tokenise(lexer, code)
	if err != nil {
		return
	}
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
		take(chroma.Token{Type: token.Type, Value: text})
		rest = rest[length:]
	}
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
