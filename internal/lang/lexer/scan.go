// Package lexer cuts sources into tokens, in linear time on any input.
//
// For C, C++, Java, JavaScript and Python, both highlighting and the search for markers and
// declarations use it, so they agree on comments and strings. For Go it only highlights.
package lexer

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/chroma/v2"
)

// The languages. Each is in a file syntax_*.go.
var (
	C          = cSyntax()
	CPP        = cppSyntax()
	Java       = javaSyntax()
	JavaScript = javaScriptSyntax()
	Python     = pythonSyntax()
	Unknown    = unknownSyntax()
)

// A Syntax describes a language to the scanner.
//
// At each place the scanner tries the rules, in the order in which they were added.
// If none fits, it reads white space, a name, or one character.
type Syntax struct {
	rules     [256][]reader               // by the first byte of what they read
	words     map[string]chroma.TokenType // keywords, types and builtins
	announces map[string]chroma.TokenType // keywords such as "class", with the kind of the name that follows
	member    chroma.TokenType            // the kind of a name after a dot

	// isFunction is asked about any other name. after is the code that follows it.
	isFunction func(s *scan, after string) bool
}

// A reader returns the token at the start of s.rest, or [noToken].
//
// The scan takes linear time because a reader that has searched for an end takes all
// that it passed, even if it found none. One that looks further says why that is cheap.
type reader func(s *scan) chroma.Token

var noToken chroma.Token

// A rule is a reader, with the bytes that its tokens can start with.
type rule struct {
	firstBytes string
	read       reader
}

func newSyntax(rules ...rule) *Syntax {
	x := &Syntax{
		words:      map[string]chroma.TokenType{},
		announces:  map[string]chroma.TokenType{},
		member:     chroma.Name,
		isFunction: func(*scan, string) bool { return false },
	}
	x.addRules(rules...)
	return x
}

func (x *Syntax) addRules(rules ...rule) {
	for _, r := range rules {
		for _, first := range []byte(r.firstBytes) {
			x.rules[first] = append(x.rules[first], r.read)
		}
	}
}

// addWords gives a kind to each word of a list.
func (x *Syntax) addWords(kind chroma.TokenType, list string) {
	for word := range strings.FieldsSeq(list) {
		x.words[word] = kind
	}
}

// addAnnouncers adds keywords after which a name is of the given kind.
func (x *Syntax) addAnnouncers(kind chroma.TokenType, list string) {
	x.addWords(chroma.Keyword, list)
	for word := range strings.FieldsSeq(list) {
		x.announces[word] = kind
	}
}

// Tokens returns those of some code, which together are all of it.
func (x *Syntax) Tokens(code string) chroma.Iterator {
	s := &scan{Syntax: x, code: code, rest: code}
	return s.next
}

// A scan is the scanner's state in one piece of code. No byte can
// be lost: each token is the start of rest, and only next shortens that.
type scan struct {
	*Syntax
	code      string
	rest      string           // what is not yet handed out
	previous  chroma.Token     // the last token, apart from white space and comments
	announced chroma.TokenType // the kind that a keyword gave to the coming name; 0 if there is none
	following reader           // is tried once before the rules, to go on with a string or a directive
	holes     []hole           // those that the scan is in, outermost first
}

func (s *scan) next() chroma.Token {
	if s.rest == "" {
		return chroma.EOF
	}
	token := s.read()
	s.rest = s.rest[len(token.Value):]
	s.remember(token)
	return token
}

// read returns a token of at least one byte.
func (s *scan) read() chroma.Token {
	if following := s.following; following != nil {
		s.following = nil
		if token := following(s); token.Value != "" {
			return token
		}
	}
	for _, read := range s.rules[s.rest[0]] {
		if token := read(s); token.Value != "" {
			return token
		}
	}
	if length := lengthWhile(s.rest, unicode.IsSpace); length > 0 {
		return s.watchHole(s.token(chroma.Whitespace, length))
	}
	if length := nameLength(s.rest); length > 0 {
		return s.name(length)
	}
	_, length := utf8.DecodeRuneInString(s.rest)
	return s.watchHole(s.token(chroma.Punctuation, length))
}

// remember keeps what the meaning of later tokens depends on.
func (s *scan) remember(token chroma.Token) {
	if token.Type == chroma.Whitespace || isComment(token) {
		return
	}
	s.previous = token
	if token.Type != chroma.Keyword {
		s.announced = 0
	} else if kind, announces := s.announces[token.Value]; announces {
		s.announced = kind
	}
}

func (s *scan) token(kind chroma.TokenType, length int) chroma.Token {
	return chroma.Token{Type: kind, Value: s.rest[:length]}
}

// done returns the code that is handed out.
func (s *scan) done() string {
	return s.code[:len(s.code)-len(s.rest)]
}

// startsLine reports whether only blanks come before the next token on its line.
func (s *scan) startsLine() bool {
	before := strings.TrimRight(s.done(), blanks)
	return before == "" || strings.HasSuffix(before, "\n")
}

// symbol is the rule for punctuation of several characters that must not be taken for its parts.
func symbol(text string) rule {
	return prefixRule(chroma.Punctuation, text, func(string) int { return len(text) })
}

func isComment(token chroma.Token) bool {
	return token.Type == chroma.CommentSingle || token.Type == chroma.CommentMultiline
}

var blockComment = prefixRule(chroma.CommentMultiline, "/*", blockCommentLength)

func lineComment(opener string, measure func(code string) int) rule {
	return prefixRule(chroma.CommentSingle, opener, measure)
}

// prefixRule is the rule for a token that starts with opener, and whose length is given by measure.
func prefixRule(kind chroma.TokenType, opener string, measure func(code string) int) rule {
	return rule{opener[:1], func(s *scan) chroma.Token {
		if !strings.HasPrefix(s.rest, opener) {
			return noToken
		}
		return s.token(kind, measure(s.rest))
	}}
}
