package frames

import (
	"regexp"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/lang/lexer"
	"example.com/pulgo.git/internal/lang/outline"
	"example.com/pulgo.git/internal/trace"
)

// token matches one in masked code. A generic type that is being made is one, so that its commas part no items.
var token = regexp.MustCompile(`"+|(?P<type>\w+<[\w\s,:<>]*>)[{(]|[\pL\d_$]+|::|\S`)

// SyntaxOf completes the syntax of a language that pulgo has only a lexer for.
// Whatever has paired brackets passes for an expression, as the compiler will tell more.
func SyntaxOf(language *lexer.Syntax, s trace.Syntax) trace.Syntax {
	s.Tokens = func(line string) []trace.Token { return tokensIn(language.Masked(line)) }
	s.IsExpression = func(text string) bool {
		code := language.Masked(text)
		endsInComment := len(strings.TrimSpace(code)) < len(strings.TrimSpace(text))
		return strings.TrimSpace(code) != "" && !endsInComment && outline.New(text, code).IsPaired()
	}
	if s.Unquote == nil {
		s.Unquote = Unquote
	}
	return s
}

func tokensIn(code string) (tokens []trace.Token) {
	for done := 0; ; {
		match := token.FindStringSubmatchIndex(code[done:])
		if match == nil {
			return tokens
		}
		start, end := done+match[0], done+match[1]
		if isType := match[2] >= 0; isType {
			end = done + match[3]
		}
		isOperand := code[start] == '"' || outline.IsNameByte(code[start])
		isStep := strings.HasSuffix(code[:end], "++") || strings.HasSuffix(code[:end], "--")
		tokens = append(tokens, trace.Token{Start: start, End: end, IsOperator: !isOperand && !isStep})
		done = end
	}
}

// Unquote reads a string in double quotes.
func Unquote(literal string) (text string, isString bool) {
	text, err := strconv.Unquote(strings.ReplaceAll(literal, `\'`, "'"))
	return text, err == nil && literal[0] == '"'
}
