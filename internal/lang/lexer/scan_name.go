package lexer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/alecthomas/chroma/v2"
)

// name returns the token of a word that has the given length.
func (s *scan) name(length int) chroma.Token {
	kind, isKnown := s.words[s.rest[:length]]
	isMember := s.previous.Value == "." && strings.HasSuffix(s.done(), ".")
	switch {
	case isMember: // it may be spelled like any keyword or builtin
		return s.token(s.member, length)
	case kind == chroma.Keyword:
		return s.token(kind, length)
	case s.announced == chroma.NameNamespace:
		return s.token(s.announced, dottedNameLength(s.rest))
	case s.announced != 0:
		return s.token(s.announced, length)
	case isKnown:
		return s.token(kind, length)
	case s.isFunction(s, s.rest[length:]):
		return s.token(chroma.NameFunction, length)
	}
	return s.token(chroma.Name, length)
}

// isCalled reports whether a name is called or declared as a function.
func isCalled(_ *scan, after string) bool {
	_, called := cutParenthesis(after)
	return called
}

// cutParenthesis returns what follows the "(" that comes next on the line, if one does.
func cutParenthesis(code string) (inside string, found bool) {
	return strings.CutPrefix(strings.TrimLeft(code, blanks), "(")
}

// isDeclared reports whether a name is that of a function in its declaration, as in `int f(` or `Node *f(int a) {`.
func isDeclared(s *scan, after string) bool {
	parameters, hasParameters := cutParenthesis(after)
	if !hasParameters {
		return false
	}
	if s.previous.Type == chroma.KeywordType {
		return true
	}
	return mayEndType(s.previous) && leadsToBody(parameters)
}

// mayEndType reports whether a token can be the last before the name in a declaration.
func mayEndType(token chroma.Token) bool {
	switch token.Value {
	case ">", "*", "&", "]", "::", "auto":
		return true
	case "public", "protected", "private": // before a constructor, in place of a type
		return true
	}
	return token.Type == chroma.Name || token.Type == chroma.NameAttribute
}

// leadsToBody reports whether a function's body follows its parameters.
// It gives up at a "(", so no two calls read the same parameters.
func leadsToBody(parameters string) bool {
	end := strings.IndexAny(parameters, "();")
	if end < 0 || parameters[end] != ')' {
		return false
	}
	after := strings.TrimLeftFunc(parameters[end+1:], unicode.IsSpace)
	qualifiers := []string{"const", "noexcept", "override", "throws"}
	return strings.HasPrefix(after, "{") || slices.Contains(qualifiers, after[:nameLength(after)])
}

// softKeyword is the rule for a word that is a keyword in some places, and a name in all others.
func softKeyword(word string, isKeyword func(s *scan, after string) bool) rule {
	return rule{word[:1], func(s *scan) chroma.Token {
		after, found := strings.CutPrefix(s.rest, word)
		isWholeWord := found && nameLength(after) == 0
		if !isWholeWord || !isKeyword(s, after) {
			return noToken
		}
		return s.token(chroma.Keyword, len(word))
	}}
}

// isBeforeName reports whether a name follows a word on its line, as in `record Point`.
func isBeforeName(_ *scan, after string) bool {
	return nameLength(strings.TrimLeft(after, blanks)) > 0
}

// readAnnotation reads an "@" and the name after it.
func readAnnotation(s *scan) chroma.Token {
	return s.token(chroma.NameDecorator, len("@")+dottedNameLength(s.rest[len("@"):]))
}
