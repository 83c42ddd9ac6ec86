package lexer

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
)

func javaScriptSyntax() *Syntax {
	template := &quote{mark: "`", multiline: true, holes: &interpolation{opener: "${", escapedOpener: `\${`, closers: "}"}}
	x := newSyntax(
		lineComment("//", lineLength),
		blockComment,
		lineComment("#!", lineLength),
		rule{"/", readRegexp},
		template.rule(),
		doubleQuote.rule(),
		singleQuote.rule(),
		numeral{separator: "_", suffixes: "n"}.rule(),
		symbol("..."),
		symbol("++"),
		symbol("--"),
	)
	x.addAnnouncers(chroma.NameClass, "class")
	x.addAnnouncers(chroma.NameFunction, "function")
	x.addWords(chroma.Keyword, `
		if else switch case default for while do break continue return try catch finally throw with debugger
		var let const static async await yield import export extends super this
		new delete in of instanceof typeof void`)
	x.addWords(chroma.KeywordConstant, "true false null undefined NaN Infinity")
	x.addWords(chroma.NameBuiltin, `
		Array BigInt Boolean Date Error Function JSON Map Math Number Object Promise Proxy Reflect RegExp Set String
		Symbol WeakMap WeakSet document globalThis window
		decodeURI decodeURIComponent encodeURI encodeURIComponent eval isFinite isNaN parseFloat parseInt`)
	return x
}

// readRegexp reads a regular expression with its flags. One that is never closed ends with its line.
func readRegexp(s *scan) chroma.Token {
	closesTag := s.previous.Value == "<" // as in JSX
	if endsValue(s.previous) || closesTag {
		return noToken
	}
	inClass := false // in [ ], where a slash closes nothing
	length := len("/")
	for length < len(s.rest) && s.rest[length] != '\n' {
		switch s.rest[length] {
		case '\\':
			length += escapeLength(s.rest[length:])
			continue
		case '[':
			inClass = true
		case ']':
			inClass = false
		case '/':
			if !inClass {
				flags := s.rest[length+1:]
				return s.token(chroma.LiteralStringRegex, length+1+nameLength(flags))
			}
		}
		length++
	}
	return s.token(chroma.LiteralStringRegex, length)
}

// endsValue reports whether a slash after a token divides.
func endsValue(token chroma.Token) bool {
	switch token.Type {
	case noToken.Type:
		return false
	case chroma.Keyword:
		return token.Value == "this"
	case chroma.Punctuation:
		return startsWithAny(token.Value, ")]}") || token.Value == "++" || token.Value == "--"
	case chroma.LiteralString:
		return !strings.HasSuffix(token.Value, "${")
	}
	return true
}
